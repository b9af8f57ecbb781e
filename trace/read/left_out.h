/* A trace that was kept only in part has totals that count from the start of the whole run. */
#ifndef TRACE_READ_LEFT_OUT_H
#define TRACE_READ_LEFT_OUT_H

#include "format/columns.h"
#include "trace/reader.h"

/* Takes from them what the trace's note says was left out, and returns that part's length. */
int64_t left_out_subtract(const struct trace_reader *reader, struct run_totals *totals);

#endif
