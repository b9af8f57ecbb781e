/* Hooks for the calls, other than draws, that read or write a range of a buffer. */
#ifndef WRAPPERS_CAPTURE_TRANSFERS_H
#define WRAPPERS_CAPTURE_TRANSFERS_H

#include "capture/contents.h"
#include "capture/gpu_writes.h"
#include "gl/readback.h"

/* The most that a query's result takes. */
#define CAPTURE_RESULT_SIZE 8

enum capture_use {
    CAPTURE_READS,
    CAPTURE_OVERWRITES,
    CAPTURE_WRITES_SOME,
    CAPTURE_DISCARDS
};

void capture_use_watched(struct tracer_thread *thread, struct shadow_buffer_id id, int64_t offset,
                         int64_t size, enum capture_use use);
bool capture_is_watched_at(struct tracer_thread *thread, GLenum target);
void capture_use_pixels(struct tracer_thread *thread, GLenum target, const void *pointer,
                        struct gl_pixel_layout layout, enum capture_use use);
void capture_look_at_last_write(struct tracer_thread *thread);

static inline void capture_using(struct tracer_thread *thread, struct shadow_buffer_id id,
                                 int64_t offset, int64_t size, enum capture_use use)
{
    if (capture_is_watching(thread))
        capture_use_watched(thread, id, offset, size, use);
}

/* For a pointer that may be an offset. A macro, because working out the layout may take a glGet. */
#define CAPTURE_USING_PIXELS(thread, target, pointer, layout, use)                                 \
    (capture_is_watching(thread) && capture_is_watched_at(thread, target)                          \
         ? capture_use_pixels(thread, target, pointer, layout, use)                                \
         : (void)0)

/* After each call that writes: a driver may have done so at once. */
static inline void capture_wrote(struct tracer_thread *thread)
{
    if (capture_is_watching(thread) && thread->context->capture.last_write.size)
        capture_look_at_last_write(thread);
}

#endif
