#include "analysis/hitches/unusual_work.h"

#include "summary/measured.h"

#define LEAST_HISTORY 2

/* The likeliest to make a frame slow come first. */
static const struct {
    enum trace_class call_class;
    enum cause cause;
    bool counts_bytes;
    int64_t least_excess;
} kinds[WORK_KINDS] = {
    {TRACE_CLASS_COMPILE, CAUSE_COMPILE, false, 1},
    {TRACE_CLASS_READBACK, CAUSE_READBACK, false, 1},
    {TRACE_CLASS_UPLOAD, CAUSE_UPLOAD, true, 1 << 20},
    {TRACE_CLASS_DRAW, CAUSE_DRIVER, false, 200},
};

/* The last frame's amount if that is more than the upper quartile, so a new level shows once. */
static int64_t usual_amount(const struct unusual_work *work, size_t kind)
{
    const int64_t *history = work->history[kind];
    size_t count = work->frames - 1 < WORK_HISTORY ? work->frames - 1 : WORK_HISTORY;
    int64_t usual = history[(work->frames - 2) % WORK_HISTORY];
    for (size_t i = 0; i < count; i++) {
        size_t as_large = 0;
        for (size_t j = 0; j < count; j++)
            as_large += history[j] >= history[i];
        if (4 * as_large > count)
            measured_max(&usual, history[i]);
    }
    return usual;
}

static int64_t amount_of(const struct unusual_work *work, size_t kind)
{
    return kinds[kind].counts_bytes ? work->current[kind].bytes : work->current[kind].calls;
}

static void judge(struct unusual_work *work, const struct trace_frame *row)
{
    struct suspect suspect = {.slow.row = *row};
    for (size_t kind = 0; kind < WORK_KINDS && !suspect.second.cause; kind++) {
        int64_t amount = amount_of(work, kind);
        int64_t usual = amount < kinds[kind].least_excess ? amount : usual_amount(work, kind);
        if (amount - usual < kinds[kind].least_excess ||
            (double)amount < work->factor * (double)usual)
            continue;
        *(suspect.main.cause ? &suspect.second : &suspect.main) =
            (struct finding){.cause = kinds[kind].cause,
                             .excess_ns = TRACE_UNMEASURED,
                             .share = work->current[kind],
                             .typical_calls = usual,
                             .typical_bytes = usual};
        suspect.weight += (double)(amount - usual) / (double)kinds[kind].least_excess;
    }
    if (suspect.main.cause)
        suspects_add(work->suspects, &suspect);
}

static void end_frame(struct unusual_work *work, const struct trace_call *swap)
{
    struct trace_frame row = {.number = swap->frame,
                              .thread = swap->thread,
                              .first_call = work->first_call,
                              .last_call = swap->no,
                              .start_ns = TRACE_UNMEASURED,
                              .frame_ns = TRACE_UNMEASURED};
    if (!work->selection || selection_has_frame(work->selection, &row)) {
        work->suspects->frames++;
        if (work->frames > LEAST_HISTORY)
            judge(work, &row);
    }
    /* The first frame holds the start-up, and is left out. */
    for (size_t kind = 0; kind < WORK_KINDS; kind++) {
        if (work->frames)
            work->history[kind][(work->frames - 1) % WORK_HISTORY] = amount_of(work, kind);
        work->current[kind] = (struct share){0};
    }
    work->frames++;
    work->first_call = swap->no + 1;
}

void unusual_work_add(struct unusual_work *work, const struct trace_call *call,
                      const struct scope *scope)
{
    if (call->flags & TRACE_RECORD_SWAP) {
        end_frame(work, call);
        return;
    }
    for (size_t kind = 0; kind < WORK_KINDS; kind++) {
        if (call->signature->call_class != kinds[kind].call_class)
            continue;
        /* With no time to go by, the call that is named is the last of the largest. */
        struct share *share = &work->current[kind];
        struct share part = share_of_call(call, scope, TRACE_UNMEASURED);
        struct share before = *share;
        part.longest_ns = part.bytes;
        if (part.longest_ns >= share->longest_ns)
            *share = part;
        share->calls = before.calls + !(call->flags & TRACE_RECORD_EVENT);
        share->bytes = measured_sum(before.bytes, part.bytes);
    }
}
