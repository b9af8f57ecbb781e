/*
 * The program's GL contexts and their share groups, over GLX and EGL alike.
 *
 * A context is touched only by the thread where it is current. A share group may be in use on
 * several threads at once, so each member guards itself.
 */
#ifndef WRAPPERS_CONTEXT_H
#define WRAPPERS_CONTEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "capture/state.h"
#include "drawables/state.h"
#include "foreign/state.h"
#include "gl/caps.h"
#include "shadow/state.h"
#include "timing/state.h"

struct tracer_thread;

enum tracer_platform {
    TRACER_GLX,
    TRACER_EGL
};

struct tracer_share_group {
    unsigned context_count;

    struct shadow_group shadow;
    struct capture_group capture;
    struct foreign_group foreign;
};

struct tracer_context {
    enum tracer_platform platform;
    void *display;   /* a Display pointer or an EGLDisplay */
    void *handle;    /* a GLXContext or an EGLContext */
    uint32_t number; /* counts from 0 */
    struct tracer_share_group *group;

    struct tracer_context *next;
    bool current;
    bool used;
    _Atomic bool doomed; /* destroyed, but still current */

    /* Each part makes and frees its own member, in its callbacks; see part.h. */
    struct gl_caps caps;
    struct timing_context timing;
    struct markers_context *markers;
    struct gl_ledger *ledger; /* only in the full mode */
    struct present_context present;

    struct capture_context capture;
    struct shadow_context shadow;
};

/* shared is the handle of a context, or NULL. */
void tracer_context_created(enum tracer_platform platform, void *display, void *handle,
                            void *shared);
/* A NULL handle stands for every context of the display. A current one lives until released. */
void tracer_context_destroying(struct tracer_thread *thread, enum tracer_platform platform,
                               void *display, void *handle);

/* Before a call that makes a context current, and after it has succeeded.
 * A NULL handle is no context. */
void tracer_context_switching(struct tracer_thread *thread, enum tracer_platform platform,
                              void *handle);
void tracer_context_switched(struct tracer_thread *thread, enum tracer_platform platform,
                             void *display, void *handle);

/* Has the parts finish with the current context, if there is one: this may be their last chance. */
void tracer_context_settle(struct tracer_thread *thread);
/* The thread's context stopped being current without a call: the thread or the display is gone. */
void tracer_context_left_behind(struct tracer_thread *thread);
/* In the child of a fork. */
void tracer_context_forked(void);
/* At the start of a recording. */
void tracer_context_note_inherited(void);

#endif
