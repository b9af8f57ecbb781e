/*
 * A wait for all that was drawn, with more drawing to come in the frame. One at a frame's start or
 * end limits latency, and one for an older fence guards a ring.
 */
#include "advice/rule.h"

/* So many questions whether one fence is passed are a wait. */
#define POLLS_OF_A_WAIT 4

struct context {
    uint64_t frame;
    bool has_work; /* since the frame's start or the last wait */
    uint64_t newest_fence;
    unsigned polls;
    struct waste pending;
};

struct own {
    bool is_for_newest; /* the call waits for that fence */
};

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    struct context *context = check_data(check, event->context);
    if (!event->subject || event->subject->kind != OBJECT_SYNC)
        return;
    if (event->effect->verb == EFFECT_CREATES) {
        context->newest_fence =
            context->has_work && context->frame == now->call->frame ? event->subject->serial : 0;
        context->polls = 0;
    } else {
        ((struct own *)check->own)->is_for_newest = context->newest_fence == event->subject->serial;
    }
}

static bool waits(const struct own *own, const struct moment *now, struct context *context)
{
    int64_t timeout = moment_argument(now, "timeout", 1);
    if (!now->call->signature->param_count)
        return context->has_work;
    return own->is_for_newest && (timeout || ++context->polls == POLLS_OF_A_WAIT);
}

static void on_call(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    struct context *context = check_data(check, now->context);
    enum trace_class call_class = now->call->signature->call_class;
    /* Another context may have ended the frame, or need what this one has drawn. */
    if (context->frame != now->call->frame || effects_find(now->effects, EFFECT_MAKES_CURRENT))
        *context = (struct context){.frame = now->call->frame};
    if (call_class == TRACE_CLASS_DRAW || call_class == TRACE_CLASS_COMPUTE) {
        check_charge(check, context->pending);
        context->pending = (struct waste){0};
        context->has_work = true;
    } else if (now->effects->flags & FUNCTION_AWAITS_GPU && now->holds_up_frame &&
               waits(own, now, context)) {
        *context = (struct context){.frame = context->frame, .pending = waste_of(now, 0)};
        context->pending.cost_ns = now->call->cpu_ns;
    }
    own->is_for_newest = false;
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    snprintf(advice, ADVICE_TEXT_ROOM,
             "%s waits for the GPU in mid-frame, so that the CPU and the GPU take turns: leave it "
             "out, since GL keeps its commands in order, or wait for a fence of an earlier frame.",
             waste->signature->name);
    return check_is_habit(check, waste);
}

const struct rule rule_wait = {
    .kind = "readback",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct context),
    .verbs = VERB(CREATES) | VERB(ORDERS),
    .flags = FUNCTION_AWAITS_GPU,
    .on_event = on_event,
    .on_call = on_call,
    .judge = judge,
};
