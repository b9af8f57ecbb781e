/*
 * A share group's writable mappings, and the hooks that record what the program stores in them.
 *
 * A plain mapping is recorded when it is flushed or unmapped. A persistent one that needs no flush
 * is watched: each call that uses a range of it first records what has changed there.
 */
#ifndef WRAPPERS_CAPTURE_MAPPINGS_H
#define WRAPPERS_CAPTURE_MAPPINGS_H

#include "capture/changes.h"
#include "shadow/buffers.h"

struct capture_mapping {
    struct capture_changes changes;
    int64_t offset; /* in the buffer */
    bool is_persistent;
    bool needs_flush;
    bool is_live;    /* a store takes effect with no call */
    bool is_watched; /* it is live, and the trace holds data */
    bool may_have_ended;
};

/* The part of a range that lies in a mapping, from the mapping's start. */
struct capture_overlap {
    struct capture_mapping *mapping; /* NULL if there is no such part */
    size_t start;
    size_t end;
};

static inline bool capture_is_watching(const struct tracer_thread *thread)
{
    return thread->context && atomic_load_explicit(&thread->context->group->capture.watched_count,
                                                   memory_order_relaxed);
}

struct capture_overlap capture_overlap_of(struct capture_mapping *mapping, int64_t offset,
                                          int64_t size);

/* These three need the group's lock. */
struct capture_mapping *capture_watched(struct tracer_context *context, struct shadow_ref buffer);
struct capture_overlap capture_watched_part(struct tracer_context *context,
                                            struct shadow_range range);
/* Records what has changed in a range that is about to be read. True if there was any. */
bool capture_use_range(struct tracer_thread *thread, struct shadow_range range);

void capture_mapping_end(struct capture_group *group, struct shadow_buffer *buffer);

/* Hooks. */
void capture_mapped(struct tracer_thread *thread, struct shadow_buffer_id id, void *address,
                    GLenum access);
void capture_range_mapped(struct tracer_thread *thread, struct shadow_buffer_id id, void *address,
                          GLintptr offset, GLsizeiptr length, GLbitfield access);
void capture_flushing(struct tracer_thread *thread, struct shadow_buffer_id id, GLintptr offset,
                      GLsizeiptr length);
void capture_unmapping(struct tracer_thread *thread, struct shadow_buffer_id id);
/* data may be NULL. It comes after shadow_buffer_allocated. */
void capture_buffer_allocated(struct tracer_thread *thread, struct shadow_buffer_id id,
                              const void *data);
void capture_buffers_deleting(struct tracer_thread *thread, GLsizei count, const GLuint *names);

#endif
