/* Why the presenting thread was slow, by the kernel's counts and the samples of its stack. */
#ifndef DUMP_ANALYSIS_HITCHES_REASON_H
#define DUMP_ANALYSIS_HITCHES_REASON_H

#include "analysis/hitches/suspects.h"

enum reason_kind {
    REASON_UNMEASURED,
    REASON_RUNNING,
    REASON_LOCK,
    REASON_SLEEP,
    REASON_IO,
    REASON_PAGE_FAULTS,
    REASON_PREEMPTED,
    REASON_BLOCKED /* no sample tells on what */
};

struct reason {
    enum reason_kind kind;
    bool was_blocked;
    /* How much more of that there was than in the typical frame. */
    int64_t excess_ns;
    int64_t page_faults;
    int64_t preempted_ns;
    /* The caller frees these two; the texts of the stack last as long as the sites. */
    char *waited_on;
    const char **stack;
    size_t depth;
    /* The innermost place that is not the C or C++ library's, or NULL. */
    const char *place;
};

/*
 * usual_wait is how long the run's threads waited for a core for each unit of time that they ran.
 * False if memory ran out.
 */
bool reason_find(struct reason *reason, const struct suspect *suspect, double usual_wait,
                 struct trace_reader *reader, struct sites *sites);
/* NULL if it is not known. */
const char *reason_keyword(enum reason_kind kind);

#endif
