/*
 * State set to the value that it has. To set each thing once a frame is sound, since it keeps the
 * parts of a program apart; so it is the repeats within a frame that decide.
 */
#include "advice/rule.h"
#include "advice/sightings.h"

#define LEAST_REPEATS_A_FRAME 8
#define LEAST_CALLS_A_FRAME 100 /* of those that are no repeats */
#define LEAST_SHARE 0.25        /* of the function's calls */

struct own {
    struct sightings slots;
    bool fills, changes, is_first; /* of the call so far */
    struct tally {
        uint64_t frame;
        int64_t in_frame, needless_in_frame;
        int64_t calls; /* in the frames that had needless ones */
    } functions[UINT16_MAX + 1];
};

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    struct own *own = check->own;
    own->changes |= !event->is_unchanged;
    if (!event->subject || !event->effect->operands[OPERAND_TARGET].source)
        return;
    uint32_t place[] = {event->place.target, event->place.index, event->place.key,
                        event->place.is_setting};
    uint64_t slot = hash_bytes(place, sizeof place, event->subject->serial);
    own->fills = true;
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
        if (is_needless)
            check_charge(check, waste_of(now, !own->is_first));
    }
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
    return check_is_habit(check, waste) && needless >= LEAST_SHARE * all &&
           (waste_per_frame(waste, waste->amount) >= LEAST_REPEATS_A_FRAME ||
            needless >= LEAST_CALLS_A_FRAME);
}

const struct rule rule_redundant_state = {
    .kind = "redundant_state",
    .own_size = sizeof(struct own),
    .verbs = UINT32_MAX,
    .on_event = on_event,
    .on_call = on_call,
    .judge = judge,
};
