/*
 * A made-up program whose every call follows from its thread and its step, so that a test can tell
 * a call that was made from one that was not.
 */
#ifndef TESTS_TRACE_WORKLOAD_H
#define TESTS_TRACE_WORKLOAD_H

#include "trace/lane.h"
#include "trace/reader.h"
#include "trace/writer.h"

#define WORKLOAD_THREADS 1024

enum workload_signature {
    WORKLOAD_STATE,
    WORKLOAD_DRAW,
    WORKLOAD_UPLOAD,
    WORKLOAD_SWAP,
    WORKLOAD_EVENT
};

struct workload {
    uint32_t frame_length; /* in steps; the last is a swap */
    uint32_t upload_every; /* or 0 */
    uint32_t upload_size;  /* at most */
    /* Runs in place of the driver. */
    void (*in_driver)(uint32_t step);
};

/* Else a session keeps its spool beside its trace, where a test can get at it. */
extern bool workload_spools_in_memory;
extern const char workload_schema[];

uint64_t workload_random(uint64_t seed);

struct trace_session *workload_start_session(const char *path);
/* Each draw's GPU sample comes at the next step. ticket starts at 0. */
void workload_record(const struct workload *workload, struct trace_lane *lane, uint32_t thread,
                     uint32_t step, uint64_t *ticket);
void workload_write(const struct workload *workload, struct trace_writer *writer, uint32_t thread,
                    uint32_t step, int64_t *now_ns);
/* A whole trace, its threads taking turns of random length. */
void workload_write_file(const struct workload *workload, const char *path, uint32_t threads,
                         uint32_t calls);

struct workload_result {
    uint64_t calls;
    uint64_t wrong; /* calls, data or GPU times that are not the next of their thread */
    uint64_t untimed;
    uint64_t gpu_times;
    uint64_t incomplete;
    uint32_t steps[WORKLOAD_THREADS];
};

/* Reads to the end. */
struct workload_result workload_check(const struct workload *workload, struct trace_reader *reader);

#endif
