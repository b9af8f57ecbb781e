#include "hooks/presents.h"

#include "check/pictures.h"
#include "gl/picture.h"
#include "hooks/waits.h"
#include "play/turns.h"
#include "state/handles.h"
#include "state/thread.h"

static bool ends_frame(const struct replay *replay)
{
    return replay->call->flags & CALL_SWAP;
}

uint8_t *replay_presented_pixels(const struct replay *replay, int width, int height)
{
    return (replay->thread->shows_front ? gl_picture_read_front
                                        : gl_picture_read)(&replay->context->caps, width, height);
}

void replay_on_front_buffer(struct replay *replay)
{
    replay->thread->shows_front = true;
}

static void take_pictures(struct replay *replay, const struct replay_surface *surface)
{
    if (ends_frame(replay) && surface && surface->real)
        replay_pictures_take(replay, surface);
    replay->thread->shows_front = false;
}

/* Tells whether the call carries a GPU sample. */
static bool tell_timer(struct replay *replay)
{
    struct gl_timer *timer = replay->context && ends_frame(replay) ? replay->context->timer : NULL;
    uint64_t begun = replay_own_begin(replay);
    bool carries = timer && gl_timer_on_swap(timer);
    replay_own_end(replay, begun);
    return carries;
}

static bool begin(struct replay *replay, const struct replay_surface *surface)
{
    take_pictures(replay, surface);
    return tell_timer(replay);
}

static void end(struct replay *replay, bool carries)
{
    if (ends_frame(replay))
        replay_turns_drain(replay);
    if (carries)
        gl_timer_end(replay->context->timer, replay_sample_tag(replay));
}

void replay_on_swap(struct replay *replay, uint64_t handle)
{
    struct replay_surface *surface = handle_find(&replay->surfaces, handle);
    if (!surface || !surface->real)
        return;
    bool carries = begin(replay, surface);
    if (ends_frame(replay))
        replay_turns_fence(replay);
    winsys_swap(surface->winsys, surface->real);
    end(replay, carries);
}

void replay_on_copy_to_front(struct replay *replay, uint64_t handle, int x, int y, int width,
                             int height)
{
    struct replay_surface *surface = handle_find(&replay->surfaces, handle);
    bool carries = begin(replay, surface);
    if (!surface || !surface->real ||
        !winsys_copy_to_front(surface->winsys, surface->real, x, y, width, height))
        replay_finish(replay);
    end(replay, carries);
}

void replay_on_wait(struct replay *replay)
{
    bool carries = begin(replay, replay->thread->draw);
    replay_finish(replay);
    end(replay, carries);
}

void replay_on_terminator(struct replay *replay)
{
    end(replay, begin(replay, replay->thread->draw));
}

bool replay_before_flush(struct replay *replay)
{
    take_pictures(replay, replay->thread->draw);
    return true;
}

void replay_after_flush(struct replay *replay)
{
    end(replay, tell_timer(replay));
}
