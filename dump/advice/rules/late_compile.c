/*
 * Shaders built while a scene is shown. Builds that lie close together are a burst. It is mid-play
 * if the same objects are drawn before and after it, in about as many draws, and those are not few
 * for this run; so a loading screen and a change of scene are not.
 */
#include "advice/rule.h"
#include "summary/measured.h"

#define QUIET_FRAMES 8
#define MOST_BURSTS 4096
#define LEAST_FRAMES_OF_ENDLESS_BURST 20

struct burst {
    struct waste links;
    int64_t cost_ns; /* with the compiles, the waits for them and the first draws */
    uint64_t frame;
    int64_t draws_before, fewest_draws;
};

struct own {
    int64_t draws, last_draws, all_draws, all_frames;
    uint64_t oldest_drawn; /* in this frame: the least of their first frames, plus one */
    unsigned quiet;        /* frames since the last build */
    bool builds, is_open, scene_lasts;
    bool is_first_use; /* the call draws with a new program, which drivers finish building then */
    struct burst open;
    struct burst bursts[MOST_BURSTS];
    size_t count;
};

struct object {
    uint64_t first_drawn; /* the frame, plus one */
    uint64_t link_frame;  /* of a program that is not yet drawn with, plus one */
};

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    struct own *own = check->own;
    if (!event->subject || !event->subject->name || event->subject->kind == OBJECT_FRAMEBUFFER)
        return;
    struct object *object = check_data(check, event->subject);
    if (event->effect->verb == EFFECT_LINKS) {
        object->link_frame = now->call->frame + 1;
        return;
    }
    own->is_first_use |= own->is_open && object->link_frame > own->open.frame;
    object->link_frame = 0;
    if (!object->first_drawn)
        object->first_drawn = now->call->frame + 1;
    if (!own->oldest_drawn || object->first_drawn < own->oldest_drawn)
        own->oldest_drawn = object->first_drawn;
}

static void on_call(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    own->draws += now->call->signature->call_class == TRACE_CLASS_DRAW;
    if (own->is_first_use && now->counts)
        measured_add(&own->open.cost_ns, now->call->cpu_ns);
    own->is_first_use = false;
    if (!now->holds_up_frame || (now->call->signature->call_class != TRACE_CLASS_COMPILE &&
                                 !(now->effects->flags & FUNCTION_AWAITS_COMPILER)))
        return;
    bool links = effects_find(now->effects, EFFECT_LINKS);
    own->builds |= links || effects_find(now->effects, EFFECT_COMPILES);
    if (own->builds && !own->is_open) {
        own->is_open = true;
        own->open = (struct burst){.cost_ns = TRACE_UNMEASURED,
                                   .frame = now->call->frame,
                                   .draws_before = own->quiet < QUIET_FRAMES ? 0 : own->last_draws,
                                   .fewest_draws = INT64_MAX};
    }
    if (own->builds && now->counts)
        measured_add(&own->open.cost_ns, now->call->cpu_ns);
    struct waste link = waste_of(now, 0);
    if (links)
        waste_add(&own->open.links, &link);
}

static void close_burst(struct own *own, bool is_endless)
{
    struct burst *burst = &own->open;
    burst->links.cost_ns = burst->cost_ns;
    if (is_endless)
        burst->draws_before = own->last_draws;
    bool is_mid_play = own->scene_lasts && 2 * burst->fewest_draws > burst->draws_before &&
                       own->last_draws < 2 * burst->draws_before;
    if ((is_mid_play || is_endless) && own->count < MOST_BURSTS)
        own->bursts[own->count++] = *burst;
    else if (is_mid_play)
        waste_add(&own->bursts[MOST_BURSTS - 1].links, &burst->links);
    own->is_open = false;
}

static void on_frame(struct check *check, const struct moment *now)
{
    (void)now;
    struct own *own = check->own;
    own->quiet = own->builds ? 0 : own->quiet + (own->quiet < QUIET_FRAMES);
    own->scene_lasts = own->oldest_drawn && own->oldest_drawn <= own->open.frame;
    if (own->draws < own->open.fewest_draws)
        own->open.fewest_draws = own->draws;
    own->all_draws += own->last_draws = own->draws;
    /* Set-up is no part of the links that may follow it. */
    own->is_open &= own->all_frames++ > 0;
    if (own->is_open && own->quiet == QUIET_FRAMES)
        close_burst(own, false);
    own->draws = 0;
    own->oldest_drawn = 0;
    own->builds = false;
}

static void finish(struct check *check, const struct state *state)
{
    (void)state;
    struct own *own = check->own;
    const struct waste *links = &own->open.links;
    /* What is built after the last frame holds up none. */
    if (own->is_open && own->open.fewest_draws != INT64_MAX)
        close_burst(own,
                    check->frames >= LEAST_FRAMES_OF_ENDLESS_BURST && check_is_habit(check, links));
    for (const struct burst *burst = own->bursts; burst < own->bursts + own->count; burst++)
        if (burst->draws_before && 2 * burst->draws_before >= own->all_draws / own->all_frames)
            check_charge(check, burst->links);
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    (void)check;
    snprintf(advice, ADVICE_TEXT_ROOM,
             "%s shader program%s built while the scene is being shown: build %s while loading, "
             "or on another thread.",
             number_as_count(waste->count).text, waste->count == 1 ? " is" : "s are",
             waste->count == 1 ? "it" : "them");
    return true;
}

const struct rule rule_late_compile = {
    .kind = "late_compile",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct object),
    .verbs = VERB(READS) | VERB(LINKS),
    .flags = FUNCTION_AWAITS_COMPILER,
    .on_event = on_event,
    .on_call = on_call,
    .on_frame = on_frame,
    .finish = finish,
    .judge = judge,
};
