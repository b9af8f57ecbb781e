/*
 * A share group's buffer mappings, and the hooks that record what the program writes to them.
 *
 * A plain mapping is recorded when it is flushed or unmapped. A persistent one that needs no flush
 * is watched: each call that uses a range of it first records what has changed there.
 */
#ifndef WRAPPERS_CAPTURE_MAPPINGS_H
#define WRAPPERS_CAPTURE_MAPPINGS_H

#include "capture/buffers.h"
#include "context.h"
#include "gl/readable.h"
#include "thread.h"

#define CAPTURE_TO_THE_END INT64_MAX

/* In a buffer. One with a negative offset or size is empty. */
struct capture_range {
    GLuint buffer;
    int64_t offset;
    int64_t size;
};

enum capture_use {
    CAPTURE_READS,
    CAPTURE_OVERWRITES,
    CAPTURE_READS_AND_WRITES
};

static inline bool capture_is_watching(const struct tracer_thread *thread)
{
    return thread->context && atomic_load_explicit(&thread->context->group->capture.watched_count,
                                                   memory_order_relaxed);
}

void capture_mapped(struct tracer_thread *thread, struct capture_buffer buffer, void *address,
                    GLenum access);
void capture_range_mapped(struct tracer_thread *thread, struct capture_buffer buffer, void *address,
                          GLintptr offset, GLsizeiptr length, GLbitfield access);
void capture_flushing(struct tracer_thread *thread, struct capture_buffer buffer, GLintptr offset,
                      GLsizeiptr length);
void capture_unmapping(struct tracer_thread *thread, struct capture_buffer buffer);
void capture_buffers_deleting(struct tracer_thread *thread, GLsizei count, const GLuint *buffers);
/* The program has waited for the GPU, and may now overwrite what shaders wrote. */
void capture_waited(struct tracer_thread *thread, bool succeeded);

/* These three need a current context, and do nothing for a buffer that is not watched. */
bool capture_is_watched(struct tracer_thread *thread, GLuint buffer);
/* True if the program had written there. */
bool capture_use_range(struct tracer_thread *thread, struct capture_range range,
                       enum capture_use use);
bool capture_copy_watched(struct tracer_thread *thread, struct capture_range range, void *data);

void capture_use_buffer(struct tracer_thread *thread, struct capture_buffer buffer, int64_t offset,
                        int64_t size, enum capture_use use);

/* A macro, because working out the size may take a glGet. */
#define CAPTURE_USING(thread, buffer, offset, size, use)                                           \
    (capture_is_watching(thread) ? capture_use_buffer(thread, buffer, offset, size, use) : (void)0)

void capture_mappings_free(struct capture_group *group);

#endif
