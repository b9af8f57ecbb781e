/* The sentences that state a comparison's verdict, in every format. */
#ifndef DUMP_OUTPUT_COMPARISON_WORDS_H
#define DUMP_OUTPUT_COMPARISON_WORDS_H

#include "compare/comparison.h"

struct sentence {
    char text[640];
};

/* The change, with its interval. */
struct sentence comparison_summary(const struct comparison *comparison);
/* Why that gives this verdict, and what cannot be known. */
struct sentence comparison_reason(const struct comparison *comparison);
/* What was timed. */
struct sentence comparison_method(const struct comparison *comparison);

#endif
