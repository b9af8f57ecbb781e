/* Pairs passes, programs and functions by name, which works for live runs and profiles alike. */
#ifndef DUMP_COMPARE_COSTS_H
#define DUMP_COMPARE_COSTS_H

#include "compare/comparison.h"

/*
 * Offers each, and the time between calls, to the culprits. If the verdict is open, the passes'
 * shares may settle it first. Prints the reason when it fails.
 */
bool costs_blame(struct comparison *comparison, const struct selection *selection);

#endif
