/* The columns of a row's member `wait`, the same in every report. */
#ifndef DUMP_OUTPUT_WAIT_COLUMNS_H
#define DUMP_OUTPUT_WAIT_COLUMNS_H

#include "tables/table.h"

// clang-format off
#define WAIT_COLUMNS(row)                                                                          \
    {"wait_ns", NULL, COLUMN_DURATION, offsetof(row, wait.ns)},                                    \
    {"gpu_wait_ns", NULL, COLUMN_DURATION, offsetof(row, wait.gpu_ns)},                            \
    {"vsync_wait_ns", NULL, COLUMN_DURATION, offsetof(row, wait.vsync_ns)},                        \
    {"driver_thread_wait_ns", NULL, COLUMN_DURATION, offsetof(row, wait.driver_thread_ns)}
// clang-format on

#endif
