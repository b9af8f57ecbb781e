#include "hooks/egl.h"

#include "gl/state.h"
#include "hooks/foreign.h"
#include "hooks/waits.h"
#include "state/features.h"
#include "state/handles.h"

void replay_egl_bind_api(struct replay *replay, bool succeeded, EGLenum api)
{
    if (succeeded)
        replay->thread->egl_desktop = api == EGL_OPENGL_API;
}

void replay_egl_choose_config(struct replay *replay, struct replay_attribute_list list)
{
    int samples = replay_attribute(list, EGL_SAMPLES, 0);
    replay->chosen_config = WINSYS_DEFAULT_CONFIG;
    replay->chosen_config.samples = samples > 0 ? samples : 0;
}

void replay_egl_create_context(struct replay *replay, uint64_t handle, uint64_t share,
                               struct replay_attribute_list list)
{
    int flags = replay_attribute(list, EGL_CONTEXT_FLAGS_KHR, 0);
    int mask = replay_attribute(list, EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT);
    int on_reset = replay_attribute(
        list, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
        replay_attribute(list, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT, 0));
    struct winsys_profile profile = {
        .major = replay_attribute(list, EGL_CONTEXT_MAJOR_VERSION, 1),
        .minor = replay_attribute(list, EGL_CONTEXT_MINOR_VERSION, 0),
        .debug = replay_attribute(list, EGL_CONTEXT_OPENGL_DEBUG,
                                  flags & EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR),
        .forward_compatible =
            replay_attribute(list, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE,
                             flags & EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR),
        .robust = replay_attribute(list, EGL_CONTEXT_OPENGL_ROBUST_ACCESS,
                                   flags & EGL_CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR) ||
                  replay_attribute(list, EGL_CONTEXT_OPENGL_ROBUST_ACCESS_EXT, 0),
        .lose_on_reset = on_reset == EGL_LOSE_CONTEXT_ON_RESET};
    if (!replay->thread->egl_desktop)
        profile.api = WINSYS_API_ES;
    else if (mask & EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT && winsys_has_profiles(&profile))
        profile.api = WINSYS_API_CORE;
    replay_context_create(replay, WINSYS_EGL, handle, share, &profile);
}

void replay_egl_create_surface(struct replay *replay, uint64_t handle,
                               enum winsys_surface_kind kind, struct replay_attribute_list list)
{
    replay_surface_create(replay, WINSYS_EGL, handle, kind, replay_attribute(list, EGL_WIDTH, 0),
                          replay_attribute(list, EGL_HEIGHT, 0));
    struct replay_surface *surface = handle_find(&replay->surfaces, handle);
    if (surface)
        surface->origin.config.srgb =
            replay_attribute(list, EGL_GL_COLORSPACE, 0) == EGL_GL_COLORSPACE_SRGB;
}

void replay_egl_make_current(struct replay *replay, bool succeeded, uint64_t context, uint64_t draw,
                             uint64_t read)
{
    if (succeeded)
        replay_thread_make_current(replay, WINSYS_EGL, context, draw, read);
}

void replay_egl_release_thread(struct replay *replay)
{
    replay_thread_make_current(replay, WINSYS_EGL, 0, 0, 0);
    replay->thread->egl_desktop = false;
}

static void copy_to_texture(const struct gl_caps *caps, const struct replay_surface *surface)
{
    GLenum target = caps->read_framebuffer ? GL_READ_FRAMEBUFFER : GL_FRAMEBUFFER;
    GLenum binding = caps->read_framebuffer ? GL_READ_FRAMEBUFFER_BINDING : GL_FRAMEBUFFER_BINDING;
    GLuint framebuffer = caps->framebuffer_objects ? (GLuint)gl_state_integer(binding) : 0;
    GLenum format = surface->origin.config.alpha ? GL_RGBA : GL_RGB;
    if (framebuffer)
        GL_REAL(glBindFramebuffer)(target, 0);
    GL_REAL(glCopyTexImage2D)(GL_TEXTURE_2D, 0, format, 0, 0, surface->width, surface->height, 0);
    if (framebuffer)
        GL_REAL(glBindFramebuffer)(target, framebuffer);
}

