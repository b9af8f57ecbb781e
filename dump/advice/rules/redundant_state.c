/*
 * State set to the value that it has. To set each thing once a frame is sound, since it keeps the
 * parts of a program apart; so it is the repeats within a frame that decide.
 */
#include "advice/rule.h"
#include "advice/sightings.h"

#define LEAST_REPEATS_A_FRAME 8 /* of all functions together */
#define LEAST_OWN_REPEATS_A_FRAME 2
#define LEAST_CALLS_A_FRAME 100 /* of those that are no repeats */
#define LEAST_SHARE 0.1         /* of the function's calls */

struct own {
    struct sightings slots;
    /* Of each slot: how many of these there had been when it was last set. */
    struct sightings disturbances;
    uint64_t errors, switches;
    uint64_t context, share_group; /* the serials of the latest in use */
    int64_t repeats;
    bool fills, changes, is_first; /* of the call so far */
    struct tally {
        uint64_t frame;
        int64_t in_frame, needless_in_frame;
        int64_t calls; /* in the frames that had needless ones */
    } functions[UINT16_MAX + 1];
};

/*
 * An error may mean that the last setting was refused. And GL shows what another context has done
 * to an object only once it is bound again.
 */
static bool may_be_needed(struct own *own, const struct state_event *event, uint64_t slot)
{
    uint64_t disturbances = own->errors + (event->object ? own->switches : 0);
    return disturbances && sightings_note(&own->disturbances, slot, disturbances) != 0;
}

static void follow_context(struct own *own, const struct state_object *context)
{
    uint64_t share_group = context->share_group ? context->share_group->serial : 0;
    own->switches +=
        context->serial != own->context && share_group == own->share_group && share_group;
    own->context = context->serial;
    own->share_group = share_group;
}

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    struct own *own = check->own;
    follow_context(own, event->context);
    own->changes |= !event->is_unchanged;
    if (!event->subject || !event->effect->operands[OPERAND_TARGET].source)
        return;
    uint32_t place[] = {event->place.target, event->place.index, event->place.key,
                        event->place.is_setting};
    uint64_t slot = hash_bytes(place, sizeof place, event->subject->serial);
    own->fills = true;
    own->changes |= may_be_needed(own, event, slot);
    own->is_first |= sightings_note(&own->slots, slot, now->call->frame) != 0;
}

static void count_call(struct tally *tally, uint64_t frame, bool is_needless)
{
    if (tally->frame != frame)
        *tally = (struct tally){.frame = frame, .calls = tally->calls};
    tally->in_frame++;
    tally->needless_in_frame += is_needless;
    if (tally->needless_in_frame) {
        tally->calls += tally->in_frame;
        tally->in_frame = 0;
    }
}

static void on_call(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    const struct trace_signature *signature = now->call->signature;
    if (now->counts && signature->call_class == TRACE_CLASS_STATE && !now->context->open_list) {
        bool is_needless = own->fills && !own->changes;
        count_call(&own->functions[signature->id], now->call->frame, is_needless);
        own->repeats += is_needless && !own->is_first;
        if (is_needless)
            check_charge(check, waste_of(now, !own->is_first));
    }
    if (now->effects->flags & FUNCTION_RETURNS_ERROR)
        own->errors += state_number(&now->values[signature->param_count]) != 0;
    own->fills = own->changes = own->is_first = false;
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    const struct own *own = check->own;
    double needless = waste_per_frame(waste, waste->count);
    double all = waste_per_frame(waste, own->functions[waste->signature->id].calls);
    snprintf(advice, ADVICE_TEXT_ROOM,
             "%.0f of %.0f %s calls a frame set what is already set: remember the value, and "
             "call only when it changes.",
             needless, all, waste->signature->name);
    double repeats = waste_per_frame(waste, waste->amount);
    bool repeats_often =
        repeats >= LEAST_REPEATS_A_FRAME || (repeats >= LEAST_OWN_REPEATS_A_FRAME &&
                                             own->repeats >= LEAST_REPEATS_A_FRAME * check->frames);
    return check_is_habit(check, waste) && needless >= LEAST_SHARE * all &&
           (repeats_often || needless >= LEAST_CALLS_A_FRAME);
}

const struct rule rule_redundant_state = {
    .kind = "redundant_state",
    .own_size = sizeof(struct own),
    .verbs = UINT32_MAX,
    .flags = FUNCTION_RETURNS_ERROR,
    .on_event = on_event,
    .on_call = on_call,
    .judge = judge,
};
