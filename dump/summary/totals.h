/* Sums over calls: what stands in for frames where a program never swaps. */
#ifndef DUMP_SUMMARY_TOTALS_H
#define DUMP_SUMMARY_TOTALS_H

#include "trace/reader.h"

struct totals {
    int64_t calls;
    int64_t draws;
    int64_t cpu_ns; /* these two stay TRACE_UNMEASURED until something measured is added */
    int64_t gpu_ns;
};

#define TOTALS_NONE ((struct totals){.cpu_ns = TRACE_UNMEASURED, .gpu_ns = TRACE_UNMEASURED})

void totals_add(struct totals *totals, const struct trace_call *call);

#endif
