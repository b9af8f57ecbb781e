#include "compare/costs.h"

#include <math.h>

#include "analysis/top.h"
#include "cli/status.h"
#include "input/walk.h"
#include "stream/message.h"

#define MOST_NAMES 65536
#define MOST_BYTES (32U << 20)

static const enum top_key keys[] = {
    [CULPRIT_PASS] = TOP_BY_PASS,
    [CULPRIT_PROGRAM] = TOP_BY_PROGRAM,
    [CULPRIT_FUNCTION] = TOP_BY_FUNCTION,
};
#define KEY_COUNT (sizeof keys / sizeof *keys)

/* Zeroed, it is the cost of a thing that a run does not have. */
struct cost {
    float cpu_ns;
    float gpu_ns;
};

struct costs {
    struct names names;
    struct map rows; /* by kind and name: a cost for each run, the base's first */
};

static float per_period(int64_t ns, const struct run *run)
{
    return ns < 0 ? NAN : (float)((double)ns / run->periods);
}

static void add_rows(struct costs *costs, uint32_t kind, const struct top_result *top,
                     const struct run *run, size_t column)
{
    for (const struct top_row *row = top->rows; row < top->rows + top->count; row++) {
        if (row->remainder)
            continue;
        uint32_t name = names_intern(&costs->names, row->name, strlen(row->name));
        struct cost *cells = name ? map_obtain(&costs->rows, map_pair(kind, name)) : NULL;
        if (cells)
            cells[column] =
                (struct cost){per_period(row->cpu_ns, run), per_period(row->gpu_ns, run)};
    }
}

static void total_calls(struct top *tops[KEY_COUNT], struct walk *walk, const struct run *run)
{
    const struct scope *scope;
    for (const struct trace_call *call; (call = walk_next(walk, &scope));)
        if (run_covers(run, call->no))
            for (size_t kind = 0; kind < KEY_COUNT; kind++)
                top_add(tops[kind], call, scope);
    tracker_finish(walk->tracker);
}

static bool add_run(struct costs *costs, const struct run *run, size_t column,
                    const struct selection *selection)
{
    struct walk walk;
    if (!walk_open(&walk, run->path, selection, NULL, WALK_NEEDS_PROGRAMS))
        return false;
    source_mute_warnings(walk.source);
    struct top *tops[KEY_COUNT] = {0};
    bool fits = true;
    for (size_t kind = 0; fits && kind < KEY_COUNT; kind++) {
        tops[kind] = top_create(keys[kind], walk.reader, walk.tracker);
        fits = tops[kind] != NULL;
    }
    if (fits)
        total_calls(tops, &walk, run);
    for (uint32_t kind = 0; kind < KEY_COUNT && tops[kind]; kind++) {
        const struct top_result *result = top_finish(tops[kind], TRACE_UNMEASURED);
        if (result)
            add_rows(costs, kind, result, run, column);
        fits &= result != NULL;
        top_destroy(tops[kind]);
    }
    return walk_close(&walk, fits ? STATUS_OK : message_out_of_memory()) == STATUS_OK;
}

static bool offer_row(struct comparison *comparison, const struct costs *costs, uint32_t index)
{
    uint64_t key = map_key(&costs->rows, index);
    struct suspect suspect = {
        .kind = (enum culprit_kind)(key >> 32),
        .name = names_text(&costs->names, (uint32_t)key),
    };
    const struct cost *cost = map_item(&costs->rows, index);
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < comparison->sides[side].total; i++, cost++) {
            if (i < comparison->sides[side].count)
                run_values_add(&suspect.cpu_ns[side], cost->cpu_ns);
            if (comparison_takes_gpu_of(comparison, side, i))
                run_values_add(&suspect.gpu_ns[side], cost->gpu_ns);
        }
    }
    return culprits_offer(&comparison->culprits, &suspect);
}

static bool blame_names(struct comparison *comparison, const struct selection *selection)
{
    size_t runs = comparison->sides[SIDE_BASE].total + comparison->sides[SIDE_NEW].total;
    size_t row_size = runs * sizeof(struct cost);
    struct costs costs = {
        NAMES_OF(MOST_NAMES, MOST_BYTES),
        {.item_size = row_size, .limit = (uint32_t)(MOST_BYTES / row_size)},
    };
    bool read = true;
    size_t column = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        for (size_t i = 0; read && i < comparison->sides[side].total; i++)
            read = add_run(&costs, &comparison->sides[side].runs[i], column++, selection);
    bool fits = true;
    for (uint32_t index = 0; read && fits && index < costs.rows.count; index++)
        fits = offer_row(comparison, &costs, index);
    if (!fits)
        message_out_of_memory();
    names_free(&costs.names);
    map_free(&costs.rows);
    return read && fits;
}

static bool blame_frame_parts(struct comparison *comparison)
{
    bool replayed = comparison->sides[SIDE_BASE].runs->facts[RUN_SOURCE][0] != '\0';
    struct suspect own = {.kind = CULPRIT_OUTSIDE,
                          .name = replayed ? "the replayer" : "the program's own code"};
    struct suspect tracer = {.kind = CULPRIT_OUTSIDE, .name = "the tracer"};
    struct suspect swap = {.kind = CULPRIT_FUNCTION, .name = "the swap"};
    if (!comparison->calls_present)
        own.name = "everything before the swap";
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < comparison->sides[side].count; i++) {
            const struct run *run = &comparison->sides[side].runs[i];
            double before_swap_ns = run->time_ns - run->swap_ns - fmax(0, run->tracer_ns);
            run_values_add(&own.cpu_ns[side],
                           comparison->calls_present ? run->app_ns : before_swap_ns);
            run_values_add(&tracer.cpu_ns[side], run->tracer_ns);
            run_values_add(&swap.cpu_ns[side], comparison->calls_present ? NAN : run->swap_ns);
        }
    }
    struct culprits *culprits = &comparison->culprits;
    if (culprits_offer(culprits, &own) && culprits_offer(culprits, &tracer) &&
        culprits_offer(culprits, &swap))
        return true;
    message_out_of_memory();
    return false;
}

bool costs_blame(struct comparison *comparison, const struct selection *selection)
{
    if (comparison->calls_present && !blame_names(comparison, selection))
        return false;
    return selection_names_functions(selection) || blame_frame_parts(comparison);
}
