#include "flight/kept_calls.h"

#include <stdlib.h>

#include "collections/array.h"

#define MAX_BYTES (64U << 20)

struct kept_call {
    struct kept_call *previous;
    struct kept_call *next;
    struct trace_record_copy *record;
    size_t size;
    size_t holders;
    struct kept_call **needs;
    size_t need_count;
    size_t need_capacity;
};

struct kept_call *kept_calls_add(struct kept_calls *calls, struct trace_prologue *prologue)
{
    struct kept_call *call = calls->bytes < MAX_BYTES ? malloc(sizeof *call) : NULL;
    size_t size = 0;
    struct trace_record_copy *record = call ? trace_prologue_copy(prologue, &size) : NULL;
    if (!record) {
        free(call);
        calls->lost_some = true;
        return NULL;
    }
    *call = (struct kept_call){calls->last, .record = record, .size = size + sizeof *call,
                               .holders = 1};
    *(calls->last ? &calls->last->next : &calls->first) = call;
    calls->last = call;
    calls->bytes += call->size;
    return call;
}

void kept_calls_need(struct kept_calls *calls, struct kept_call *call, struct kept_call *needed)
{
    if (!call || !needed || needed == call ||
        (call->need_count && call->needs[call->need_count - 1] == needed))
        return;
    if (!array_reserve((void *)&call->needs, &call->need_capacity, call->need_count + 1,
                       sizeof *call->needs)) {
        calls->lost_some = true;
        return;
    }
    call->needs[call->need_count++] = needed;
    needed->holders++;
}

static void release(struct kept_calls *calls, struct kept_call *call)
{
    if (!call || --call->holders)
        return;
    *(call->previous ? &call->previous->next : &calls->first) = call->next;
    *(call->next ? &call->next->previous : &calls->last) = call->previous;
    calls->bytes -= call->size;
    for (size_t i = 0; i < call->need_count; i++)
        release(calls, call->needs[i]);
    free((void *)call->needs);
    free(call->record);
    free(call);
}

void kept_calls_hold(struct kept_calls *calls, struct kept_call **holder, struct kept_call *call)
{
    if (call)
        call->holders++;
    release(calls, *holder);
    *holder = call;
}

void kept_calls_write(const struct kept_calls *calls, struct trace_prologue *prologue)
{
    for (const struct kept_call *call = calls->first; call; call = call->next)
        trace_prologue_write(prologue, call->record);
}
