#include "compare/call_pairs.h"

#include <math.h>

#include "cli/status.h"
#include "stream/message.h"

/* Each open profile holds a few chunks in memory, so later runs take no part. */
#define MOST_RUNS_A_SIDE 6

struct cursor {
    struct source *source;
    const struct run *run;
    const struct trace_call *call;
    enum side side;
    bool gives_cpu;
    bool gives_gpu;
};

struct pairing {
    struct comparison *comparison;
    struct cursor cursors[SIDE_COUNT * MOST_RUNS_A_SIDE];
    size_t count;
};

static void advance(struct cursor *cursor)
{
    do
        cursor->call = source_next_call(cursor->source);
    while (cursor->call && cursor->call->no < cursor->run->first_call);
    if (cursor->call && cursor->call->no > cursor->run->last_call)
        cursor->call = NULL;
}

/* Moves on to the next call that every profile has. */
static bool align(struct pairing *pairing)
{
    uint64_t wanted = 0;
    for (size_t i = 0, agreeing = 0; agreeing < pairing->count; i = (i + 1) % pairing->count) {
        struct cursor *cursor = &pairing->cursors[i];
        while (cursor->call && cursor->call->no < wanted)
            advance(cursor);
        if (!cursor->call)
            return false;
        agreeing = cursor->call->no == wanted ? agreeing + 1 : 1;
        wanted = cursor->call->no;
    }
    return true;
}

/* Nearly every call is too short to matter on either side, and so needs no statistics. */
static bool may_matter(const struct pairing *pairing)
{
    double bar_ns = culprits_bar_ns(&pairing->comparison->culprits, CULPRIT_CALL);
    for (size_t i = 0; i < pairing->count; i++) {
        const struct trace_call *call = pairing->cursors[i].call;
        if ((double)call->cpu_ns > bar_ns || (double)call->gpu_ns > bar_ns)
            return true;
    }
    return false;
}

static bool offer_call(const struct pairing *pairing)
{
    const struct cursor *first = pairing->cursors;
    struct suspect suspect = {CULPRIT_CALL, first->call->signature->name, first->call->no,
                              first->call->frame, .periods = first->run->periods};
    for (const struct cursor *cursor = first; cursor < first + pairing->count; cursor++) {
        if (cursor->call->cpu_ns >= 0 && cursor->gives_cpu)
            run_values_add(&suspect.cpu_ns[cursor->side], (double)cursor->call->cpu_ns);
        if (cursor->call->gpu_ns >= 0 && cursor->gives_gpu)
            run_values_add(&suspect.gpu_ns[cursor->side], (double)cursor->call->gpu_ns);
    }
    return culprits_offer(&pairing->comparison->culprits, &suspect);
}

static bool open_side(struct pairing *pairing, enum side side, const struct selection *selection)
{
    const struct comparison_side *runs = &pairing->comparison->sides[side];
    size_t most_of_a_kind = runs->first_for_gpu ? MOST_RUNS_A_SIDE / 2 : MOST_RUNS_A_SIDE;
    for (size_t i = 0; i < runs->total; i++) {
        if ((i < runs->count ? i : i - runs->count) >= most_of_a_kind)
            continue;
        struct cursor cursor = {.source = run_reopen(&runs->runs[i], selection),
                                .run = &runs->runs[i],
                                .side = side,
                                .gives_cpu = i < runs->count,
                                .gives_gpu = comparison_takes_gpu_of(pairing->comparison, side, i)};
        if (!cursor.source)
            return false;
        advance(&cursor);
        pairing->cursors[pairing->count++] = cursor;
    }
    return true;
}

bool call_pairs_blame(struct comparison *comparison, const struct selection *selection)
{
    /* A call that is short on one side must stay paired with its long counterpart. */
    struct selection untimed = *selection;
    untimed.min_ns = 0;
    struct pairing pairing = {.comparison = comparison};
    bool done = open_side(&pairing, SIDE_BASE, &untimed) && open_side(&pairing, SIDE_NEW, &untimed);
    while (done && align(&pairing)) {
        if (may_matter(&pairing) && !offer_call(&pairing)) {
            message_out_of_memory();
            done = false;
        }
        for (size_t i = 0; i < pairing.count; i++)
            advance(&pairing.cursors[i]);
    }
    for (size_t i = 0; i < pairing.count; i++)
        done &= source_close(pairing.cursors[i].source) == STATUS_OK;
    return done;
}
