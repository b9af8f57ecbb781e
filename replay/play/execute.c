#include "play/execute.h"

#include "experiment/experiment.h"
#include "play/pointers.h"
#include "play/translate.h"
#include "profile/profile.h"
#include "state/features.h"
#include "state/ledgers.h"
#include "state/thread.h"
#include "trace/wait_meter.h"

#define PREFETCH_BYTES 768

struct interval {
    uint64_t start, end, wait;
};

static _Thread_local struct trace_wait_meter wait_meter;

/* NULL if the call cannot be made. With no context it did nothing when it was recorded, either. */
static gl_function entry_of(struct replay *replay, enum gl_id id)
{
    if (!replay->context) {
        if (replay->thread->context)
            replay->problems.calls[PROBLEM_SKIPPED]++;
        return NULL;
    }
    gl_function function = replay_features_entry(replay->context, id);
    if (!function)
        replay_problem(replay, PROBLEM_MISSING, "the driver lacks this function (%s)",
                       replay_commands[id].providers);
    return function;
}

static bool prepare(struct replay *replay, const struct replay_command *command)
{
    const struct replay_call *call = replay->call;
    for (unsigned i = 0; i < command->param_count; i++)
        replay->args[i] = call->args[i];
    if (call->needs & replay->active_needs & NEEDS_NAMES)
        replay_translate_inputs(replay, command);
    if (call->needs & replay->active_needs & NEEDS_SPARING)
        replay_translate_spare(replay, command);
    if (call->needs & NEEDS_BUFFERS && !(call->needs & (NEEDS_HOOK | NEEDS_POINTERS)) &&
        replay_pointers_are_offsets(replay))
        return true;
    if (command->hooks && command->hooks->before && !command->hooks->before(replay))
        return false;
    return !(call->needs & (NEEDS_POINTERS | NEEDS_BUFFERS)) ||
           replay_pointers_prepare(replay, command);
}

static uint64_t invoke_timed(struct replay *replay, const struct replay_command *command,
                             gl_function function, const union replay_arg *args,
                             struct interval *interval)
{
    struct gl_timer *timer = command->tell_timer ? replay->context->timer : NULL;
    bool carries = false;
    if (timer) {
        uint64_t begun = replay_own_begin(replay);
        carries = command->tell_timer(timer, args);
        replay_own_end(replay, begun);
    }
    interval->start = trace_wait_meter_enter(&wait_meter, trace_ticks());
    uint64_t result = command->invoke(function, args);
    interval->end = trace_ticks();
    interval->wait = trace_wait_meter_leave(&wait_meter, interval->start, interval->end);
    if (carries) {
        gl_timer_end(timer, replay_sample_tag(replay));
        replay->later_ticks += trace_ticks() - interval->end;
    }
    return result;
}

/* The replayer's own work within the hook is put before the call. */
static void run_hook_timed(struct replay *replay, const struct replay_command *command,
                           struct interval *interval)
{
    trace_wait_meter_enter(&wait_meter, trace_ticks());
    uint64_t begun = replay_own_begin(replay);
    command->hooks->instead(replay);
    interval->end = trace_ticks();
    if (replay->call->flags & CALL_EVENT)
        replay_own_end(replay, begun);
    else
        interval->start = begun + replay->own_ticks;
    if (interval->start)
        interval->wait = trace_wait_meter_leave(&wait_meter, interval->start, interval->end);
}

static void tell_ledger(struct replay *replay, bool before)
{
    struct gl_ledger *ledger = replay_ledger(replay);
    if (!before && replay->watcher->made)
        replay->watcher->made(replay);
    if (ledger)
        replay_ledger_tell(ledger, replay->call->id, replay->args, before);
}

