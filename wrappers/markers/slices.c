#include "markers/slices.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "gl/api.h"
#include "markers/file.h"
#include "markers/state.h"
#include "recording.h"
#include "shadow/groups.h"

static _Thread_local struct thread_slices {
    struct marker_slice frame;
    struct marker_slice swap;
    char frame_name[32];
} slices __attribute__((tls_model("initial-exec")));

static atomic_bool first_frame_begun;

struct markers_context *markers_context_of(struct tracer_context *context)
{
    if (context && !context->markers)
        context->markers = calloc(1, sizeof *context->markers);
    return context ? context->markers : NULL;
}

static size_t shown_depth(const struct markers_context *markers)
{
    return markers->depth < MARKERS_MAX_DEPTH ? markers->depth : MARKERS_MAX_DEPTH;
}

static void begin_passes(struct markers_context *markers)
{
    for (size_t i = 0; markers && i < shown_depth(markers); i++)
        if (!markers->passes[i].slice.dialect)
            markers->passes[i].slice = marker_begin(markers->passes[i].name.text);
}

static void end_passes(struct markers_context *markers)
{
    if (!markers)
        return;
    for (size_t i = shown_depth(markers); i-- > 0;)
        marker_end(&markers->passes[i].slice, markers->passes[i].name.text);
    markers->run_started = false;
    /* The passes are taken from the shadow state anew when the markers come on. */
    if (!MARKERS_ARE_ON)
        markers->depth = 0;
}

static void push(struct markers_context *markers, const char *label)
{
    markers->run_started = false;
    if (markers->depth++ >= MARKERS_MAX_DEPTH)
        return;
    struct marker_pass *pass = &markers->passes[markers->depth - 1];
    marker_name_set(&pass->name, label, -1);
    pass->slice = marker_begin(pass->name.text);
}

static void pop(struct markers_context *markers)
{
    markers->run_started = false;
    if (!markers->depth || --markers->depth >= MARKERS_MAX_DEPTH)
        return;
    struct marker_pass *pass = &markers->passes[markers->depth];
    marker_end(&pass->slice, pass->name.text);
}

void markers_follow_groups(struct tracer_thread *thread)
{
    struct markers_context *markers = markers_context_of(thread->context);
    if (!markers || !thread->context->shadow.groups.are_used)
        return;
    const struct shadow_groups *groups = &thread->context->shadow.groups;
    if (!markers->has_groups)
        pop(markers);
    markers->has_groups = true;
    while (markers->depth > groups->depth)
        pop(markers);
    for (size_t level = markers->depth; level < groups->depth; level++)
        push(markers, shadow_group_label(groups, level));
}

void markers_follow_framebuffer(struct tracer_thread *thread)
{
    struct markers_context *markers = markers_context_of(thread->context);
    if (!markers || markers->has_groups)
        return;
    uint32_t framebuffer = thread->context->shadow.names[SHADOW_FRAMEBUFFER];
    if (markers->depth && framebuffer == markers->framebuffer)
        return;
    char label[32];
    snprintf(label, sizeof label, "framebuffer %" PRIu32, framebuffer);
    markers->framebuffer = framebuffer;
    pop(markers);
    push(markers, label);
}

void markers_mark(struct tracer_thread *thread, const void *label, int32_t length)
{
    (void)thread;
    struct marker_name name;
    marker_name_set(&name, label, length ? length : -1);
    struct marker_slice slice = marker_begin(name.text);
    marker_end(&slice, name.text);
}

void markers_mark_from_own_thread(const char *label)
{
    marker_file_keep_apart();
    markers_mark(NULL, label, -1);
}

static struct markers_context *current_markers(const struct tracer_thread *thread)
{
    return thread->context ? thread->context->markers : NULL;
}

/* Slices must nest, so a pass that is open across a swap or a release is cut in two. */
void markers_begin_swap(struct tracer_thread *thread)
{
    end_passes(current_markers(thread));
    slices.swap = marker_begin("swap");
}

static void begin_frame(void)
{
    snprintf(slices.frame_name, sizeof slices.frame_name, "frame %" PRIu64, tracer_status().frames);
    slices.frame = marker_begin(slices.frame_name);
}

void marker_slices_frame_end(struct tracer_thread *thread)
{
    if (!MARKERS_ARE_ON && !slices.frame.dialect && !slices.swap.dialect)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    marker_end(&slices.swap, "swap");
    end_passes(current_markers(thread));
    marker_end(&slices.frame, slices.frame_name);
    begin_frame();
    begin_passes(current_markers(thread));
    trace_lane_own_end(&thread->lane, begun);
}

void marker_slices_bound(struct tracer_thread *thread)
{
    if (!MARKERS_ARE_ON)
        return;
    if (!tracer_status().frames && !atomic_exchange(&first_frame_begun, true))
        begin_frame();
    begin_passes(current_markers(thread));
}

void marker_slices_releasing(struct tracer_thread *thread, bool for_good)
{
    end_passes(current_markers(thread));
    if (for_good)
        marker_end(&slices.frame, slices.frame_name);
}

void marker_slices_free(struct tracer_context *context)
{
    if (context->markers)
        free(context->markers->runs);
    free(context->markers);
    context->markers = NULL;
}

void marker_slices_finish(void)
{
    marker_end(&slices.frame, slices.frame_name);
}

void marker_slices_forked(void)
{
    slices = (struct thread_slices){0};
    first_frame_begun = false;
    markers_dialect = MARKERS_OFF;
}
