/*
 * Writes a trace and its sidecar from records given in order: for converters, the replayer's
 * profile and tests. A failure is kept, later calls do nothing, and closing reports it.
 */
#ifndef TRACE_WRITER_H
#define TRACE_WRITER_H

#include "trace/notes.h"
#include "trace/payload.h"
#include "trace/schema.h"
#include "trace/stack.h"
#include "trace/timing.h"

struct trace_record {
    uint16_t signature;
    uint16_t flags; /* enum trace_record_flag */
    uint32_t thread;
    uint64_t site;
    const uint32_t *words;
    uint32_t word_count;
    int64_t start_ns; /* both are ignored for an event, and by an untimed writer */
    int64_t cpu_ns;
    uint64_t upload_bytes;
    uint64_t surface; /* of a swap */
    int64_t wait_ns;  /* the part of cpu_ns that the thread spent off the processor */
};

struct trace_writer;

/* Replaces path and path.time, once it is closed with success. Without timed, the calls and frames
 * get no times. */
struct trace_writer *trace_writer_create(const char *path, const char *schema_text,
                                         size_t schema_size, bool timed, struct trace_error *error);
/* Before the first record. Without this, the records' wait_ns is ignored, and reads as unmeasured.
 */
void trace_writer_measures_waits(struct trace_writer *writer);
/* Finishes the files and frees the writer. */
bool trace_writer_close(struct trace_writer *writer, struct trace_error *error);
/* Frees the writer, and leaves the older files as they were. */
void trace_writer_discard(struct trace_writer *writer);

/* Stores a pointer's data at the cursor, or as bulk of the next record, as its size asks. */
uint32_t *trace_writer_put_data(struct trace_writer *writer, uint32_t *cursor, const void *data,
                                size_t size);
/* Returns the number that the call gets. */
uint64_t trace_writer_record(struct trace_writer *writer, const struct trace_record *record);
/* Goes on at a later call number and frame. The next frame starts at start_ns. */
void trace_writer_skip_to(struct trace_writer *writer, uint64_t call, uint64_t frame,
                          int64_t start_ns);
/* Charges time since the thread's last call to the tracer and not to the program. */
void trace_writer_own_time(struct trace_writer *writer, uint32_t thread, int64_t ns);
void trace_writer_gpu(struct trace_writer *writer, const struct trace_gpu_sample *sample);
void trace_writer_usage(struct trace_writer *writer, const struct trace_usage_row *row);
void trace_writer_stack(struct trace_writer *writer, const struct trace_stack *stack);
void trace_writer_note(struct trace_writer *writer, const char *key, const char *value);

#endif