void replay_egl_bind_texture(struct replay *replay, bool succeeded, uint64_t handle)
{
    const struct replay_context *context = replay->context;
    struct replay_surface *surface =
        succeeded && context ? replay_surface_acquire(replay, handle, context) : NULL;
    if (!surface)
        return;
    if (winsys_make_current(context->winsys, context->real, surface->real, surface->real))
        copy_to_texture(&context->caps, surface);
    else
        replay_problem(replay, PROBLEM_REFUSED, "the driver would not read from the pbuffer");
    replay->thread->stale = true;
    replay_thread_enter(replay, replay->thread);
    replay_surface_unreference(surface);
}

void replay_egl_create_image(struct replay *replay, uint64_t handle, uint64_t context_handle,
                             EGLenum target, uint64_t name, struct replay_attribute_list list)
{
    if (!handle)
        return;
    replay_egl_destroy_image(replay, handle);
    const struct replay_context *context = handle_find(&replay->contexts, context_handle);
    if (target < EGL_GL_TEXTURE_2D || target > EGL_GL_RENDERBUFFER) {
        replay_on_foreign_pixels(replay);
        return;
    }
    if (!context || !context->real) {
        replay_problem(replay, PROBLEM_SKIPPED, "the image's context is not in the replay");
        return;
    }
    enum replay_kind kind = target == EGL_GL_RENDERBUFFER ? KIND_RENDERBUFFER : KIND_TEXTURE;
    struct replay_image *image = handle_create(&replay->images, handle, sizeof *image);
    if (!image) {
        replay_out_of_memory(replay);
        return;
    }
    image->winsys = context->winsys;
    image->real =
        winsys_image_create(context->winsys, context->real, target,
                            (unsigned)replay_names_translate(&context->group->names[kind], name),
                            replay_attribute(list, EGL_GL_TEXTURE_LEVEL, 0),
                            replay_attribute(list, EGL_GL_TEXTURE_ZOFFSET, 0));
    if (!image->real)
        replay_problem(replay, PROBLEM_REFUSED, "the driver would not make the image");
}

void replay_egl_destroy_image(struct replay *replay, uint64_t handle)
{
    struct replay_image *image = handle_take(&replay->images, handle);
    if (image && image->real)
        winsys_image_destroy(image->winsys, image->real);
    free(image);
}

void replay_egl_forget_all(struct replay *replay)
{
    while (replay->images.count)
        replay_egl_destroy_image(replay, map_key(&replay->images, 0));
}

/* NULL if the fence is not of the current share group. */
static GLsync find_fence(const struct replay *replay, uint64_t handle)
{
    if (!replay->context)
        return NULL;
    return (GLsync)(uintptr_t)replay_names_translate_pointer(
        &replay->context->group->names[KIND_SYNC], handle);
}

void replay_egl_create_sync(struct replay *replay, uint64_t handle)
{
    struct replay_context *context = replay->context;
    gl_pfn_glFenceSync make = handle && context ? REPLAY_ENTRY(context, glFenceSync) : NULL;
    if (make && !replay_names_pair_pointer(&context->group->names[KIND_SYNC], handle,
                                           (uintptr_t)make(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)))
        replay_out_of_memory(replay);
}

void replay_egl_wait_sync(struct replay *replay, uint64_t handle, int32_t status)
{
    bool passed = status == EGL_CONDITION_SATISFIED;
    GLsync fence = find_fence(replay, handle);
    if (passed && fence)
        replay_wait_for(replay, fence);
    else if (passed)
        replay_finish(replay);
}

void replay_egl_destroy_sync(struct replay *replay, uint64_t handle)
{
    GLsync fence = find_fence(replay, handle);
    gl_pfn_glDeleteSync destroy = fence ? REPLAY_ENTRY(replay->context, glDeleteSync) : NULL;
    if (destroy)
        destroy(fence);
}
