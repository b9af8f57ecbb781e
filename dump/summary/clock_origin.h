/* The moment from which a trace's times count, on the clocks that other tools use. */
#ifndef DUMP_SUMMARY_CLOCK_ORIGIN_H
#define DUMP_SUMMARY_CLOCK_ORIGIN_H

#include "trace/reader.h"

/* Where the trace does not tell, the numbers are TRACE_UNMEASURED and the text is empty. */
struct clock_origin {
    int64_t monotonic_ns;
    int64_t realtime_ns;
    char date[40]; /* ISO 8601, in UTC */
};

struct clock_origin clock_origin_of(const struct trace_reader *reader);

#endif
