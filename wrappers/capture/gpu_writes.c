#include "capture/gpu_writes.h"

#include "gl/readable.h"

/* No driver lets this many frames queue up. */
#define FRAMES_IN_FLIGHT 8
/* A program may ask for a thousand query results in a row, and each is a reason to look. */
#define CHEAP_LOOK_BYTES ((size_t)64 << 10)
#define COST_OF_A_RANGE 256

/* All that is outstanding in one buffer, and who last added to it, and when. */
struct gpu_write {
    struct shadow_range range;
    uint64_t number;
    uint64_t frame;
    uint32_t context;
    bool is_shared; /* between contexts */
};

void capture_note_gpu_write(struct tracer_context *context, struct shadow_range range)
{
    struct capture_group *group = &context->group->capture;
    struct capture_overlap part = capture_watched_part(context, range);
    if (!part.mapping)
        return;
    if (!group->gpu_writes.item_size)
        group->gpu_writes = SHADOW_MAP_OF(struct gpu_write);
    struct gpu_write *write = map_obtain(&group->gpu_writes, range.buffer.name);
    if (!write) {
        capture_changes_forget(&part.mapping->changes, part.start, part.end);
        return;
    }
    int64_t start = part.mapping->offset + (int64_t)part.start;
    int64_t end = part.mapping->offset + (int64_t)part.end;
    bool continues = shadow_is_same(write->range.buffer, range.buffer);
    if (continues) {
        int64_t old_end = write->range.offset + write->range.size;
        start = start < write->range.offset ? start : write->range.offset;
        end = end > old_end ? end : old_end;
    }
    *write =
        (struct gpu_write){{range.buffer, start, end - start},
                           ++group->gpu_write_count,
                           group->frames,
                           context->number,
                           continues && (write->is_shared || write->context != context->number)};
    group->has_gpu_writes = true;
}

bool capture_awaits_gpu_write(struct tracer_context *context, struct shadow_range range)
{
    const struct gpu_write *write =
        map_find(&context->group->capture.gpu_writes, range.buffer.name);
    return write && shadow_is_same(write->range.buffer, range.buffer) &&
           range.offset < write->range.offset + write->range.size &&
           write->range.offset - range.offset < range.size;
}

static bool is_done(const struct tracer_context *context, const struct gpu_write *write,
                    uint64_t last_done)
{
    return context->group->capture.frames - write->frame > FRAMES_IN_FLIGHT ||
           (write->number <= last_done && write->context == context->number && !write->is_shared);
}

static bool is_cheap(const struct capture_group *group)
{
    size_t bytes = 0;
    for (uint32_t i = 0; i < group->gpu_writes.count && bytes <= CHEAP_LOOK_BYTES; i++)
        bytes += (size_t)((struct gpu_write *)map_item(&group->gpu_writes, i))->range.size +
                 COST_OF_A_RANGE;
    return bytes <= CHEAP_LOOK_BYTES;
}

/* This context's writes up to last_done are done. Without is_due, a costly look is not repeated. */
static void look(struct tracer_thread *thread, uint64_t last_done, bool is_due)
{
    struct tracer_context *context = thread->context;
    if (!context)
        return;
    struct capture_group *group = &context->group->capture;
    context->capture.has_drawn = false;
    if (!group->has_gpu_writes)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    shadow_lock(context);
    is_due = is_due || group->checked_write_count != group->gpu_write_count || is_cheap(group);
    group->checked_write_count = group->gpu_write_count;
    for (uint32_t i = is_due ? group->gpu_writes.count : 0; i-- > 0;) {
        const struct gpu_write *write = map_item(&group->gpu_writes, i);
        struct capture_overlap part = capture_watched_part(context, write->range);
        if (part.mapping)
            capture_changes_pass(thread, &part.mapping->changes, part.start, part.end,
                                 CAPTURE_DROP);
        if (!part.mapping || is_done(context, write, last_done))
            map_remove(&group->gpu_writes, map_key(&group->gpu_writes, i));
    }
    group->has_gpu_writes = group->gpu_writes.count > 0;
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_look_for_gpu_writes(struct tracer_thread *thread)
{
    look(thread, 0, false);
}

void capture_finished(struct tracer_thread *thread)
{
    look(thread, UINT64_MAX, true);
}

void capture_gpu_writes_end_frame(struct tracer_thread *thread)
{
    if (!capture_is_watching(thread))
        return;
    shadow_lock(thread->context);
    thread->context->group->capture.frames++;
    shadow_unlock(thread->context);
    look(thread, 0, true);
}

void capture_fenced(struct tracer_thread *thread, uintptr_t sync)
{
    struct tracer_context *context = thread->context;
    if (!capture_is_watching(thread))
        return;
    shadow_lock(context);
    context->capture.fences[context->capture.fence_count++ % CAPTURE_FENCES] =
        (struct capture_fence){sync, context->group->capture.gpu_write_count};
    shadow_unlock(context);
}

/* Handles are reused, so the newest with this one is meant. 0 if we have not kept it. */
static uint64_t last_write_before(const struct capture_context *capture, uintptr_t sync)
{
    for (unsigned age = 1; age <= CAPTURE_FENCES; age++) {
        const struct capture_fence *fence =
            &capture->fences[(capture->fence_count - age) % CAPTURE_FENCES];
        if (fence->sync == sync)
            return fence->write;
    }
    return 0;
}

void capture_fence_awaited(struct tracer_thread *thread, uintptr_t sync, GLenum status)
{
    if (capture_is_watching(thread) &&
        (status == GL_ALREADY_SIGNALED || status == GL_CONDITION_SATISFIED ||
         status == GL_SIGNALED || status == EGL_CONDITION_SATISFIED || status == EGL_SIGNALED))
        look(thread, last_write_before(&thread->context->capture, sync), true);
}

void capture_fence_asked(struct tracer_thread *thread, uintptr_t sync, const void *status)
{
    if (capture_is_watching(thread) && gl_output_is_readable(status))
        capture_fence_awaited(thread, sync, *(const GLenum *)status);
}
