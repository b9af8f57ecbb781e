/* Copies records from a reader to a writer. */
#ifndef TRACE_COPY_H
#define TRACE_COPY_H

#include "trace/reader.h"
#include "trace/writer.h"

/*
 * Writes the reader's latest record. `record` gives its signature's id in the writer's schema, its
 * times and any further flags. If values is not NULL, they stand for the record's own, and data
 * that they have not loaded is left out. False is damage.
 */
bool trace_copy_record(struct trace_writer *writer, struct trace_reader *reader,
                       const struct trace_call *call, const struct trace_value *values,
                       struct trace_record record);
/* NULL if the frame has no row. Frames are asked for in order; *last starts as NULL. */
const struct trace_frame *trace_copy_row_of(struct trace_reader *reader,
                                            const struct trace_frame **last, uint64_t frame);

/* Copies chosen calls under their own numbers, with their times, and the notes on the way. */
struct trace_excerpt {
    struct trace_writer *writer;
    struct trace_reader *reader;
    /* Private. */
    struct trace_place next;
    const struct trace_frame *row;
    size_t next_note;
    bool has_calls;
};

/* The writer gets that schema. */
bool trace_excerpt_open(struct trace_excerpt *excerpt, struct trace_reader *reader,
                        const struct trace_schema *schema, const char *path,
                        struct trace_error *error);
/* Makes the reader's latest record the place of what is written next, if that is further on. */
void trace_excerpt_reach(struct trace_excerpt *excerpt, const struct trace_call *call);
/* As trace_copy_record. What is not reached must be an event. */
bool trace_excerpt_add(struct trace_excerpt *excerpt, const struct trace_call *call,
                       const struct trace_value *values, uint16_t signature, bool as_event);
bool trace_excerpt_close(struct trace_excerpt *excerpt, struct trace_error *error);

#endif
