#include "hooks/glx.h"

#include <stdio.h>

#include "state/handles.h"

void replay_on_config(struct replay *replay, uint64_t object, struct winsys_config config)
{
    struct replay_context *context = handle_find(&replay->contexts, object);
    struct replay_surface *surface = handle_find(&replay->surfaces, object);
    struct replay_origin *origin = context ? &context->origin : surface ? &surface->origin : NULL;
    if (!origin)
        return;
    /* In EGL it is not the configuration that says so, but the call that makes the surface. */
    if (origin->platform == WINSYS_EGL)
        config.srgb = origin->config.srgb;
    *origin = (struct replay_origin){origin->platform, config, true};
}

static void choose(struct replay *replay, int key, int value)
{
    struct winsys_config *config = &replay->chosen_config;
    if (key == GLX_DOUBLEBUFFER)
        config->double_buffer = value != 0;
    else if (key == GLX_STEREO)
        config->stereo = value > 0;
    else if (key == GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB)
        config->srgb = value > 0;
    else if (key == GLX_SAMPLES && value > 0)
        config->samples = value;
    else if (key == GLX_ACCUM_RED_SIZE && value > 0)
        config->accum = value;
}

void replay_glx_choose_visual(struct replay *replay, struct replay_data list, uint64_t result)
{
    if (!result)
        return;
    replay->chosen_config = WINSYS_DEFAULT_CONFIG;
    replay->chosen_config.double_buffer = false;
    const int *items = list.start;
    for (size_t at = 0; at + 1 < list.size / sizeof *items && items[at]; at++) {
        int key = items[at];
        bool stands_alone =
            key == GLX_USE_GL || key == GLX_RGBA || key == GLX_DOUBLEBUFFER || key == GLX_STEREO;
        choose(replay, key, stands_alone ? 1 : items[++at]);
    }
}

void replay_glx_choose_config(struct replay *replay, struct replay_attribute_list list)
{
    replay->chosen_config = WINSYS_DEFAULT_CONFIG;
    const int *items = list.data.start;
    for (size_t at = 0; at + 1 < list.data.size / sizeof *items; at += 2)
        choose(replay, items[at], items[at + 1]);
}

void replay_glx_create_context(struct replay *replay, uint64_t handle, uint64_t share,
                               struct replay_attribute_list list)
{
    int flags = replay_attribute(list, GLX_CONTEXT_FLAGS_ARB, 0);
    int mask =
        replay_attribute(list, GLX_CONTEXT_PROFILE_MASK_ARB, GLX_CONTEXT_CORE_PROFILE_BIT_ARB);
    struct winsys_profile profile = {
        .major = replay_attribute(list, GLX_CONTEXT_MAJOR_VERSION_ARB, 1),
        .minor = replay_attribute(list, GLX_CONTEXT_MINOR_VERSION_ARB, 0),
        .debug = flags & GLX_CONTEXT_DEBUG_BIT_ARB,
        .forward_compatible = flags & GLX_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB,
        .robust = flags & GLX_CONTEXT_ROBUST_ACCESS_BIT_ARB,
        .lose_on_reset = replay_attribute(list, GLX_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB, 0) ==
                         GLX_LOSE_CONTEXT_ON_RESET_ARB};
    if (mask & GLX_CONTEXT_ES_PROFILE_BIT_EXT)
        profile.api = WINSYS_API_ES;
    else if (mask & GLX_CONTEXT_CORE_PROFILE_BIT_ARB && winsys_has_profiles(&profile))
        profile.api = WINSYS_API_CORE;
    replay_context_create(replay, WINSYS_GLX, handle, share, &profile);
}

void replay_glx_make_current(struct replay *replay, bool succeeded, uint64_t context, uint64_t draw,
                             uint64_t read)
{
    if (succeeded)
        replay_thread_make_current(replay, WINSYS_GLX, context, draw, read);
}

void replay_glx_create_pbuffer(struct replay *replay, uint64_t handle,
                               struct replay_attribute_list list)
{
    replay_surface_create(replay, WINSYS_GLX, handle, WINSYS_PBUFFER,
                          replay_attribute(list, GLX_PBUFFER_WIDTH, 0),
                          replay_attribute(list, GLX_PBUFFER_HEIGHT, 0));
}

void replay_glx_copy_context(struct replay *replay)
{
    replay_problem(replay, PROBLEM_WARNING, "left out, as direct rendering leaves it out");
}

void replay_on_font(struct replay *replay, struct replay_data name)
{
    snprintf(replay->thread->font, sizeof replay->thread->font, "%s",
             name.start ? (const char *)name.start : "");
}

void replay_glx_use_font(struct replay *replay, int first, int count, int list)
{
    const struct replay_context *context = replay->context;
    if (!context || count <= 0 || count > UINT16_MAX + 1)
        return;
    if (winsys_use_font(context->winsys, replay->thread->font, first, count, list))
        return;
    if (winsys_use_font(context->winsys, "fixed", first, count, list))
        replay_problem(replay, PROBLEM_WARNING, "the X font 'fixed' stands in for the program's");
    else
        replay_problem(replay, PROBLEM_SKIPPED, "X fonts need an X server");
}
