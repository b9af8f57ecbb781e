#include "drawables/sizes.h"

#include <stdlib.h>

#include "drawables/table.h"
#include "drawables/x_server.h"
#include "gl/picture.h"
#include "settings.h"
#include "values.h"

#define PERIOD_NS 250000000U

enum {
    VIEWPORT_SLOTS = 32,
    HINTS_IN_PERIOD = 8
};

static _Thread_local struct {
    /* Tags of the viewport sizes that turned out to mean no resize of this surface. */
    uint64_t surface;
    uint16_t viewports[VIEWPORT_SLOTS];
    uint64_t period_start_ns;
    unsigned hints_followed;
    bool resized_in_frame;
} watch __attribute__((tls_model("initial-exec")));

static bool ask_size(const struct drawable *drawable, int *width, int *height)
{
    if (drawable->platform == TRACER_GLX)
        return x_server_geometry(drawable->display, drawable->x_drawable, width, height);
    gl_pfn_eglQuerySurface ask = GL_REAL(eglQuerySurface);
    EGLSurface surface = (EGLSurface)(uintptr_t)drawable->handle;
    return ask && ask(drawable->display, surface, EGL_WIDTH, width) &&
           ask(drawable->display, surface, EGL_HEIGHT, height);
}

/* Returns whether the size has changed. */
static bool measure(struct tracer_thread *thread, struct drawable *drawable)
{
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    int width, height;
    bool changed = ask_size(drawable, &width, &height) &&
                   (width != drawable->width || height != drawable->height);
    if (changed) {
        drawable->width = width;
        drawable->height = height;
        watch.surface = 0;
    }
    drawable->measured_ns = trace_monotonic_ns();
    drawable_table_put(drawable);
    trace_lane_own_end(&thread->lane, begun);
    return changed;
}

static bool is_due(const struct drawable *drawable)
{
    return drawable->resizable && (tracer_settings.checksums || !drawable->measured_ns ||
                                   trace_monotonic_ns() - drawable->measured_ns > PERIOD_NS);
}

static void record_size(struct tracer_thread *thread, const struct drawable *drawable)
{
    uint32_t *cursor = tracer_event_begin(thread, GL_ID_drawable, 4);
    cursor = trace_put_u64(cursor, drawable->handle);
    cursor = trace_put_u32(cursor, (uint32_t)drawable->width);
    cursor = trace_put_u32(cursor, (uint32_t)drawable->height);
    trace_lane_commit_event(&thread->lane, cursor, 0);
}

static struct drawable current_drawable(const struct tracer_thread *thread)
{
    return drawable_table_get(thread->context->platform, thread->context->display,
                              thread->draw_surface);
}

void drawable_after_create(struct tracer_thread *thread, enum tracer_platform platform,
                           void *display, uint64_t handle, uint32_t x_drawable, bool resizable)
{
    struct drawable drawable = {platform, display, handle, x_drawable, resizable, 0, 0, 0};
    if (handle && measure(thread, &drawable))
        record_size(thread, &drawable);
}

void drawable_before_destroy(struct tracer_thread *thread, uint64_t handle)
{
    (void)thread;
    drawable_table_put(
        &(struct drawable){.handle = handle, .x_drawable = (uint32_t)handle, .resizable = true});
}

/* It may be on a new connection, where the ids of an old one's windows come again. */
void drawable_after_create_context(struct tracer_thread *thread)
{
    (void)thread;
    drawable_table_expire();
}

static void refresh_glx(struct tracer_thread *thread, void *display, uint64_t handle)
{
    struct drawable drawable = drawable_table_get(TRACER_GLX, display, handle);
    if (handle && is_due(&drawable) && measure(thread, &drawable))
        record_size(thread, &drawable);
}

void drawable_before_glx_make_current(struct tracer_thread *thread, void *display, uint64_t draw,
                                      uint64_t read)
{
    refresh_glx(thread, display, draw);
    if (read != draw)
        refresh_glx(thread, display, read);
}

static bool is_new_viewport(uint64_t surface, int width, int height)
{
    if (watch.surface != surface) {
        watch.surface = surface;
        memset(watch.viewports, 0, sizeof watch.viewports);
    }
    uint64_t hash = ((uint64_t)(uint32_t)width << 32 | (uint32_t)height) * 0x9e3779b97f4a7c15U;
    uint16_t *slot = &watch.viewports[(hash >> 56) % VIEWPORT_SLOTS];
    uint16_t tag = (uint16_t)(hash >> 40) | 1;
    bool is_new = *slot != tag;
    *slot = tag;
    return is_new;
}

/* Some programs set hundreds of different viewports a frame. */
static bool may_follow_hint(void)
{
    uint64_t now = trace_monotonic_ns();
    if (now - watch.period_start_ns > PERIOD_NS) {
        watch.period_start_ns = now;
        watch.hints_followed = 0;
    }
    return tracer_settings.checksums || watch.hints_followed++ < HINTS_IN_PERIOD;
}

void drawable_before_viewport(struct tracer_thread *thread, int width, int height)
{
    if (!thread->context || !thread->draw_surface ||
        !is_new_viewport(thread->draw_surface, width, height))
        return;
    struct drawable drawable = current_drawable(thread);
    if (!drawable.resizable || (width == drawable.width && height == drawable.height) ||
        !may_follow_hint())
        return;
    if (measure(thread, &drawable)) {
        record_size(thread, &drawable);
        watch.hints_followed = 0;
    }
}

static void record_hash(struct tracer_thread *thread, const struct drawable *drawable)
{
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    uint8_t *pixels = gl_picture_read(tracer_caps(thread), drawable->width, drawable->height);
    if (pixels) {
        uint64_t hash = gl_picture_hash(pixels, drawable->width, drawable->height);
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_frame_hash, 4);
        cursor = trace_put_u32(cursor, (uint32_t)drawable->width);
        cursor = trace_put_u32(cursor, (uint32_t)drawable->height);
        trace_lane_commit_event(&thread->lane, trace_put_u64(cursor, hash), 0);
    }
    free(pixels);
    trace_lane_own_end(&thread->lane, begun);
}

/* A frame that was resized unseen is part old and part new, so it gets no hash. */
void drawable_before_swap(struct tracer_thread *thread, uint64_t handle)
{
    if (!thread->context || !handle || handle != thread->draw_surface)
        return;
    struct drawable drawable = current_drawable(thread);
    watch.resized_in_frame = is_due(&drawable) && measure(thread, &drawable);
    if (!tracer_settings.checksums)
        return;
    watch.surface = 0;
    if (!watch.resized_in_frame && handle == thread->read_surface)
        record_hash(thread, &drawable);
}

void drawable_after_swap(struct tracer_thread *thread)
{
    if (watch.resized_in_frame && thread->context) {
        struct drawable drawable = current_drawable(thread);
        record_size(thread, &drawable);
    }
    watch.resized_in_frame = false;
}
