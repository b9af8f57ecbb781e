/* Records the framebuffer configuration of each context and surface that was made. */
#ifndef WRAPPERS_DRAWABLES_CONFIGS_H
#define WRAPPERS_DRAWABLES_CONFIGS_H

#include "thread.h"

/* Each does nothing if object is 0. Only a call that succeeded shows that its config is valid. */
void config_after_glx_visual(struct tracer_thread *thread, void *display, void *visual,
                             uint64_t object);
void config_after_glx(struct tracer_thread *thread, void *display, void *config, uint64_t object);
void config_after_egl(struct tracer_thread *thread, void *display, void *config, uint64_t object);

#endif
