#include "analysis/hitches/suspects.h"

#include <stdlib.h>

#include "collections/array.h"
#include "summary/measured.h"

static int compare_weights(const void *left, const void *right)
{
    double a = ((const struct suspect *)left)->weight;
    double b = ((const struct suspect *)right)->weight;
    return (a < b) - (a > b);
}

static int compare_calls(const void *left, const void *right)
{
    uint64_t a = ((const struct suspect *)left)->slow.row.last_call;
    uint64_t b = ((const struct suspect *)right)->slow.row.last_call;
    return (a > b) - (a < b);
}

static void keep_worst(struct suspects *suspects)
{
    if (suspects->count <= HITCHES_MAX)
        return;
    qsort(suspects->items, suspects->count, sizeof *suspects->items, compare_weights);
    suspects->dropped += suspects->count - HITCHES_MAX;
    suspects->count = HITCHES_MAX;
}

void suspects_add(struct suspects *suspects, const struct suspect *suspect)
{
    if (suspects->count == HITCHES_MAX + HITCHES_MAX / 2)
        keep_worst(suspects);
    if (array_reserve(&suspects->items, &suspects->capacity, suspects->count + 1, sizeof *suspect))
        suspects->items[suspects->count++] = *suspect;
    else
        suspects->failed = true;
}

void suspects_settle(struct suspects *suspects)
{
    keep_worst(suspects);
    if (suspects->count)
        qsort(suspects->items, suspects->count, sizeof *suspects->items, compare_calls);
}

enum cause cause_of_call(const struct trace_signature *signature, const struct scope *scope)
{
    if (scope->first_use)
        return CAUSE_FIRST_USE;
    if (scope->awaits_compiler)
        return CAUSE_COMPILE;
    switch (signature->call_class) {
    case TRACE_CLASS_COMPILE:
        return CAUSE_COMPILE;
    case TRACE_CLASS_UPLOAD:
        /* Mapping a buffer moves nothing, and is slow when the GPU still has it. */
        return scope->maps_buffer ? CAUSE_WAIT : CAUSE_UPLOAD;
    case TRACE_CLASS_READBACK:
        return CAUSE_READBACK;
    case TRACE_CLASS_SYNC:
        return CAUSE_WAIT;
    case TRACE_CLASS_SWAP:
        return CAUSE_SWAP;
    default:
        return CAUSE_DRIVER;
    }
}

struct share share_of_call(const struct trace_call *call, const struct scope *scope, int64_t ns)
{
    return (struct share){.ns = ns,
                          .calls = 1,
                          .bytes = (int64_t)(scope->bytes & INT64_MAX),
                          .longest_ns = ns,
                          .start_ns = call->start_ns,
                          .end_ns = measured_sum(call->start_ns, call->cpu_ns),
                          .call = call->no,
                          .signature = call->signature,
                          .thread = call->thread,
                          .pass = scope->pass,
                          .program = scope->program};
}
