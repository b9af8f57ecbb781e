#include "winsys/backend.h"

#include <stdlib.h>
#include <string.h>

#include "winsys/x11.h"

struct winsys *winsys_open(enum winsys_platform platform, struct trace_error *error)
{
    struct winsys *winsys = calloc(1, sizeof *winsys);
    if (!winsys) {
        trace_fail(error, "out of memory");
        return NULL;
    }
    winsys->backend = platform == WINSYS_GLX ? &winsys_glx_backend : &winsys_egl_backend;
    if (platform != WINSYS_HEADLESS)
        winsys->x11 = x11_open(error);
    if ((winsys->x11 || platform == WINSYS_HEADLESS) && winsys->backend->open(winsys, error))
        return winsys;
    winsys_close(winsys);
    return NULL;
}

static void close_surface(struct winsys *winsys, struct winsys_surface *surface)
{
    winsys->backend->surface_close(winsys, surface);
    x11_native_destroy(winsys->x11, surface);
    free(surface);
}

static void close_retired(struct winsys *winsys)
{
    for (struct winsys_surface *surface; (surface = winsys->retired);) {
        winsys->retired = surface->next_retired;
        close_surface(winsys, surface);
    }
}

void winsys_close(struct winsys *winsys)
{
    close_retired(winsys);
    if (winsys->backend->close)
        winsys->backend->close(winsys);
    if (winsys->x11)
        XCloseDisplay(winsys->x11);
    free(winsys);
}

winsys_function winsys_lookup(const struct winsys *winsys, const char *name)
{
    return winsys->backend->lookup(name);
}

struct winsys_context *winsys_context_create(struct winsys *winsys,
                                             const struct winsys_config *config,
                                             const struct winsys_profile *profile,
                                             struct winsys_context *share)
{
    return winsys->backend->context_create(winsys, config, profile, share);
}

void winsys_context_destroy(struct winsys *winsys, struct winsys_context *context)
{
    winsys->backend->context_destroy(winsys, context);
}

static bool size_is_valid(int width, int height)
{
    return width >= 1 && height >= 1 && width <= WINSYS_MAX_SIDE && height <= WINSYS_MAX_SIDE;
}

struct winsys_surface *winsys_surface_create(struct winsys *winsys,
                                             const struct winsys_config *config,
                                             enum winsys_surface_kind kind, int width, int height)
{
    struct winsys_surface *surface = size_is_valid(width, height) ? malloc(sizeof *surface) : NULL;
    if (!surface)
        return NULL;
    *surface = (struct winsys_surface){.kind = winsys->x11 ? kind : WINSYS_PBUFFER,
                                       .config = *config,
                                       .width = width,
                                       .height = height};
    if (winsys->backend->surface_open(winsys, surface))
        return surface;
    close_surface(winsys, surface);
    return NULL;
}

/*
 * A context of Mesa's lets go of a surface's buffers when it is next made current, and only if no
 * other surface has taken the old one's address by then. So the closing waits for a context.
 */
void winsys_surface_destroy(struct winsys *winsys, struct winsys_surface *surface)
{
    if (surface->kind == WINSYS_WINDOW)
        XUnmapWindow(winsys->x11, surface->native);
    surface->next_retired = winsys->retired;
    winsys->retired = surface;
}

const struct winsys_config *winsys_surface_config(const struct winsys_surface *surface)
{
    return &surface->granted;
}

bool winsys_surface_resize(struct winsys *winsys, struct winsys_surface *surface, int width,
                           int height)
{
    if (!size_is_valid(width, height))
        return false;
    if (surface->kind == WINSYS_WINDOW) {
        surface->width = width;
        surface->height = height;
        return x11_window_resize(winsys->x11, surface);
    }
    struct winsys_surface *fresh =
        winsys_surface_create(winsys, &surface->config, surface->kind, width, height);
    if (!fresh)
        return false;
    struct winsys_surface old = *surface;
    *surface = *fresh;
    *fresh = old;
    winsys_surface_destroy(winsys, fresh);
    return true;
}

void winsys_surface_uncover(struct winsys *winsys, struct winsys_surface *surface)
{
    if (surface->kind == WINSYS_WINDOW)
        x11_window_uncover(winsys->x11, surface);
}

bool winsys_make_current(struct winsys *winsys, struct winsys_context *context,
                         struct winsys_surface *draw, struct winsys_surface *read)
{
    const struct winsys_backend *backend = winsys->backend;
    if (!backend->make_current(winsys, context, draw, read))
        return false;
    if (!context || !winsys->retired)
        return true;
    close_retired(winsys);
    backend->make_current(winsys, NULL, NULL, NULL);
    return backend->make_current(winsys, context, draw, read);
}

void winsys_swap(struct winsys *winsys, struct winsys_surface *surface)
{
    winsys->backend->swap(winsys, surface);
    if (surface->kind != WINSYS_WINDOW)
        winsys_lookup(winsys, "glFinish")();
}

static long size_distance(int wanted, int offered, long weight)
{
    long excess = (long)offered - wanted;
    return weight * (excess < 0 ? -8 * excess : excess);
}

long winsys_config_distance(const struct winsys_config *wanted, const struct winsys_config *offered)
{
    return size_distance(wanted->floating, offered->floating, 5000) +
           size_distance(wanted->double_buffer, offered->double_buffer, 2000) +
           size_distance(wanted->samples, offered->samples, 250) +
           size_distance(wanted->red, offered->red, 100) +
           size_distance(wanted->green, offered->green, 100) +
           size_distance(wanted->blue, offered->blue, 100) +
           size_distance(wanted->stereo, offered->stereo, 100) +
           size_distance(wanted->srgb, offered->srgb, 20) +
           size_distance(wanted->alpha, offered->alpha, 10) +
           size_distance(wanted->stencil, offered->stencil, 10) +
           size_distance(wanted->depth, offered->depth, 4) +
           size_distance(wanted->accum, offered->accum, 1);
}

bool winsys_lists(const char *names, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = names; at && (at = strstr(at, name)); at += length)
        if ((at == names || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}
