/* The runs on a command line, as the sides of comparisons. */
#ifndef DUMP_SIDES_H
#define DUMP_SIDES_H

#include "command.h"
#include "compare/gate.h"

extern struct cli_splits sides_splits;

/* For a table of options. */
#define SIDES_OPTION                                                                               \
    {                                                                                              \
        "vs", NULL, "parts the base's runs, before it, from the new ones", .splits = &sides_splits \
    }

/* Whether the command line holds --vs or more than one run. */
bool sides_given(const struct invocation *invocation);
/*
 * Compares the runs after each --vs with the base; two runs need none between them. Prints the
 * reason when it fails. Free the gate either way.
 */
bool sides_compare(struct gate *gate, const struct invocation *invocation);

#endif