/* interval is NULL unless the replay is timed. */
static void run_carefully(struct replay *replay, struct interval *interval)
{
    const struct replay_call *call = replay->call;
    const struct replay_command *command = &replay_commands[call->id];
    if (call->flaw) {
        if (replay->thread->context || call->flaw == FLAW_UNKNOWN || call->flaw == FLAW_SHAPE)
            replay_flaw_report(replay, call->flaw);
        return;
    }
    if (!command->invoke) {
        if (interval)
            run_hook_timed(replay, command, interval);
        else
            command->hooks->instead(replay);
        return;
    }
    gl_function function = entry_of(replay, call->id);
    if (!function || !prepare(replay, command))
        return;
    if (replay->watcher)
        tell_ledger(replay, true);
    replay->args[command->param_count].u =
        interval ? invoke_timed(replay, command, function, replay->args, interval)
                 : command->invoke(function, replay->args);
    if (call->needs & NEEDS_CREATING)
        replay_translate_learn(replay, command);
    if (command->hooks && command->hooks->after)
        command->hooks->after(replay);
    if (replay->watcher)
        tell_ledger(replay, false);
}

/* The entry for a call that can go straight to the driver; otherwise NULL. */
static inline gl_function plain_entry(const struct replay *replay, const struct replay_call *call)
{
    if ((call->needs & replay->active_needs) || !replay->context)
        return NULL;
    return replay->context->entries[call->id];
}

static void run_timed(struct replay *replay, struct replay_call *call)
{
    struct interval interval = {0};
    gl_function function = replay->watcher ? NULL : plain_entry(replay, call);
    if (function)
        invoke_timed(replay, &replay_commands[call->id], function, call->args, &interval);
    else
        run_carefully(replay, &interval);
    if (call->flags & CALL_EVENT)
        return;
    if (!interval.end)
        interval.start = interval.end = trace_ticks();

    uint64_t before = replay->own_ticks;
    replay->own_ticks = replay->later_ticks;
    replay->later_ticks = 0;
    if (replay->profiling)
        replay_profile_call(replay, interval.start, interval.end, before, interval.wait);
    struct gl_timer *timer = replay->context ? replay->context->timer : NULL;
    if (timer && (!function || replay_commands[call->id].tell_timer) && gl_timer_due(timer)) {
        uint64_t begun = replay_own_begin(replay);
        gl_timer_collect(timer);
        replay_own_end(replay, begun);
    }
}

static void run_watched(struct replay *replay, bool timed)
{
    if (replay->watcher->before)
        replay->watcher->before(replay);
    const struct replay_call *call = replay->call;
    if (replay->settings->halt && call->no >= replay->settings->halt && !(call->flags & CALL_EVENT))
        replay->stopped = true;
    else if (timed)
        run_timed(replay, replay->call);
    else
        run_carefully(replay, NULL);
    if (replay->watcher->after)
        replay->watcher->after(replay);
}

static void run_altered(struct replay *replay, struct replay_call *call)
{
    if (!replay_experiment_admits(replay))
        return;
    gl_function function = plain_entry(replay, call);
    if (function)
        replay_commands[call->id].invoke(function, call->args);
    else
        run_carefully(replay, NULL);
}

uint64_t replay_execute(struct replay *replay, struct replay_batch *batch)
{
    const uint32_t thread = replay->thread->number;
    const bool timed = replay->profile || replay->settings->verify;
    const bool careful = timed || replay->watcher || replay->experiment;
    struct replay_call *call = batch->next;
    uint64_t count = 0;
    bool goes_on;
    do {
        replay->call = call;
        /* Another core wrote these, so they are not in this one's cache. */
        __builtin_prefetch((char *)call + PREFETCH_BYTES);
        __builtin_prefetch((char *)call + PREFETCH_BYTES + 64);
        gl_function function = careful ? NULL : plain_entry(replay, call);
        if (function) {
            replay_commands[call->id].invoke(function, call->args);
            goes_on = true;
        } else {
            if (replay->experiment)
                run_altered(replay, call);
            else if (replay->watcher)
                run_watched(replay, timed);
            else if (timed)
                run_timed(replay, call);
            else
                run_carefully(replay, NULL);
            goes_on = !replay->problems.calls[PROBLEM_FATAL] && !replay->stopped;
        }
        count += !(call->flags & CALL_EVENT);
        goes_on &= !(call->flags & CALL_SWAP);
        call = replay_call_after(call);
    } while (goes_on && call != batch->end && call->thread == thread);
    batch->next = call;
    return count;
}
