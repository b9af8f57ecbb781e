#include "state/framebuffer.h"

#include "state/thread.h"

static const char *remedy(const struct replay *replay, const struct replay_surface *surface)
{
    return replay->settings->headless && surface->origin.platform == WINSYS_GLX
               ? "; a replay without --headless may have it"
               : "";
}

static void compare_color(struct replay *replay, const struct winsys_config *had,
                          const struct winsys_config *has)
{
    if (had->red != has->red || had->green != has->green || had->blue != has->blue)
        replay_problem(replay, PROBLEM_WARNING,
                       "the framebuffer has %d/%d/%d bits of colour where the recording's had "
                       "%d/%d/%d, as the driver offers none nearer: colours round differently",
                       has->red, has->green, has->blue, had->red, had->green, had->blue);
    if (had->floating != has->floating)
        replay_problem(replay, PROBLEM_ALTERED,
                       "the framebuffer is %s point, unlike the recording's: colours outside 0 to "
                       "1 are %s",
                       has->floating ? "floating" : "fixed", has->floating ? "kept" : "clamped");
    if (had->alpha != has->alpha)
        replay_problem(replay, PROBLEM_WARNING,
                       "the framebuffer has %d bits of alpha where the recording's had %d: "
                       "blending with its alpha, and reading that back, give other results",
                       has->alpha, had->alpha);
    if (had->srgb && !has->srgb)
        replay_problem(replay, PROBLEM_WARNING,
                       "the framebuffer lacks the recording's sRGB encoding: what relies on it "
                       "comes out darker");
}

static void compare_tests(struct replay *replay, const struct winsys_config *had,
                          const struct winsys_config *has)
{
    if (had->depth != has->depth)
        replay_problem(replay, had->depth && !has->depth ? PROBLEM_ALTERED : PROBLEM_WARNING,
                       "the framebuffer has %d bits of depth where the recording's had %d: the "
                       "depth test may hide other pixels",
                       has->depth, had->depth);
    if (had->stencil != has->stencil)
        replay_problem(replay, had->stencil > has->stencil ? PROBLEM_ALTERED : PROBLEM_WARNING,
                       "the framebuffer has %d bits of stencil where the recording's had %d: the "
                       "stencil test may pass other pixels",
                       has->stencil, had->stencil);
}

void replay_framebuffer_compare(struct replay *replay, const struct replay_surface *surface)
{
    const struct winsys_config *had = &surface->origin.config;
    const struct winsys_config *has = winsys_surface_config(surface->real);
    if (had->samples != has->samples && (had->samples > 1 || has->samples > 1))
        replay_problem(replay, PROBLEM_ALTERED,
                       "the framebuffer has %d samples where the recording's had %d: edges are "
                       "smoothed differently, and the work is not the same",
                       has->samples, had->samples);
    if (had->accum > has->accum)
        replay_problem(replay, PROBLEM_WARNING,
                       "the framebuffer's accumulation buffer has %d bits where the recording's "
                       "had %d: glAccum %s%s",
                       has->accum, had->accum, has->accum ? "rounds more" : "does nothing",
                       remedy(replay, surface));
    if (had->stereo && !has->stereo)
        replay_problem(replay, PROBLEM_ALTERED,
                       "the framebuffer lacks the recording's stereo buffers: what is drawn for "
                       "the right eye is lost or covers the left%s",
                       remedy(replay, surface));
    /* The other sizes of an import are guesses. */
    if (!surface->origin.config_recorded)
        return;
    compare_color(replay, had, has);
    compare_tests(replay, had, has);
}

static const struct replay_surface *drawn_surface(const struct replay *replay)
{
    const struct replay_surface *surface = replay->thread->draw;
    return surface && surface->real ? surface : NULL;
}

void replay_on_accum(struct replay *replay)
{
    const struct replay_surface *surface = drawn_surface(replay);
    if (surface && surface->origin.config.accum && !winsys_surface_config(surface->real)->accum)
        replay_problem(replay, PROBLEM_REFUSED,
                       "it does nothing, as the framebuffer has no accumulation buffer%s",
                       remedy(replay, surface));
}

/* A lack of the second buffer does no harm until the program tells the two apart. */
void replay_on_color_buffer(struct replay *replay, GLenum buffer)
{
    const struct replay_surface *surface = drawn_surface(replay);
    if (!surface || surface->origin.platform != WINSYS_GLX)
        return;
    bool is_front = buffer == GL_FRONT || buffer == GL_FRONT_LEFT || buffer == GL_FRONT_RIGHT;
    if (is_front && surface->origin.config.double_buffer &&
        !winsys_surface_config(surface->real)->double_buffer)
        replay_problem(replay, PROBLEM_WARNING,
                       "the framebuffer lacks the recording's separate front buffer: what is "
                       "drawn to or read from the front is not what the last swap showed%s",
                       remedy(replay, surface));
}

void replay_on_color_buffers(struct replay *replay, struct replay_data buffers)
{
    for (size_t i = 0; i < buffers.size / sizeof(GLenum); i++)
        replay_on_color_buffer(replay, ((const GLenum *)buffers.start)[i]);
}
