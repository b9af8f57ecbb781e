/* The runs on a command line, as the two sides of a comparison. */
#ifndef DUMP_COMPARE_OPERANDS_H
#define DUMP_COMPARE_OPERANDS_H

#include "command.h"
#include "compare/comparison.h"

/* --vs. */
extern const struct cli_option operands_options[];

/* Whether the command line holds --vs or more than one run. */
bool operands_have_sides(const struct invocation *invocation);
/* As comparison_make. Two runs need no --vs between them. */
bool operands_compare(struct comparison *comparison, const struct invocation *invocation);

#endif
