#include "timer/state.h"

#define IN_A_BLOCK (TIMER_IN_BLOCK | TIMER_MAYBE_IN_BLOCK)

static bool compiles(const struct gl_timer *timer)
{
    return timer->restrictions & TIMER_COMPILING;
}

static bool executes(const struct gl_timer *timer)
{
    return !compiles(timer) || timer->list_executes;
}

/* A block is one draw: its bracket opens before glBegin and is carried by glEnd. */
static void enter_block(struct gl_timer *timer, bool may_elapse)
{
    timer_open(timer, may_elapse);
    timer_assume_outside_block(timer);
    timer->holds_vertices = true;
    timer->restrictions |= TIMER_IN_BLOCK;
}

static bool leave_block(struct gl_timer *timer)
{
    bool was_inside = timer->restrictions & TIMER_IN_BLOCK;
    timer->restrictions &= ~(unsigned)IN_A_BLOCK;
    return was_inside &&
           (timer->bracket == TIMER_BRACKET_ELAPSED || timer->bracket == TIMER_BRACKET_STAMPS);
}

bool gl_timer_in_block(const struct gl_timer *timer)
{
    return timer->restrictions & TIMER_IN_BLOCK;
}

bool gl_timer_on_begin(struct gl_timer *timer, uint32_t primitive)
{
    if (!timer->legacy || primitive > GL_PATCHES)
        return false;
    if (compiles(timer))
        timer_list_append(&timer->list, TIMER_LIST_OPENS);
    /* If a list may end the block unseen, an elapsed query could be left open. */
    if (executes(timer))
        enter_block(timer, !timer_lists_unbalanced());
    return false;
}

bool gl_timer_on_end(struct gl_timer *timer)
{
    if (compiles(timer))
        timer_list_append(&timer->list, TIMER_LIST_CLOSES);
    return executes(timer) && leave_block(timer);
}

bool gl_timer_on_new_list(struct gl_timer *timer, uint32_t list, uint32_t list_mode)
{
    if (!timer->legacy || !list || timer->restrictions & (TIMER_IN_BLOCK | TIMER_COMPILING) ||
        (list_mode != GL_COMPILE && list_mode != GL_COMPILE_AND_EXECUTE))
        return false;
    timer->restrictions = TIMER_COMPILING;
    timer->list = (struct timer_list){.name = list};
    timer->list_executes = list_mode == GL_COMPILE_AND_EXECUTE;
    return false;
}

bool gl_timer_on_end_list(struct gl_timer *timer)
{
    if (compiles(timer))
        timer_list_finish(&timer->list);
    timer->restrictions &= ~(unsigned)TIMER_COMPILING;
    timer->stale = true;
    return false;
}

static void give_up_names_of_lists(struct gl_timer *timer)
{
    unsigned query_count = timer_lists_query_count();
    if (timer->list_queries_seen == query_count || timer->restrictions & IN_A_BLOCK)
        return;
    timer->list_queries_seen = query_count;
    const struct timer_names *owned = &timer->queue.pool.owned;
    for (size_t i = owned->count; i-- > 0;)
        if (timer_lists_use_query(owned->names[i]))
            timer_queue_give_up_name(&timer->queue, owned->names[i]);
}

static bool run_lists(struct gl_timer *timer, enum timer_list_effect effect)
{
    if (!timer->legacy || !executes(timer))
        return false;
    give_up_names_of_lists(timer);
    timer->holds_vertices = true;
    bool may_hold_queries = timer_lists_query_count() > 0, carries = false;
    switch (effect) {
    case TIMER_LIST_BALANCED:
        carries = timer_open(timer, !may_hold_queries);
        break;
    case TIMER_LIST_OPENS:
        enter_block(timer, false);
        break;
    case TIMER_LIST_CLOSES:
        carries = leave_block(timer);
        break;
    case TIMER_LIST_UNKNOWN:
        /* Only a timestamp can be left without its end. */
        if (timer->bracket == TIMER_BRACKET_ELAPSED)
            break;
        timer->bracket = TIMER_BRACKET_NONE;
        timer->flushing = TIMER_FLUSH_NOTHING;
        timer->restrictions = (timer->restrictions & TIMER_COMPILING) | TIMER_MAYBE_IN_BLOCK;
        break;
    }
    timer->stale |= may_hold_queries;
    return carries;
}

bool gl_timer_on_call_list(struct gl_timer *timer, uint32_t list)
{
    if (compiles(timer))
        timer_list_append_call(&timer->list, list);
    return run_lists(timer, timer_lists_effect(list));
}

bool gl_timer_on_call_lists(struct gl_timer *timer)
{
    if (compiles(timer))
        timer_list_append_any_calls(&timer->list);
    return run_lists(timer, timer_lists_unbalanced() ? TIMER_LIST_UNKNOWN : TIMER_LIST_BALANCED);
}

bool gl_timer_on_bind_framebuffer(struct gl_timer *timer, uint32_t target, uint32_t framebuffer)
{
    if ((target != GL_FRAMEBUFFER && target != GL_DRAW_FRAMEBUFFER) ||
        framebuffer == timer->framebuffer)
        return false;
    timer->framebuffer = framebuffer;
    return gl_timer_on_group(timer);
}

bool gl_timer_on_delete_framebuffers(struct gl_timer *timer, int32_t count, const uint32_t *names)
{
    for (int32_t i = 0; names && i < count; i++)
        if (names[i] == timer->framebuffer)
            return gl_timer_on_bind_framebuffer(timer, GL_FRAMEBUFFER, 0);
    return false;
}

bool gl_timer_on_multiview(struct gl_timer *timer)
{
    timer->multiview = true;
    return false;
}

bool gl_timer_on_ask_query(struct gl_timer *timer, uint32_t name)
{
    if (!(timer->restrictions & TIMER_IN_BLOCK))
        timer_queue_give_up_name(&timer->queue, name);
    return false;
}

bool gl_timer_on_ask_object(struct gl_timer *timer, uint32_t kind, uint32_t name)
{
    return (kind == GL_QUERY || kind == GL_QUERY_OBJECT_EXT) && gl_timer_on_ask_query(timer, name);
}

bool gl_timer_on_use_query(struct gl_timer *timer, uint32_t name)
{
    if (compiles(timer))
        timer_lists_add_query(name);
    return gl_timer_on_ask_query(timer, name);
}

bool gl_timer_on_begin_query(struct gl_timer *timer, uint32_t target, uint32_t name)
{
    /* Timestamps serve whether or not the call succeeds, so there is no need to ask. */
    if (target == GL_TIME_ELAPSED && !timer->restrictions && timer->queue.driver.stamp_mask)
        timer->program_elapsed = true;
    else
        timer->stale |= target == GL_TIME_ELAPSED;
    return gl_timer_on_use_query(timer, name);
}

bool gl_timer_on_end_query(struct gl_timer *timer, uint32_t target, uint32_t index)
{
    if (target == GL_TIME_ELAPSED && !timer->restrictions && !index)
        timer->program_elapsed = false;
    else
        timer->stale |= target == GL_TIME_ELAPSED;
    return gl_timer_on_use_query(timer, 0);
}

bool gl_timer_on_delete_queries(struct gl_timer *timer, int32_t count, const uint32_t *names)
{
    /* Deleting an open query ends it. */
    timer->stale |= timer->program_elapsed;
    for (int32_t i = 0; names && i < count; i++)
        gl_timer_on_ask_query(timer, names[i]);
    return false;
}
