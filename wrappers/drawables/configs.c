#include "drawables/configs.h"

#include "gl/entry.h"

/* The values of @config, after the object. */
enum field {
    RED,
    GREEN,
    BLUE,
    ALPHA,
    DEPTH,
    STENCIL,
    ACCUM,
    SAMPLES,
    DOUBLE_BUFFER,
    STEREO,
    SRGB,
    FLOATING,
    FIELD_COUNT
};

static const int glx_attributes[FLOATING] = {
    [RED] = GLX_RED_SIZE,
    [GREEN] = GLX_GREEN_SIZE,
    [BLUE] = GLX_BLUE_SIZE,
    [ALPHA] = GLX_ALPHA_SIZE,
    [DEPTH] = GLX_DEPTH_SIZE,
    [STENCIL] = GLX_STENCIL_SIZE,
    [ACCUM] = GLX_ACCUM_RED_SIZE,
    [SAMPLES] = GLX_SAMPLES,
    [DOUBLE_BUFFER] = GLX_DOUBLEBUFFER,
    [STEREO] = GLX_STEREO,
    [SRGB] = GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB,
};

static const int egl_attributes[FIELD_COUNT] = {
    [RED] = EGL_RED_SIZE,     [GREEN] = EGL_GREEN_SIZE, [BLUE] = EGL_BLUE_SIZE,
    [ALPHA] = EGL_ALPHA_SIZE, [DEPTH] = EGL_DEPTH_SIZE, [STENCIL] = EGL_STENCIL_SIZE,
    [SAMPLES] = EGL_SAMPLES,
};

static void record(struct tracer_thread *thread, uint64_t object, const int *values)
{
    uint32_t *cursor = tracer_event_begin(thread, GL_ID_config, 2 + FIELD_COUNT);
    cursor = trace_put_u64(cursor, object);
    for (size_t field = 0; field < FIELD_COUNT; field++)
        cursor = trace_put_u32(cursor, (uint32_t)values[field]);
    trace_lane_commit_event(&thread->lane, cursor, 0);
}

void config_after_glx_visual(struct tracer_thread *thread, void *display, void *visual,
                             uint64_t object)
{
    if (!object || !visual || !GL_REAL(glXGetConfig))
        return;
    int values[FIELD_COUNT] = {0};
    for (size_t field = 0; field < FLOATING; field++)
        GL_REAL(glXGetConfig)(display, visual, glx_attributes[field], &values[field]);
    record(thread, object, values);
}

void config_after_glx(struct tracer_thread *thread, void *display, void *config, uint64_t object)
{
    gl_pfn_glXGetFBConfigAttrib ask = GL_REAL(glXGetFBConfigAttrib);
    if (!object || !config || !ask)
        return;
    int values[FIELD_COUNT] = {0};
    for (size_t field = 0; field < FLOATING; field++)
        ask(display, config, glx_attributes[field], &values[field]);
    ask(display, config, GLX_RENDER_TYPE, &values[FLOATING]);
    values[FLOATING] = !(values[FLOATING] & (GLX_RGBA_BIT | GLX_COLOR_INDEX_BIT));
    record(thread, object, values);
}

void config_after_egl(struct tracer_thread *thread, void *display, void *config, uint64_t object)
{
    if (!object || !config || !GL_REAL(eglGetConfigAttrib))
        return;
    int values[FIELD_COUNT] = {[DOUBLE_BUFFER] = true};
    for (size_t field = 0; field < FIELD_COUNT; field++)
        if (egl_attributes[field])
            GL_REAL(eglGetConfigAttrib)(display, config, egl_attributes[field], &values[field]);
    /* To ask outright would leave an error where the extension is missing. */
    values[FLOATING] = values[RED] >= 16;
    record(thread, object, values);
}
