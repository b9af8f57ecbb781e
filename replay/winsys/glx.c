#include <GL/glx.h>
#include <limits.h>

#include "winsys/x11.h"

static int attribute(Display *display, GLXFBConfig config, int name)
{
    int value = 0;
    glXGetFBConfigAttrib(display, config, name, &value);
    return value;
}

static struct winsys_config describe(Display *display, GLXFBConfig config)
{
    return (struct winsys_config){
        .red = attribute(display, config, GLX_RED_SIZE),
        .green = attribute(display, config, GLX_GREEN_SIZE),
        .blue = attribute(display, config, GLX_BLUE_SIZE),
        .alpha = attribute(display, config, GLX_ALPHA_SIZE),
        .depth = attribute(display, config, GLX_DEPTH_SIZE),
        .stencil = attribute(display, config, GLX_STENCIL_SIZE),
        .accum = attribute(display, config, GLX_ACCUM_RED_SIZE),
        .samples = attribute(display, config, GLX_SAMPLES),
        .double_buffer = attribute(display, config, GLX_DOUBLEBUFFER),
        .stereo = attribute(display, config, GLX_STEREO),
        .srgb = attribute(display, config, GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB),
        .floating = !(attribute(display, config, GLX_RENDER_TYPE) & GLX_RGBA_BIT)};
}

static int drawable_bits_of(Display *display, GLXFBConfig config)
{
    int bits = attribute(display, config, GLX_DRAWABLE_TYPE);
    if (attribute(display, config, GLX_RENDER_TYPE) == GLX_COLOR_INDEX_BIT)
        return 0;
    return attribute(display, config, GLX_VISUAL_ID) ? bits : bits & GLX_PBUFFER_BIT;
}

/* A context and its surfaces ask for the same, so among equals one with windows wins. */
static GLXFBConfig search(Display *display, const int *limits, const struct winsys_config *wanted,
                          int drawable_bits)
{
    int count = 0;
    GLXFBConfig *configs = glXChooseFBConfig(display, DefaultScreen(display), limits, &count);
    GLXFBConfig best = NULL;
    long best_distance = LONG_MAX;
    for (int i = 0; i < count && best_distance; i++) {
        int serves = drawable_bits_of(display, configs[i]);
        if (!(serves & drawable_bits))
            continue;
        struct winsys_config offered = describe(display, configs[i]);
        long distance = 2 * winsys_config_distance(wanted, &offered) + !(serves & GLX_WINDOW_BIT);
        if (distance < best_distance) {
            best = configs[i];
            best_distance = distance;
        }
    }
    if (configs)
        XFree(configs);
    return best;
}

/* A driver has hundreds and is slow to describe them, so those that lack nothing are tried first.
 */
static GLXFBConfig nearest_config(Display *display, const struct winsys_config *wanted,
                                  int drawable_bits)
{
    const int limits[][2] = {{GLX_RED_SIZE, wanted->red},
                             {GLX_ALPHA_SIZE, wanted->alpha},
                             {GLX_DEPTH_SIZE, wanted->depth},
                             {GLX_STENCIL_SIZE, wanted->stencil},
                             {GLX_ACCUM_RED_SIZE, wanted->accum},
                             {GLX_SAMPLES, wanted->samples},
                             {GLX_DOUBLEBUFFER, wanted->double_buffer},
                             {GLX_STEREO, wanted->stereo},
                             {GLX_DRAWABLE_TYPE, (int)GLX_DONT_CARE},
                             {None}};
    const int no_limits[] = {GLX_DRAWABLE_TYPE, (int)GLX_DONT_CARE, GLX_RENDER_TYPE,
                             (int)GLX_DONT_CARE, None};
    GLXFBConfig config =
        wanted->floating ? NULL : search(display, (const int *)limits, wanted, drawable_bits);
    return config ? config : search(display, no_limits, wanted, drawable_bits);
}

static bool has_extension(Display *display, const char *name)
{
    return winsys_lists(glXQueryExtensionsString(display, DefaultScreen(display)), name);
}

static bool glx_open(struct winsys *winsys, struct trace_error *error)
{
    if (!glXQueryExtension(winsys->x11, NULL, NULL))
        return trace_fail(error, "the X server has no GLX; --headless needs none");
    return true;
}

static winsys_function glx_lookup(const char *name)
{
    return glXGetProcAddressARB((const GLubyte *)name);
}

static GLXContext create_with_attributes(Display *display, GLXFBConfig config,
                                         const struct winsys_profile *profile, GLXContext share)
{
    static const int masks[] = {[WINSYS_API_COMPATIBILITY] =
                                    GLX_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB,
                                [WINSYS_API_CORE] = GLX_CONTEXT_CORE_PROFILE_BIT_ARB,
                                [WINSYS_API_ES] = GLX_CONTEXT_ES_PROFILE_BIT_EXT};
    int flags = (profile->debug ? GLX_CONTEXT_DEBUG_BIT_ARB : 0) |
                (profile->forward_compatible ? GLX_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB : 0) |
                (profile->robust ? GLX_CONTEXT_ROBUST_ACCESS_BIT_ARB : 0);
    const int attributes[] = {GLX_CONTEXT_MAJOR_VERSION_ARB,
                              profile->major ? profile->major : 1,
                              GLX_CONTEXT_MINOR_VERSION_ARB,
                              profile->minor,
                              GLX_CONTEXT_PROFILE_MASK_ARB,
                              masks[profile->api],
                              GLX_CONTEXT_FLAGS_ARB,
                              flags,
                              profile->lose_on_reset ? GLX_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB
                                                     : None,
                              GLX_LOSE_CONTEXT_ON_RESET_ARB,
                              None};
    PFNGLXCREATECONTEXTATTRIBSARBPROC create =
        (PFNGLXCREATECONTEXTATTRIBSARBPROC)glx_lookup("glXCreateContextAttribsARB");
    return create(display, config, share, True, attributes);
}

