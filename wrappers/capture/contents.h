/*
 * The indices and indirect commands in buffers, which tell what a draw reads of its client arrays
 * and watched mappings. To read a buffer back stalls, so it is done once, and from then on a copy
 * follows what the program uploads.
 */
#ifndef WRAPPERS_CAPTURE_CONTENTS_H
#define WRAPPERS_CAPTURE_CONTENTS_H

#include "shadow/buffers.h"

/* Bytes that last while the group's lock is held. Free `owned`, which may be NULL, when done. */
struct capture_bytes {
    const char *data; /* NULL if they cannot be had */
    void *owned;
};

/*
 * Of the buffer at the target, after capture_use_range. Bytes that the GPU may have written must be
 * read back each time, which is done only if may_stall.
 */
struct capture_bytes capture_contents_read(struct tracer_thread *thread, GLenum target,
                                           struct shadow_range range, bool may_stall);

/* These three need the group's lock. NULL unless there is a copy, and it has that range. */
char *capture_contents_at(struct shadow_buffer *buffer, int64_t offset, int64_t size);
void capture_contents_renew(struct tracer_thread *thread, struct shadow_buffer *buffer,
                            GLenum target, const void *data);
/* The buffer may be NULL. */
void capture_contents_drop(struct shadow_buffer *buffer);

void capture_contents_update(struct tracer_thread *thread, struct shadow_buffer_id id,
                             int64_t offset, int64_t size, const void *data);

/* A hook. data is NULL if the bytes come from the GPU. */
static inline void capture_contents_written(struct tracer_thread *thread,
                                            struct shadow_buffer_id id, int64_t offset,
                                            int64_t size, const void *data)
{
    if (thread->context && thread->context->group->capture.keeps_contents)
        capture_contents_update(thread, id, offset, size, data);
}

#endif
