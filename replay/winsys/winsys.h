/*
 * Contexts and surfaces over GLX, EGL on X11, or EGL with no display server. Swaps never wait for
 * the monitor. Functions may be called from any thread, one at a time.
 */
#ifndef REPLAY_WINSYS_H
#define REPLAY_WINSYS_H

#include <stdbool.h>

#include "trace/error.h"

#define WINSYS_MAX_SIDE 16384

enum winsys_platform {
    WINSYS_GLX,
    WINSYS_EGL,
    WINSYS_HEADLESS, /* every surface is a pbuffer */
    WINSYS_PLATFORM_COUNT
};

/* What is asked for: the driver's nearest configuration is used. Sizes are in bits. */
struct winsys_config {
    int red, green, blue, alpha, depth, stencil, accum, samples;
    bool double_buffer, stereo, srgb, floating;
};

#define WINSYS_DEFAULT_CONFIG                                                                      \
    ((struct winsys_config){.red = 8,                                                              \
                            .green = 8,                                                            \
                            .blue = 8,                                                             \
                            .alpha = 8,                                                            \
                            .depth = 24,                                                           \
                            .stencil = 8,                                                          \
                            .double_buffer = true})

enum winsys_api {
    WINSYS_API_COMPATIBILITY,
    WINSYS_API_CORE,
    WINSYS_API_ES
};

/* All zeros asks for the driver's usual desktop context. */
struct winsys_profile {
    enum winsys_api api;
    int major, minor;
    bool debug, forward_compatible, robust, lose_on_reset;
    bool for_pbuffer; /* otherwise it must suit a window, for which there are fewer configs */
};

static inline bool winsys_has_profiles(const struct winsys_profile *profile)
{
    return profile->major > 3 || (profile->major == 3 && profile->minor >= 2);
}

enum winsys_surface_kind {
    WINSYS_WINDOW,
    WINSYS_PBUFFER,
    WINSYS_PIXMAP
};

struct winsys;
struct winsys_context;
struct winsys_surface;

typedef void (*winsys_function)(void);

/* NULL if the display or the driver cannot be reached. */
struct winsys *winsys_open(enum winsys_platform platform, struct trace_error *error);
/* Its contexts and surfaces must have been destroyed. */
void winsys_close(struct winsys *winsys);
/* A result other than NULL does not mean that the driver has the function. */
winsys_function winsys_lookup(const struct winsys *winsys, const char *name);
/* Whether a list of names parted by spaces holds the name. The list may be NULL. */
bool winsys_lists(const char *names, const char *name);

/* NULL if the driver lacks the profile. share may be NULL. */
struct winsys_context *winsys_context_create(struct winsys *winsys,
                                             const struct winsys_config *config,
                                             const struct winsys_profile *profile,
                                             struct winsys_context *share);
void winsys_context_destroy(struct winsys *winsys, struct winsys_context *context);

/* NULL on failure, or if a side is not from 1 to WINSYS_MAX_SIDE. */
struct winsys_surface *winsys_surface_create(struct winsys *winsys,
                                             const struct winsys_config *config,
                                             enum winsys_surface_kind kind, int width, int height);
void winsys_surface_destroy(struct winsys *winsys, struct winsys_surface *surface);
/* What it has, where its creation said what was asked for. */
const struct winsys_config *winsys_surface_config(const struct winsys_surface *surface);
/* The contents may be lost. A thread that has the surface current must make it current again. */
bool winsys_surface_resize(struct winsys *winsys, struct winsys_surface *surface, int width,
                           int height);
/* A covered window is cheaper to present to, so one that is to be timed must be on top. */
void winsys_surface_uncover(struct winsys *winsys, struct winsys_surface *surface);

/* For the calling thread. A NULL context releases; NULL surfaces bind a context without any. */
bool winsys_make_current(struct winsys *winsys, struct winsys_context *context,
                         struct winsys_surface *draw, struct winsys_surface *read);
/* Where there is no window to present to, it waits for the current context's work. */
void winsys_swap(struct winsys *winsys, struct winsys_surface *surface);
/* As glXCopySubBufferMESA. False where there is no such thing. */
bool winsys_copy_to_front(struct winsys *winsys, struct winsys_surface *surface, int x, int y,
                          int width, int height);

/* An EGLImage of the context's texture or renderbuffer; NULL on failure, and under GLX. */
void *winsys_image_create(struct winsys *winsys, struct winsys_context *context, unsigned target,
                          unsigned name, int level, int layer);
void winsys_image_destroy(struct winsys *winsys, void *image);

/* As glXUseXFont. False if there is no such font, and under EGL. */
bool winsys_use_font(struct winsys *winsys, const char *name, int first, int count, int list);

#endif
