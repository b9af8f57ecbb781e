#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <limits.h>

#include "winsys/x11.h"

enum {
    MAX_CONFIGS = 2048,
    MAX_CONTEXT_ATTRIBUTES = 16
};

static EGLint attribute(EGLDisplay display, EGLConfig config, EGLint name)
{
    EGLint value = 0;
    eglGetConfigAttrib(display, config, name, &value);
    return value;
}

static bool has_extension(EGLDisplay display, const char *name)
{
    return winsys_lists(eglQueryString(display, EGL_EXTENSIONS), name);
}

/* Double buffering and sRGB belong to an EGL surface, so they are given as wanted. */
static struct winsys_config describe(EGLDisplay display, EGLConfig config,
                                     const struct winsys_config *wanted)
{
    return (struct winsys_config){.red = attribute(display, config, EGL_RED_SIZE),
                                  .green = attribute(display, config, EGL_GREEN_SIZE),
                                  .blue = attribute(display, config, EGL_BLUE_SIZE),
                                  .alpha = attribute(display, config, EGL_ALPHA_SIZE),
                                  .depth = attribute(display, config, EGL_DEPTH_SIZE),
                                  .stencil = attribute(display, config, EGL_STENCIL_SIZE),
                                  .samples = attribute(display, config, EGL_SAMPLES),
                                  .double_buffer = wanted->double_buffer,
                                  .srgb = wanted->srgb,
                                  .floating =
                                      attribute(display, config, EGL_COLOR_COMPONENT_TYPE_EXT) ==
                                      EGL_COLOR_COMPONENT_TYPE_FLOAT_EXT};
}

static EGLConfig nearest_config(EGLDisplay display, const struct winsys_config *wanted,
                                EGLint surface_bit)
{
    EGLConfig configs[MAX_CONFIGS];
    EGLint count = 0;
    eglGetConfigs(display, configs, MAX_CONFIGS, &count);
    EGLConfig best = NULL;
    long best_distance = LONG_MAX;
    for (EGLint i = 0; i < count; i++) {
        if (!(attribute(display, configs[i], EGL_SURFACE_TYPE) & surface_bit))
            continue;
        struct winsys_config offered = describe(display, configs[i], wanted);
        long distance = winsys_config_distance(wanted, &offered);
        if (distance < best_distance) {
            best = configs[i];
            best_distance = distance;
        }
    }
    return best;
}

