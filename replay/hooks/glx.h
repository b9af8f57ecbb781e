/* GLX calls, and the events that go with calls of GLX and EGL alike. */
#ifndef REPLAY_HOOKS_GLX_H
#define REPLAY_HOOKS_GLX_H

#include "hooks/attribute_list.h"
#include "state/thread.h"

void replay_on_config(struct replay *replay, uint64_t object, struct winsys_config config);

void replay_glx_choose_visual(struct replay *replay, struct replay_data list, uint64_t result);
void replay_glx_choose_config(struct replay *replay, struct replay_attribute_list list);
void replay_glx_create_context(struct replay *replay, uint64_t handle, uint64_t share,
                               struct replay_attribute_list list);
void replay_glx_make_current(struct replay *replay, bool succeeded, uint64_t context, uint64_t draw,
                             uint64_t read);
void replay_glx_create_pbuffer(struct replay *replay, uint64_t handle,
                               struct replay_attribute_list list);
void replay_glx_copy_context(struct replay *replay);
void replay_on_font(struct replay *replay, struct replay_data name);
void replay_glx_use_font(struct replay *replay, int first, int count, int list);

#endif
