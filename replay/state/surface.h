/* The trace's windows, pbuffers and pixmaps. Each is made when it is first current. */
#ifndef REPLAY_STATE_SURFACE_H
#define REPLAY_STATE_SURFACE_H

#include "state/context.h"

struct replay_surface {
    struct replay_origin origin;
    enum winsys_surface_kind kind;
    bool declared;      /* a call made it; otherwise it is a plain X window */
    bool size_recorded; /* otherwise it grows to fit the viewports */
    bool fitted;        /* to a first viewport */
    bool resized;       /* since a snapshot last began on it */
    int width, height;
    unsigned references; /* its handle, and each use by a thread */
    struct winsys *winsys;
    struct winsys_surface *real;
};

/* A handle of 0 is a call that failed. A size of 0 is not known. */
void replay_surface_create(struct replay *replay, enum winsys_platform platform, uint64_t handle,
                           enum winsys_surface_kind kind, int width, int height);
/* One that is current lives until it is released. */
void replay_surface_destroy(struct replay *replay, uint64_t handle);
void replay_surface_unreference(struct replay_surface *surface);

/* With a reference for the caller, and ready for use with the context. NULL on failure. */
struct replay_surface *replay_surface_acquire(struct replay *replay, uint64_t handle,
                                              const struct replay_context *context);

/* Hooks. */
void replay_on_drawable(struct replay *replay, uint64_t handle, int width, int height);
void replay_on_setup(struct replay *replay);
bool replay_on_viewport(struct replay *replay, GLint x, GLint y, GLsizei width, GLsizei height);

#endif
