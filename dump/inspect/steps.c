#include "inspect/steps.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/status.h"
#include "cli/steps.h"
#include "collections/array.h"
#include "stream/message.h"

static bool add(struct steps *steps, const struct trace_call *call, const struct scope *scope)
{
    if (steps->count == STEPS_MOST) {
        steps->left_out++;
        return true;
    }
    if (!array_reserve(&steps->items, &steps->capacity, steps->count + 1, sizeof *steps->items))
        return !message_out_of_memory();
    steps->items[steps->count++] = (struct step){
        call->no, call->signature->name, scope->pass, scope->program, call->cpu_ns, call->gpu_ns};
    return true;
}

static bool list(struct steps *steps, const char *path)
{
    const struct scope *scope;
    bool found = false;
    for (const struct trace_call *call; (call = walk_next(&steps->walk, &scope));) {
        if (call->frame != steps->frame || call->flags & TRACE_RECORD_EVENT)
            continue;
        steps->first_call = found ? steps->first_call : call->no;
        found = true;
        if (step_is_made_by(call->signature) && !add(steps, call, scope))
            return false;
    }
    const struct trace_summary *summary = trace_reader_summary(steps->walk.reader);
    return found ||
           !message_error("%s has no frame %" PRIu64 ": it has %" PRIu64 ", counted from %" PRIu64,
                          path, steps->frame, summary->frames, summary->first_frame);
}

bool steps_read(struct steps *steps, const struct state_replay *replay, uint64_t frame)
{
    static const struct selection everything;
    steps->frame = frame;
    return walk_open(&steps->walk, replay->trace, &everything, NULL, WALK_NEEDS_PROGRAMS) &&
           states_check_replayable(replay->trace, steps->walk.reader) &&
           list(steps, replay->trace) &&
           (!steps->count ||
            (steps->states = states_of_steps(replay, steps->first_call,
                                             steps->items[steps->count - 1].call, steps->count)));
}

void steps_free(struct steps *steps)
{
    if (steps->states)
        fclose(steps->states);
    if (steps->walk.tracker) {
        source_mute_warnings(steps->walk.source);
        walk_close(&steps->walk, STATUS_OK);
    }
    free(steps->items);
}