static void *glx_context_create(struct winsys *winsys, const struct winsys_config *wanted,
                                const struct winsys_profile *profile, void *share)
{
    Display *display = winsys->x11;
    /* Mesa binds a context only to surfaces of its own colour depth, and does not say so. */
    bool any_kind = profile->for_pbuffer || wanted->floating;
    GLXFBConfig config =
        nearest_config(display, wanted, GLX_WINDOW_BIT | (any_kind ? GLX_PBUFFER_BIT : 0));
    if (!config)
        return NULL;
    GLXContext context = NULL;
    if (has_extension(display, "GLX_ARB_create_context_profile"))
        context = create_with_attributes(display, config, profile, share);
    else if (profile->api == WINSYS_API_COMPATIBILITY)
        context = glXCreateNewContext(display, config, GLX_RGBA_TYPE, share, True);
    x11_failed(display);
    return context;
}

static void glx_context_destroy(struct winsys *winsys, void *context)
{
    glXDestroyContext(winsys->x11, context);
}

static bool glx_surface_open(struct winsys *winsys, struct winsys_surface *surface)
{
    static const int bits[] = {[WINSYS_WINDOW] = GLX_WINDOW_BIT,
                               [WINSYS_PBUFFER] = GLX_PBUFFER_BIT,
                               [WINSYS_PIXMAP] = GLX_PIXMAP_BIT};
    Display *display = winsys->x11;
    GLXFBConfig config = nearest_config(display, &surface->config, bits[surface->kind]);
    if (!config)
        return false;
    surface->granted = describe(display, config);
    x11_failed(display);
    if (surface->kind == WINSYS_PBUFFER) {
        const int size[] = {GLX_PBUFFER_WIDTH, surface->width, GLX_PBUFFER_HEIGHT, surface->height,
                            None};
        surface->glx = glXCreatePbuffer(display, config, size);
        return !x11_failed(display);
    }
    if (!x11_native_create(display, surface, (VisualID)attribute(display, config, GLX_VISUAL_ID)))
        return false;
    if (surface->kind == WINSYS_PIXMAP) {
        surface->glx = glXCreatePixmap(display, config, surface->native, NULL);
        return !x11_failed(display);
    }
    surface->glx = glXCreateWindow(display, config, surface->native, NULL);
    if (has_extension(display, "GLX_EXT_swap_control"))
        ((PFNGLXSWAPINTERVALEXTPROC)glx_lookup("glXSwapIntervalEXT"))(display, surface->glx, 0);
    return !x11_failed(display);
}

static void glx_surface_close(struct winsys *winsys, struct winsys_surface *surface)
{
    if (!surface->glx)
        return;
    if (surface->kind == WINSYS_WINDOW)
        glXDestroyWindow(winsys->x11, surface->glx);
    else if (surface->kind == WINSYS_PIXMAP)
        glXDestroyPixmap(winsys->x11, surface->glx);
    else
        glXDestroyPbuffer(winsys->x11, surface->glx);
}

static bool glx_make_current(struct winsys *winsys, void *context, struct winsys_surface *draw,
                             struct winsys_surface *read)
{
    return glXMakeContextCurrent(winsys->x11, draw ? draw->glx : None, read ? read->glx : None,
                                 context);
}

static void glx_swap(struct winsys *winsys, struct winsys_surface *surface)
{
    glXSwapBuffers(winsys->x11, surface->glx);
}

bool winsys_copy_to_front(struct winsys *winsys, struct winsys_surface *surface, int x, int y,
                          int width, int height)
{
    if (winsys->backend != &winsys_glx_backend ||
        !has_extension(winsys->x11, "GLX_MESA_copy_sub_buffer"))
        return false;
    ((PFNGLXCOPYSUBBUFFERMESAPROC)glx_lookup("glXCopySubBufferMESA"))(winsys->x11, surface->glx, x,
                                                                      y, width, height);
    return true;
}

bool winsys_use_font(struct winsys *winsys, const char *name, int first, int count, int list)
{
    XFontStruct *font =
        winsys->backend == &winsys_glx_backend && *name ? XLoadQueryFont(winsys->x11, name) : NULL;
    if (!font)
        return false;
    glXUseXFont(font->fid, first, count, list);
    XFreeFont(winsys->x11, font);
    return true;
}

const struct winsys_backend winsys_glx_backend = {
    .open = glx_open,
    .lookup = glx_lookup,
    .context_create = glx_context_create,
    .context_destroy = glx_context_destroy,
    .surface_open = glx_surface_open,
    .surface_close = glx_surface_close,
    .make_current = glx_make_current,
    .swap = glx_swap,
};
