#include "capture/gpu_writes.h"

#include <string.h>

#include "gl/readable.h"

/* No driver lets this many frames queue up. */
#define FRAMES_IN_FLIGHT 8
/* A program may ask for a thousand query results in a row, and each is a reason to look. */
#define CHEAP_LOOK_BYTES ((int64_t)64 << 10)
#define COST_OF_A_RANGE 256
#define SPANS 4

/* All that was written between two fences or swaps. Those are counted, and the count is the time.
 */
struct span {
    int64_t start, end;
    uint64_t first_time, last_time;
    uint64_t frame;
};

/* What is outstanding in one buffer, oldest first. A ring thus costs only its recent parts. */
struct gpu_writes {
    struct shadow_ref buffer;
    uint32_t context;
    bool is_shared; /* between contexts */
    bool needs_no_barrier;
    unsigned count;
    struct span spans[SPANS];
};

/* The later one's times are the later. */
static void merge(struct span *earlier, struct span later)
{
    later.start = earlier->start < later.start ? earlier->start : later.start;
    later.end = earlier->end > later.end ? earlier->end : later.end;
    later.first_time = earlier->first_time;
    *earlier = later;
}

static void remove_span(struct gpu_writes *writes, unsigned place)
{
    writes->count--;
    memmove(&writes->spans[place], &writes->spans[place + 1],
            (writes->count - place) * sizeof *writes->spans);
}

static void add_span(struct gpu_writes *writes, struct span span)
{
    struct span *last = writes->count ? &writes->spans[writes->count - 1] : NULL;
    if (last && (last->last_time == span.last_time ||
                 (span.start <= last->start && span.end >= last->end))) {
        merge(last, span);
        return;
    }
    if (writes->count == SPANS) {
        merge(&writes->spans[SPANS - 2], *last);
        writes->count--;
    }
    writes->spans[writes->count++] = span;
}

void capture_note_gpu_write(struct tracer_context *context, struct shadow_range range,
                            bool needs_barrier)
{
    struct capture_group *group = &context->group->capture;
    struct capture_overlap part = capture_watched_part(context, range);
    if (!part.mapping)
        return;
    if (!group->gpu_writes.item_size)
        group->gpu_writes = SHADOW_MAP_OF(struct gpu_writes);
    struct gpu_writes *writes = map_obtain(&group->gpu_writes, range.buffer.name);
    if (!writes) {
        capture_changes_forget(&part.mapping->changes, part.start, part.end);
        return;
    }
    if (!shadow_is_same(writes->buffer, range.buffer))
        *writes = (struct gpu_writes){.buffer = range.buffer, .context = context->number};
    writes->is_shared |= writes->context != context->number;
    writes->needs_no_barrier |= !needs_barrier;
    int64_t base = part.mapping->offset;
    add_span(writes, (struct span){base + (int64_t)part.start, base + (int64_t)part.end,
                                   group->time, group->time, group->frames});
    group->has_gpu_writes = group->has_new_writes = true;
}

bool capture_awaits_gpu_write(struct tracer_context *context, struct shadow_range range)
{
    const struct capture_group *group = &context->group->capture;
    const struct gpu_writes *writes = map_find(&group->gpu_writes, range.buffer.name);
    if (!writes || !shadow_is_same(writes->buffer, range.buffer) ||
        (!writes->needs_no_barrier && !group->shaders_feed_draws))
        return false;
    for (unsigned i = 0; i < writes->count; i++)
        if (range.offset < writes->spans[i].end &&
            writes->spans[i].start - range.offset < range.size)
            return true;
    return false;
}

void capture_barrier(struct tracer_thread *thread, GLbitfield barriers)
{
    if (thread->context && barriers & (GL_ELEMENT_ARRAY_BARRIER_BIT | GL_COMMAND_BARRIER_BIT))
        thread->context->group->capture.shaders_feed_draws = true;
}

static bool is_cheap(const struct capture_group *group)
{
    int64_t bytes = 0;
    for (uint32_t i = 0; i < group->gpu_writes.count && bytes <= CHEAP_LOOK_BYTES; i++) {
        const struct gpu_writes *writes = map_item(&group->gpu_writes, i);
        for (unsigned k = 0; k < writes->count; k++)
            bytes += writes->spans[k].end - writes->spans[k].start + COST_OF_A_RANGE;
    }
    return bytes <= CHEAP_LOOK_BYTES;
}

