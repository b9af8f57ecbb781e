/*
 * What the GPU writes to watched mappings.
 *
 * Suppose the program stores 0, the GPU counts up, and the program stores 0 again. Unless our copy
 * learns of the count in between, the second store looks like no change. So the ranges that the GPU
 * may write are kept until that work is known to be done. Whenever the program may have learned
 * that it is, the blocks that differ there are dropped from the copy, and their next use records
 * them.
 */
#ifndef WRAPPERS_CAPTURE_GPU_WRITES_H
#define WRAPPERS_CAPTURE_GPU_WRITES_H

#include "capture/mappings.h"

/* These two need the group's lock. */
void capture_note_gpu_write(struct tracer_context *context, struct shadow_range range,
                            bool needs_barrier);
/* For indices and commands. What a shader stores can be those only after a barrier for them. */
bool capture_awaits_gpu_write(struct tracer_context *context, struct shadow_range range);

void capture_gpu_writes_end_frame(struct tracer_thread *thread);

/* Hooks. */
void capture_barrier(struct tracer_thread *thread, GLbitfield barriers);
/* All of the context's work is done. */
void capture_finished(struct tracer_thread *thread);
void capture_fenced(struct tracer_thread *thread, uintptr_t sync);
/* With what glClientWaitSync returned or glGetSynciv wrote, or EGL's equals of those. */
void capture_fence_awaited(struct tracer_thread *thread, uintptr_t sync, GLenum status);
void capture_fence_asked(struct tracer_thread *thread, uintptr_t sync, const void *status);
/* After a result of some unknown part of the work: pixels, a buffer's contents, a query. */
void capture_look_for_gpu_writes(struct tracer_thread *thread);

static inline void capture_may_have_waited(struct tracer_thread *thread)
{
    if (capture_is_watching(thread))
        capture_look_for_gpu_writes(thread);
}

#endif
