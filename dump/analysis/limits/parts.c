#include "analysis/limits/parts.h"

void frame_parts_add(struct frame_parts *parts, const struct trace_call *call,
                     const struct scope *scope)
{
    if (call->flags & TRACE_RECORD_EVENT || parts->count == EXPERIMENT_MAX_PARTS)
        return;
    uint32_t pass = call->flags & TRACE_RECORD_SWAP ? PASS_NONE : scope->pass;
    if (!parts->count || pass != parts->run_pass) {
        parts->run_pass = pass;
        parts->run_start = call->no;
    }
    enum trace_class call_class = call->signature->call_class;
    bool works = call_class != TRACE_CLASS_STATE && call_class != TRACE_CLASS_MARKER;
    if (parts->count && (!works || parts->passes[parts->count - 1] == pass))
        return;
    parts->first_calls[parts->count] = parts->run_start;
    parts->passes[parts->count] = parts->count + 1 < EXPERIMENT_MAX_PARTS ? pass : PASS_NONE;
    parts->count++;
}
