/* The runs on a command line, as the two sides of a comparison. */
#ifndef DUMP_SIDES_H
#define DUMP_SIDES_H

#include "command.h"
#include "compare/comparison.h"

/* --vs. */
extern const struct cli_option sides_options[];

/* Whether the command line holds --vs or more than one run. */
bool sides_given(const struct invocation *invocation);
/* As comparison_make. Two runs need no --vs between them. */
bool sides_compare(struct comparison *comparison, const struct invocation *invocation);

#endif
