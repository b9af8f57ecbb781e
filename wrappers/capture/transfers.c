#include "capture/transfers.h"

/* Up to this size, what is about to be overwritten is recorded anyway, as the call may fail. */
#define SMALL_WRITE 4096

static void prepare_write(struct tracer_thread *thread, struct shadow_range range,
                          struct capture_overlap part, enum capture_use use)
{
    /* The copy must have these blocks, or a use before the GPU is done would record stale bytes. */
    bool is_dead = use == CAPTURE_OVERWRITES && part.end - part.start > SMALL_WRITE;
    capture_changes_pass(thread, &part.mapping->changes, part.start, part.end,
                         is_dead ? CAPTURE_RECORD_KNOWN : CAPTURE_RECORD);
    capture_note_gpu_write(thread->context, range, false);
    thread->context->capture.last_write = range;
}

void capture_use_watched(struct tracer_thread *thread, struct shadow_buffer_id id, int64_t offset,
                         int64_t size, enum capture_use use)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    shadow_lock(context);
    struct shadow_range range = {shadow_ref_by_id(context, id), offset, size};
    struct capture_overlap part = capture_watched_part(context, range);
    if (use == CAPTURE_READS)
        capture_use_range(thread, range);
    else if (part.mapping && use == CAPTURE_DISCARDS)
        capture_changes_forget(&part.mapping->changes, part.start, part.end);
    else if (part.mapping)
        prepare_write(thread, range, part, use);
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}

bool capture_is_watched_at(struct tracer_thread *thread, GLenum target)
{
    struct tracer_context *context = shadow_context(thread);
    struct shadow_ref ref =
        context ? shadow_bound(context, gl_binding_of(target)) : (struct shadow_ref){0, 0};
    if (!ref.name)
        return false;
    shadow_lock(context);
    bool is_watched = capture_watched(context, ref) != NULL;
    shadow_unlock(context);
    return is_watched;
}

void capture_use_pixels(struct tracer_thread *thread, GLenum target, const void *pointer,
                        struct gl_pixel_layout layout, enum capture_use use)
{
    int64_t offset, size = layout.extent - layout.skip;
    if (layout.extent <= 0 || __builtin_add_overflow((uintptr_t)pointer, layout.skip, &offset))
        return;
    bool has_gaps = size / layout.rows / layout.images != layout.row_size ||
                    size % ((int64_t)layout.rows * layout.images);
    capture_use_watched(thread, (struct shadow_buffer_id){target, 0}, offset, size,
                        use == CAPTURE_OVERWRITES && has_gaps ? CAPTURE_WRITES_SOME : use);
}

void capture_look_at_last_write(struct tracer_thread *thread)
{
    struct tracer_context *context = thread->context;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    shadow_lock(context);
    struct capture_overlap part = capture_watched_part(context, context->capture.last_write);
    if (part.mapping)
        capture_changes_pass(thread, &part.mapping->changes, part.start, part.end, CAPTURE_DROP);
    context->capture.last_write.size = 0;
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}
