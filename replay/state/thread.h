/* The trace's threads, and what is current on each. */
#ifndef REPLAY_STATE_THREAD_H
#define REPLAY_STATE_THREAD_H

#include "state/surface.h"

struct replay_thread {
    uint32_t number;
    struct replay_worker *worker; /* NULL while it needs none */
    struct replay_context *context;
    struct replay_surface *draw, *read;
    bool bound;            /* the driver has these current */
    bool stale;            /* they must be made current again before its next call */
    bool egl_desktop;      /* the API that eglBindAPI chose */
    bool shows_front;      /* the frame that its next call ends is in the front buffer */
    bool hash_is_needless; /* the whole picture of its frame was compared */
    struct map null_texts; /* the indices of those in its next call */
    char font[256];        /* for the glXUseXFont that follows */
};

/* NULL if memory ran out. */
struct replay_thread *replay_thread_obtain(struct replay *replay, uint32_t number);
/* Makes it the running one. Call it on the thread's worker. */
void replay_thread_enter(struct replay *replay, struct replay_thread *thread);
/* The surface has a new size, which the driver must learn wherever it is current. */
void replay_thread_surface_changed(struct replay *replay, const struct replay_surface *surface);

/* These act on the running thread. The handles are recorded ones, and 0 is none. */
void replay_thread_make_current(struct replay *replay, enum winsys_platform platform,
                                uint64_t handle, uint64_t draw, uint64_t read);
void replay_thread_release(struct replay *replay);
/* Fetches the last GPU times of a context that is current nowhere. */
void replay_thread_drain_timer(struct replay *replay, const struct replay_context *context);

#endif
