#include "analysis/hitches/stalls.h"

#include <stdlib.h>

#include "collections/map.h"
#include "summary/measured.h"

#define MAX_KINDS 65536U

struct usual {
    int64_t ns;
    int64_t count;
};

struct stalls {
    struct suspects *suspects;
    const struct selection *selection;
    struct hitch_limits limits;
    struct map usual; /* by function, and for a pause the one before */
    struct {
        int64_t end_ns;
        const struct trace_signature *signature;
    } threads[THREAD_LIMIT];
};

struct stalls *stalls_create(struct suspects *suspects, const struct selection *selection,
                             struct hitch_limits limits)
{
    struct stalls *stalls = calloc(1, sizeof *stalls);
    if (stalls) {
        stalls->suspects = suspects;
        stalls->selection = selection;
        stalls->limits = limits;
        stalls->usual = MAP_OF(struct usual, MAX_KINDS);
    }
    return stalls;
}

void stalls_destroy(struct stalls *stalls)
{
    if (stalls)
        map_free(&stalls->usual);
    free(stalls);
}

static uint64_t key_of(enum cause cause, const struct share *share)
{
    uint32_t before = share->before ? share->before->id + 1U : 0;
    return map_pair(before, (uint32_t)(cause == CAUSE_TRACER) << 16 | share->signature->id);
}

/* Compares it with the mean of the others of its kind. False if it is no stall. */
static bool weigh(const struct stalls *stalls, struct suspect *suspect)
{
    struct finding *finding = &suspect->main;
    const struct usual *usual = map_find(&stalls->usual, key_of(finding->cause, &finding->share));
    int64_t ns = finding->share.ns;
    finding->typical_ns = usual && usual->count > 1 ? (usual->ns - ns) / (usual->count - 1) : 0;
    finding->typical_calls = usual && usual->count > 1;
    finding->excess_ns = ns - finding->typical_ns;
    suspect->weight = (double)finding->excess_ns;
    return finding->excess_ns > 0 && finding->excess_ns >= stalls->limits.min_excess_ns &&
           (double)ns >= stalls->limits.factor * (double)finding->typical_ns;
}

static void consider(struct stalls *stalls, enum cause cause, const struct share *share,
                     const struct trace_call *call, int64_t start_ns)
{
    struct usual *usual = map_obtain(&stalls->usual, key_of(cause, share));
    if (usual) {
        measured_add(&usual->ns, share->ns);
        usual->count++;
    }
    if (share->ns < stalls->limits.min_excess_ns)
        return;
    struct suspect suspect = {.slow.row = {.number = call->frame,
                                           .thread = call->thread,
                                           .first_call = call->no,
                                           .last_call = call->no,
                                           .start_ns = start_ns,
                                           .frame_ns = share->ns},
                              .main = {.cause = cause, .share = *share}};
    if ((!stalls->selection || selection_has_frame(stalls->selection, &suspect.slow.row)) &&
        weigh(stalls, &suspect))
        suspects_add(stalls->suspects, &suspect);
}

void stalls_add(struct stalls *stalls, const struct trace_call *call, const struct scope *scope)
{
    if (call->start_ns < 0)
        return;
    uint32_t thread = thread_within_limit(call->thread);
    int64_t last_end_ns = stalls->threads[thread].end_ns;
    int64_t tracer_ns = measured_or_zero(call->tracer_ns);
    if (stalls->threads[thread].signature && call->start_ns >= last_end_ns) {
        struct share pause =
            share_of_call(call, scope, measured_or_zero(call->start_ns - last_end_ns - tracer_ns));
        pause.before = stalls->threads[thread].signature;
        pause.bytes = 0;
        pause.program = PROGRAM_NONE;
        consider(stalls, CAUSE_APP, &pause, call, last_end_ns);
    }
    if (tracer_ns) {
        struct share own = share_of_call(call, scope, tracer_ns);
        consider(stalls, CAUSE_TRACER, &own, call, last_end_ns);
    }
    if (call->cpu_ns >= 0) {
        struct share share = share_of_call(call, scope, call->cpu_ns);
        consider(stalls, cause_of_call(call->signature, scope), &share, call, call->start_ns);
    }
    stalls->threads[thread].end_ns = measured_sum(call->start_ns, call->cpu_ns);
    stalls->threads[thread].signature = call->signature;
}

void stalls_finish(struct stalls *stalls)
{
    struct suspects *suspects = stalls->suspects;
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++)
        if (weigh(stalls, &suspects->items[i]))
            suspects->items[kept++] = suspects->items[i];
    suspects->count = kept;
}
