#include "state/surface.h"

#include "state/framebuffer.h"
#include "state/handles.h"
#include "state/last_uses.h"
#include "state/thread.h"

enum {
    UNKNOWN_SIDE = 256
};

static struct replay_surface *obtain(struct replay *replay, uint64_t handle)
{
    struct replay_surface *surface = handle_find(&replay->surfaces, handle);
    if (surface)
        return surface;
    replay_last_uses_sweep(replay);
    if (!(surface = handle_create(&replay->surfaces, handle, sizeof *surface))) {
        replay_out_of_memory(replay);
        return NULL;
    }
    surface->width = surface->height = UNKNOWN_SIDE;
    surface->references = 1;
    return surface;
}

static void resize(struct replay *replay, struct replay_surface *surface, int width, int height)
{
    if (width == surface->width && height == surface->height)
        return;
    if (surface->real && !winsys_surface_resize(surface->winsys, surface->real, width, height)) {
        replay_problem(replay, PROBLEM_REFUSED, "cannot give a surface the size %dx%d", width,
                       height);
        return;
    }
    surface->width = width;
    surface->height = height;
    surface->resized = surface->real != NULL;
    if (surface->real)
        replay_thread_surface_changed(replay, surface);
}

static void set_recorded_size(struct replay *replay, struct replay_surface *surface, int width,
                              int height)
{
    surface->size_recorded = true;
    resize(replay, surface, width > 0 ? width : 1, height > 0 ? height : 1);
}

void replay_surface_create(struct replay *replay, enum winsys_platform platform, uint64_t handle,
                           enum winsys_surface_kind kind, int width, int height)
{
    if (!handle)
        return;
    replay_surface_destroy(replay, handle);
    struct replay_surface *surface = obtain(replay, handle);
    if (!surface)
        return;
    surface->origin = (struct replay_origin){platform, replay->chosen_config, false};
    surface->kind = kind;
    surface->declared = true;
    if (width || height)
        set_recorded_size(replay, surface, width, height);
}

void replay_surface_destroy(struct replay *replay, uint64_t handle)
{
    replay_surface_unreference(handle_take(&replay->surfaces, handle));
}

void replay_surface_unreference(struct replay_surface *surface)
{
    if (!surface || --surface->references)
        return;
    if (surface->real)
        winsys_surface_destroy(surface->winsys, surface->real);
    free(surface);
}

/* An X window has one visual, so another configuration means that its id was used anew. */
static bool is_successor(const struct replay_surface *surface, const struct replay_context *context)
{
    return !surface->declared && context->origin.config_recorded &&
           memcmp(&surface->origin.config, &context->origin.config, sizeof surface->origin.config);
}

static struct replay_surface *replace(struct replay *replay, uint64_t handle,
                                      struct replay_surface old)
{
    replay_surface_destroy(replay, handle);
    struct replay_surface *surface = obtain(replay, handle);
    if (surface && old.size_recorded)
        set_recorded_size(replay, surface, old.width, old.height);
    return surface;
}

struct replay_surface *replay_surface_acquire(struct replay *replay, uint64_t handle,
                                              const struct replay_context *context)
{
    struct replay_surface *surface = obtain(replay, handle);
    if (surface && surface->real &&
        (surface->winsys != context->winsys || is_successor(surface, context)))
        surface = replace(replay, handle, *surface);
    if (!surface)
        return NULL;
    if (!surface->real) {
        if (!surface->declared ||
            (!surface->origin.config_recorded && context->origin.platform == WINSYS_GLX))
            surface->origin = context->origin;
        surface->winsys = context->winsys;
        surface->real = winsys_surface_create(surface->winsys, &surface->origin.config,
                                              surface->kind, surface->width, surface->height);
        if (surface->real)
            replay_framebuffer_compare(replay, surface);
    }
    if (!surface->real) {
        replay_problem(replay, PROBLEM_REFUSED, "cannot make a surface of %dx%d", surface->width,
                       surface->height);
        return NULL;
    }
    surface->references++;
    return surface;
}

void replay_on_drawable(struct replay *replay, uint64_t handle, int width, int height)
{
    struct replay_surface *surface = obtain(replay, handle);
    if (surface)
        set_recorded_size(replay, surface, width, height);
}

/* Mesa's software drivers learn a window's size at a swap, and a snapshot has none. */
void replay_on_setup(struct replay *replay)
{
    struct replay_surface *surface = replay->context ? replay->thread->draw : NULL;
    if (replay->context)
        replay->context->client.reach.call_end = 0;
    if (!surface || !surface->resized)
        return;
    surface->resized = false;
    winsys_swap(surface->winsys, surface->real);
}

static int grown_side(int side, int64_t reach)
{
    return reach > side && reach <= WINSYS_MAX_SIDE ? (int)reach : side;
}

bool replay_on_viewport(struct replay *replay, GLint x, GLint y, GLsizei width, GLsizei height)
{
    struct replay_surface *surface = replay->thread->draw;
    if (!surface || surface->size_recorded)
        return true;
    GLint framebuffer = 0;
    if (replay->context->caps.framebuffer_objects)
        GL_REAL(glGetIntegerv)(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    if (framebuffer || width <= 0 || height <= 0)
        return true;
    int least_width = surface->fitted ? surface->width : 1;
    int least_height = surface->fitted ? surface->height : 1;
    surface->fitted = true;
    resize(replay, surface, grown_side(least_width, (int64_t)x + width),
           grown_side(least_height, (int64_t)y + height));
    return true;
}
