/* The sentences that state a comparison's verdict, in every format. */
#ifndef DUMP_OUTPUT_COMPARISON_WORDS_H
#define DUMP_OUTPUT_COMPARISON_WORDS_H

#include "compare/comparison.h"

struct sentence {
    char text[8192];
};

/* The change, with its interval. */
struct sentence comparison_summary(const struct comparison *comparison);
/* Why that gives this verdict, and what cannot be known. */
struct sentence comparison_reason(const struct comparison *comparison);
/* These two are empty if there is nothing to say. They and the next hold the user's text. */
struct sentence comparison_pictures(const struct comparison *comparison);
/* The command that finds the call at which the pictures part. */
struct sentence comparison_diff_command(const struct comparison *comparison);
/* What was timed. */
struct sentence comparison_method(const struct comparison *comparison);
/* What a culprit that is a pass draws into and with; else empty. */
struct sentence comparison_pass(const struct culprit *culprit);

#endif
