/* Pairs the calls of one trace's profiles by number, reading the profiles side by side. */
#ifndef DUMP_COMPARE_CALL_PAIRS_H
#define DUMP_COMPARE_CALL_PAIRS_H

#include "compare/comparison.h"

/* Offers single calls to the culprits. Prints the reason when it fails. */
bool call_pairs_blame(struct comparison *comparison, const struct selection *selection);

#endif
