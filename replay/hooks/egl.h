/* EGL calls. Handles are the recorded ones. */
#ifndef REPLAY_HOOKS_EGL_H
#define REPLAY_HOOKS_EGL_H

#include "hooks/attribute_list.h"
#include "state/thread.h"

void replay_egl_bind_api(struct replay *replay, bool succeeded, EGLenum api);
void replay_egl_choose_config(struct replay *replay, struct replay_attribute_list list);
void replay_egl_create_context(struct replay *replay, uint64_t handle, uint64_t share,
                               struct replay_attribute_list list);
void replay_egl_create_surface(struct replay *replay, uint64_t handle,
                               enum winsys_surface_kind kind, struct replay_attribute_list list);
void replay_egl_make_current(struct replay *replay, bool succeeded, uint64_t context, uint64_t draw,
                             uint64_t read);
void replay_egl_release_thread(struct replay *replay);

/* The pbuffer is copied to the texture, which any driver can do. */
void replay_egl_bind_texture(struct replay *replay, bool succeeded, uint64_t handle);
void replay_egl_create_image(struct replay *replay, uint64_t handle, uint64_t context,
                             EGLenum target, uint64_t name, struct replay_attribute_list list);
void replay_egl_destroy_image(struct replay *replay, uint64_t handle);

/* An EGL fence is replayed as a GL one, so that it needs no extension of EGL. */
void replay_egl_create_sync(struct replay *replay, uint64_t handle);
void replay_egl_wait_sync(struct replay *replay, uint64_t handle, int32_t status);
void replay_egl_destroy_sync(struct replay *replay, uint64_t handle);

/* Destroys the images that are left. */
void replay_egl_forget_all(struct replay *replay);

#endif
