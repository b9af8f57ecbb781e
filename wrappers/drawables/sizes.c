#include "drawables/sizes.h"

#include "drawables/checksums.h"
#include "drawables/egl_displays.h"
#include "drawables/x_windows.h"
#include "settings.h"
#include "values.h"

/* Some programs set hundreds of different viewports a frame. */
#define HINTS_IN_FRAME 8

static _Thread_local struct {
    /* The viewport sizes that have been followed in this frame. */
    uint64_t hints[HINTS_IN_FRAME];
    unsigned hint_count;
    bool resized_in_frame;
} watch __attribute__((tls_model("initial-exec")));

/* A hash must not rest on a report that is still on its way, so with checksums it is asked for. */
static bool find_size(const struct drawable *drawable, int *width, int *height)
{
    if (drawable->x_display)
        return (drawable->kind == DRAWABLE_WINDOW && !tracer_settings.checksums
                    ? x_window_size
                    : x_drawable_ask_size)(drawable->x_display, drawable->x_drawable, width,
                                           height);
    gl_pfn_eglQuerySurface ask = drawable->platform == TRACER_EGL ? GL_REAL(eglQuerySurface) : NULL;
    EGLSurface surface = (EGLSurface)(uintptr_t)drawable->handle;
    return ask && ask(drawable->display, surface, EGL_WIDTH, width) &&
           ask(drawable->display, surface, EGL_HEIGHT, height);
}

/* Returns whether the size has changed. */
static bool measure(struct tracer_thread *thread, struct drawable *drawable)
{
    if (!drawable->handle || (drawable->kind != DRAWABLE_WINDOW && drawable->width))
        return false;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    int width, height;
    bool changed = find_size(drawable, &width, &height) &&
                   (width != drawable->width || height != drawable->height);
    if (changed) {
        drawable->width = width;
        drawable->height = height;
        drawable_table_put(drawable);
    }
    trace_lane_own_end(&thread->lane, begun);
    return changed;
}

static void record_size(struct tracer_thread *thread, const struct drawable *drawable)
{
    uint32_t *cursor = tracer_event_begin(thread, GL_ID_drawable, 4);
    cursor = trace_put_u64(cursor, drawable->handle);
    cursor = trace_put_u32(cursor, (uint32_t)drawable->width);
    cursor = trace_put_u32(cursor, (uint32_t)drawable->height);
    trace_lane_commit_event(&thread->lane, cursor, 0);
}

static void refresh(struct tracer_thread *thread, struct drawable drawable)
{
    if (measure(thread, &drawable))
        record_size(thread, &drawable);
}

void drawable_after_create(struct tracer_thread *thread, enum tracer_platform platform,
                           void *display, uint64_t handle, uint64_t native, enum drawable_kind kind)
{
    if (!handle)
        return;
    struct drawable drawable = {.platform = platform,
                                .display = display,
                                .handle = handle,
                                .kind = kind,
                                .x_drawable = (uint32_t)native};
    if (native)
        drawable.x_display = platform == TRACER_GLX ? display : egl_display_native(display);
    drawable_table_put(&drawable);
    if (thread->capturing)
        refresh(thread, drawable);
}

void drawable_after_create_platform_window(struct tracer_thread *thread, void *display,
                                           uint64_t handle, const void *native)
{
    uint64_t window = handle && egl_display_native(display) ? *(const unsigned long *)native : 0;
    drawable_after_create(thread, TRACER_EGL, display, handle, window, DRAWABLE_WINDOW);
}

void drawable_before_destroy(struct tracer_thread *thread, uint64_t handle)
{
    /* One that is current lives on. */
    if (handle != thread->draw_surface && handle != thread->read_surface)
        drawable_table_remove(handle);
}

void drawable_before_glx_make_current(struct tracer_thread *thread, void *display, uint64_t draw,
                                      uint64_t read)
{
    refresh(thread, drawable_table_get(TRACER_GLX, display, draw));
    if (read != draw)
        refresh(thread, drawable_table_get(TRACER_GLX, display, read));
}

void drawable_before_first_draw(struct tracer_thread *thread)
{
    refresh(thread, drawable_current(thread));
}

static bool is_new_hint(int width, int height)
{
    uint64_t hint = (uint64_t)(uint32_t)width << 32 | (uint32_t)height;
    for (unsigned i = 0; i < watch.hint_count; i++)
        if (watch.hints[i] == hint)
            return false;
    if (watch.hint_count == HINTS_IN_FRAME)
        return tracer_settings.checksums;
    watch.hints[watch.hint_count++] = hint;
    return true;
}

void drawable_before_viewport(struct tracer_thread *thread, int width, int height)
{
    if (!thread->context || !thread->draw_surface || !is_new_hint(width, height))
        return;
    struct drawable drawable = drawable_current(thread);
    if ((width == drawable.width && height == drawable.height) || !measure(thread, &drawable))
        return;
    record_size(thread, &drawable);
    watch.hint_count = 0;
}

/* A frame that was resized while it was drawn is part old and part new, so it gets no hash. */
void drawable_before_present(struct tracer_thread *thread, uint64_t handle, bool from_front)
{
    watch.hint_count = 0;
    if (!handle || handle != thread->draw_surface)
        return;
    struct drawable drawable = drawable_current(thread);
    watch.resized_in_frame = measure(thread, &drawable);
    if (from_front)
        trace_lane_commit_event(&thread->lane, tracer_event_begin(thread, GL_ID_front_buffer, 0),
                                0);
    if (tracer_settings.checksums && !watch.resized_in_frame && handle == thread->read_surface)
        checksum_before_present(thread, &drawable, from_front);
}

void drawable_after_present(struct tracer_thread *thread)
{
    if (watch.resized_in_frame && thread->context) {
        struct drawable drawable = drawable_current(thread);
        record_size(thread, &drawable);
    }
    watch.resized_in_frame = false;
}