/* Mesa has a surfaceless platform; other drivers offer their GPU as a device. */
static EGLDisplay headless_display(void)
{
    if (has_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT device;
    EGLint count = 0;
    if (!query_devices || !query_devices(1, &device, &count) || !count)
        return EGL_NO_DISPLAY;
    return eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
}

static bool egl_open(struct winsys *winsys, struct trace_error *error)
{
    EGLDisplay display = winsys->x11
                             ? eglGetPlatformDisplay(EGL_PLATFORM_X11_KHR, winsys->x11, NULL)
                             : headless_display();
    if (!eglInitialize(display, NULL, NULL))
        return trace_fail(error, "no driver starts for EGL %s (error 0x%x)",
                          winsys->x11 ? "on the X display" : "off screen", (unsigned)eglGetError());
    winsys->egl = display;
    return true;
}

static void egl_close(struct winsys *winsys)
{
    if (winsys->egl)
        eglTerminate(winsys->egl);
}

static winsys_function egl_lookup(const char *name)
{
    return eglGetProcAddress(name);
}

static EGLint *append(EGLint *cursor, EGLint name, EGLint value)
{
    cursor[0] = name;
    cursor[1] = value;
    cursor[2] = EGL_NONE;
    return cursor + 2;
}

static void list_context_attributes(const struct winsys_profile *profile, EGLint *cursor)
{
    cursor = append(cursor, EGL_CONTEXT_MAJOR_VERSION, profile->major ? profile->major : 1);
    cursor = append(cursor, EGL_CONTEXT_MINOR_VERSION, profile->minor);
    if (profile->api != WINSYS_API_ES)
        cursor =
            append(cursor, EGL_CONTEXT_OPENGL_PROFILE_MASK,
                   profile->api == WINSYS_API_CORE ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                                   : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT);
    if (profile->debug)
        cursor = append(cursor, EGL_CONTEXT_OPENGL_DEBUG, EGL_TRUE);
    if (profile->forward_compatible)
        cursor = append(cursor, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE, EGL_TRUE);
    if (profile->robust)
        cursor = append(cursor, EGL_CONTEXT_OPENGL_ROBUST_ACCESS, EGL_TRUE);
    if (profile->lose_on_reset)
        append(cursor, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET);
}

static void *egl_context_create(struct winsys *winsys, const struct winsys_config *wanted,
                                const struct winsys_profile *profile, void *share)
{
    EGLConfig config = EGL_NO_CONFIG_KHR;
    if (!has_extension(winsys->egl, "EGL_KHR_no_config_context"))
        config =
            nearest_config(winsys->egl, wanted, winsys->x11 ? EGL_WINDOW_BIT : EGL_PBUFFER_BIT);
    EGLint attributes[MAX_CONTEXT_ATTRIBUTES];
    list_context_attributes(profile, attributes);
    if (!eglBindAPI(profile->api == WINSYS_API_ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return NULL;
    return eglCreateContext(winsys->egl, config, share, attributes);
}

static void egl_context_destroy(struct winsys *winsys, void *context)
{
    eglDestroyContext(winsys->egl, context);
}

static bool egl_surface_open(struct winsys *winsys, struct winsys_surface *surface)
{
    static const EGLint bits[] = {[WINSYS_WINDOW] = EGL_WINDOW_BIT,
                                  [WINSYS_PBUFFER] = EGL_PBUFFER_BIT,
                                  [WINSYS_PIXMAP] = EGL_PIXMAP_BIT};
    EGLDisplay display = winsys->egl;
    EGLConfig config = nearest_config(display, &surface->config, bits[surface->kind]);
    if (!config)
        return false;
    EGLint attributes[7] = {EGL_NONE};
    EGLint *cursor = attributes;
    surface->granted = describe(display, config, &surface->config);
    surface->granted.double_buffer = surface->kind == WINSYS_WINDOW;
    surface->granted.srgb &= has_extension(display, "EGL_KHR_gl_colorspace");
    if (surface->granted.srgb)
        cursor = append(cursor, EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_SRGB);
    if (surface->kind == WINSYS_PBUFFER) {
        append(append(cursor, EGL_WIDTH, surface->width), EGL_HEIGHT, surface->height);
        surface->egl = eglCreatePbufferSurface(display, config, attributes);
    } else if (x11_native_create(winsys->x11, surface,
                                 (VisualID)attribute(display, config, EGL_NATIVE_VISUAL_ID))) {
        surface->egl = surface->kind == WINSYS_WINDOW
                           ? eglCreateWindowSurface(display, config, surface->native, attributes)
                           : eglCreatePixmapSurface(display, config, surface->native, attributes);
    }
    return surface->egl != EGL_NO_SURFACE;
}

static void egl_surface_close(struct winsys *winsys, struct winsys_surface *surface)
{
    if (surface->egl)
        eglDestroySurface(winsys->egl, surface->egl);
}

static bool egl_make_current(struct winsys *winsys, void *context, struct winsys_surface *draw,
                             struct winsys_surface *read)
{
    if (!eglMakeCurrent(winsys->egl, draw ? draw->egl : EGL_NO_SURFACE,
                        read ? read->egl : EGL_NO_SURFACE, context))
        return false;
    if (draw && draw->kind == WINSYS_WINDOW)
        eglSwapInterval(winsys->egl, 0);
    return true;
}

static void egl_swap(struct winsys *winsys, struct winsys_surface *surface)
{
    eglSwapBuffers(winsys->egl, surface->egl);
}

void *winsys_image_create(struct winsys *winsys, struct winsys_context *context, unsigned target,
                          unsigned name, int level, int layer)
{
    const EGLAttrib attributes[] = {EGL_IMAGE_PRESERVED,
                                    EGL_TRUE,
                                    EGL_GL_TEXTURE_LEVEL,
                                    level,
                                    EGL_GL_TEXTURE_ZOFFSET,
                                    layer,
                                    EGL_NONE};
    if (!winsys->egl)
        return NULL;
    return eglCreateImage(winsys->egl, context, target, (EGLClientBuffer)(uintptr_t)name,
                          attributes);
}

void winsys_image_destroy(struct winsys *winsys, void *image)
{
    eglDestroyImage(winsys->egl, image);
}

const struct winsys_backend winsys_egl_backend = {
    .open = egl_open,
    .close = egl_close,
    .lookup = egl_lookup,
    .context_create = egl_context_create,
    .context_destroy = egl_context_destroy,
    .surface_open = egl_surface_open,
    .surface_close = egl_surface_close,
    .make_current = egl_make_current,
    .swap = egl_swap,
};
