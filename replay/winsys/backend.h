/* What GLX and EGL each supply to winsys.c. */
#ifndef REPLAY_WINSYS_BACKEND_H
#define REPLAY_WINSYS_BACKEND_H

#include <X11/Xlib.h>

#include "winsys/winsys.h"

struct winsys {
    const struct winsys_backend *backend;
    Display *x11; /* NULL when headless */
    void *egl;
    struct winsys_surface *retired; /* destroyed, but not yet closed */
};

struct winsys_surface {
    enum winsys_surface_kind kind;
    struct winsys_config config, granted;
    int width, height;
    XID native; /* the X window or pixmap */
    Colormap colormap;
    struct winsys_surface *next_retired;
    union {
        XID glx;
        void *egl;
    };
};

/* A struct winsys_context pointer is the backend's own handle. */
struct winsys_backend {
    bool (*open)(struct winsys *winsys, struct trace_error *error);
    void (*close)(struct winsys *winsys);
    winsys_function (*lookup)(const char *name);
    void *(*context_create)(struct winsys *winsys, const struct winsys_config *config,
                            const struct winsys_profile *profile, void *share);
    void (*context_destroy)(struct winsys *winsys, void *context);
    /* Is given the kind, configuration and size, and fills in the rest. */
    bool (*surface_open)(struct winsys *winsys, struct winsys_surface *surface);
    /* Also for a surface whose opening failed. */
    void (*surface_close)(struct winsys *winsys, struct winsys_surface *surface);
    bool (*make_current)(struct winsys *winsys, void *context, struct winsys_surface *draw,
                         struct winsys_surface *read);
    void (*swap)(struct winsys *winsys, struct winsys_surface *surface);
};

extern const struct winsys_backend winsys_glx_backend;
extern const struct winsys_backend winsys_egl_backend;

/* Zero for an equal configuration; to lack something costs more than to have too much. */
long winsys_config_distance(const struct winsys_config *wanted,
                            const struct winsys_config *offered);

#endif