static void look_at(struct tracer_thread *thread, struct gpu_writes *writes, uint64_t done_before,
                    bool at_all)
{
    struct tracer_context *context = thread->context;
    bool is_own = writes->context == context->number && !writes->is_shared;
    for (unsigned i = writes->count; i-- > 0;) {
        struct span span = writes->spans[i];
        struct capture_overlap part = capture_watched_part(
            context, (struct shadow_range){writes->buffer, span.start, span.end - span.start});
        bool is_done = context->group->capture.frames - span.frame > FRAMES_IN_FLIGHT ||
                       (is_own && span.last_time < done_before);
        if (part.mapping && (at_all || is_done || span.first_time < done_before))
            capture_changes_pass(thread, &part.mapping->changes, part.start, part.end,
                                 CAPTURE_DROP);
        if (!part.mapping || is_done)
            remove_span(writes, i);
    }
}

/* Which writes the program may know to be done. If they are few, all are looked at anyway. */
enum scope {
    LOOK_AT_DONE,
    LOOK_AT_ALL,
    LOOK_AT_ALL_ONCE /* after each write */
};

/* This context's writes before that time are done. */
static void look(struct tracer_thread *thread, uint64_t done_before, enum scope scope)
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
    bool at_all = scope == LOOK_AT_ALL || (scope == LOOK_AT_ALL_ONCE && group->has_new_writes) ||
                  is_cheap(group);
    group->has_new_writes &= !at_all;
    for (uint32_t i = at_all || scope == LOOK_AT_DONE ? group->gpu_writes.count : 0; i-- > 0;) {
        struct gpu_writes *writes = map_item(&group->gpu_writes, i);
        look_at(thread, writes, done_before, at_all);
        if (!writes->count)
            map_remove(&group->gpu_writes, map_key(&group->gpu_writes, i));
    }
    group->has_gpu_writes = group->gpu_writes.count > 0;
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_look_for_gpu_writes(struct tracer_thread *thread)
{
    look(thread, 0, LOOK_AT_ALL_ONCE);
}

void capture_finished(struct tracer_thread *thread)
{
    look(thread, UINT64_MAX, LOOK_AT_ALL);
}

/* A software driver's swap waits for all work. */
void capture_gpu_writes_end_frame(struct tracer_thread *thread)
{
    if (!capture_is_watching(thread))
        return;
    struct capture_group *group = &thread->context->group->capture;
    shadow_lock(thread->context);
    group->frames++;
    group->time++;
    shadow_unlock(thread->context);
    look(thread, 0, thread->context->caps.renders_on_cpu ? LOOK_AT_ALL : LOOK_AT_DONE);
}

void capture_fenced(struct tracer_thread *thread, uintptr_t sync)
{
    struct tracer_context *context = thread->context;
    if (!capture_is_watching(thread))
        return;
    shadow_lock(context);
    context->capture.fences[context->capture.fence_count++ % CAPTURE_FENCES] =
        (struct capture_fence){sync, ++context->group->capture.time};
    shadow_unlock(context);
}

/* Handles are reused, so the newest with this one is meant. 0 if we have not kept it. */
static uint64_t time_of(const struct capture_context *capture, uintptr_t sync)
{
    for (unsigned age = 1; age <= CAPTURE_FENCES; age++) {
        const struct capture_fence *fence =
            &capture->fences[(capture->fence_count - age) % CAPTURE_FENCES];
        if (fence->sync == sync)
            return fence->time;
    }
    return 0;
}

void capture_fence_awaited(struct tracer_thread *thread, uintptr_t sync, GLenum status)
{
    if (!capture_is_watching(thread) ||
        (status != GL_ALREADY_SIGNALED && status != GL_CONDITION_SATISFIED &&
         status != GL_SIGNALED && status != EGL_CONDITION_SATISFIED && status != EGL_SIGNALED))
        return;
    uint64_t time = time_of(&thread->context->capture, sync);
    look(thread, time, time ? LOOK_AT_DONE : LOOK_AT_ALL);
}

void capture_fence_asked(struct tracer_thread *thread, uintptr_t sync, const void *status)
{
    if (capture_is_watching(thread) && gl_output_is_readable(status))
        capture_fence_awaited(thread, sync, *(const GLenum *)status);
}
