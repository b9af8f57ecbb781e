/* Why the tracer was a large share of a run, and what would make it less. */
#ifndef DUMP_SUMMARY_OVERHEAD_H
#define DUMP_SUMMARY_OVERHEAD_H

#include "trace/reader.h"

struct overhead {
    int64_t cause_ns; /* the part of the summary's tracer_ns that went on the cause */
    const char *cause;
    const char *remedy; /* a sentence; it names flags of record */
};

/* False if the share was small, or the trace has too little of the run to tell. */
bool overhead_explain(const struct trace_reader *reader, struct overhead *overhead);

#endif
