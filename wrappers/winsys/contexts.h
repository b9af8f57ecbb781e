/* Hooks that follow the contexts of GLX and EGL. */
#ifndef WRAPPERS_WINSYS_CONTEXTS_H
#define WRAPPERS_WINSYS_CONTEXTS_H

#include "context.h"
#include "thread.h"

/* Each takes the call's own arguments and result, whether or not it succeeds. */
void tracer_after_create_context(struct tracer_thread *thread, enum tracer_platform platform,
                                 void *display, void *shared, void *created);
void tracer_before_destroy_context(struct tracer_thread *thread, enum tracer_platform platform,
                                   void *display, void *handle);
void tracer_after_make_current(struct tracer_thread *thread, enum tracer_platform platform,
                               void *display, uint64_t draw, uint64_t read, void *handle,
                               bool succeeded);

#endif
