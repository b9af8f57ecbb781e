/* The body of a USED chunk. */
#ifndef TRACE_FORMAT_USAGE_COLUMNS_H
#define TRACE_FORMAT_USAGE_COLUMNS_H

#include "trace/timing.h"

/* A column for each field of struct trace_usage_row. */
#define USAGE_COLUMN_COUNT (sizeof(struct trace_usage_row) / sizeof(int64_t))
#define USAGE_MAX_ROWS 32768U

/* The kernel tells system time only by its ticks. */
static const int64_t usage_units[USAGE_COLUMN_COUNT] = {1, 1, 1000, 100000, 1000, 1, 1};

#endif
