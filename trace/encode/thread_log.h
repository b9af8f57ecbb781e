/* Gathers and writes the chunks that say what the presenting threads were doing. */
#ifndef TRACE_ENCODE_THREAD_LOG_H
#define TRACE_ENCODE_THREAD_LOG_H

#include "encode/output.h"

/* All zeros is empty. */
struct thread_log {
    struct bytes usage;
    struct bytes stacks;
};

/* Each takes bytes as the spool holds them, drops what is malformed, and returns whether the log
 * is full. A stack's time has origin_ns taken from it. */
bool thread_log_add_usage(struct thread_log *log, const void *rows, size_t size);
bool thread_log_add_stack(struct thread_log *log, const void *stack, size_t size,
                          uint64_t origin_ns);
void thread_log_flush(struct thread_log *log, struct output *output);
void thread_log_release(struct thread_log *log);

#endif
