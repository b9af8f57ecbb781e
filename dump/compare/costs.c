#include "compare/costs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "analysis/top.h"
#include "cli/status.h"
#include "compare/shares.h"
#include "input/walk.h"
#include "stream/message.h"

#define MOST_NAMES 65536
#define MOST_BYTES (32U << 20)
/* Each run's calls are read, so of a long bench only so many a side, spread evenly, take part. */
#define MOST_RUNS_A_SIDE 16
/* Passes that take less of a frame than this are no yardstick and no suspect. */
#define LEAST_SHARE 0.005
#define MOST_PASSES 200

static const enum top_key keys[] = {
    [CULPRIT_PASS] = TOP_BY_PASS,
    [CULPRIT_PROGRAM] = TOP_BY_PROGRAM,
    [CULPRIT_FUNCTION] = TOP_BY_FUNCTION,
};
#define KEY_COUNT (sizeof keys / sizeof *keys)

enum clock {
    CLOCK_CPU,
    CLOCK_GPU,
    CLOCK_COUNT
};

/* Zeroed, it is the cost of a thing that a run does not have. */
struct cost {
    float ns[CLOCK_COUNT];
};

struct costs_column {
    const struct run *run;
    enum side side;
    bool gives[CLOCK_COUNT];
    double scale; /* takes the machine's speed out of its times */
};

struct costs {
    struct names names;
    struct map rows; /* by kind and name: a cost for each column */
    struct costs_column columns[SIDE_COUNT * 2 * MOST_RUNS_A_SIDE];
    size_t column_count;
    struct known_passes *passes;
};

static float per_period(int64_t ns, const struct run *run)
{
    return ns < 0 ? NAN : (float)((double)ns / run->periods);
}

/* Its run describes the passes: those that both sides have, as the base has them. */
static bool is_first_of_side(const struct costs *costs, size_t column)
{
    return !column || costs->columns[column].side != costs->columns[column - 1].side;
}

static void add_rows(struct costs *costs, uint32_t kind, const struct top_result *top,
                     const struct run *run, size_t column)
{
    for (const struct top_row *row = top->rows; row < top->rows + top->count; row++) {
        if (row->remainder)
            continue;
        if (kind == CULPRIT_PASS && is_first_of_side(costs, column))
            known_passes_add(costs->passes, row->name, &row->pass);
        uint32_t name = names_intern(&costs->names, row->name, strlen(row->name));
        struct cost *cells = name ? map_obtain(&costs->rows, map_pair(kind, name)) : NULL;
        if (cells)
            cells[column] =
                (struct cost){{per_period(row->cpu_ns, run), per_period(row->gpu_ns, run)}};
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
    walk_describe_passes(walk);
}

static bool add_run(struct costs *costs, const struct run *run, size_t column,
                    const struct selection *selection)
{
    struct walk walk;
    if (!walk_open(&walk, run->path, selection, NULL, WALK_NEEDS_PROGRAMS))
        return false;
    source_mute_warnings(walk.source);
    if (is_first_of_side(costs, column))
        walk_survey_passes(&walk);
    struct top *tops[KEY_COUNT] = {0};
    bool fits = true;
    for (size_t kind = 0; fits && kind < KEY_COUNT; kind++) {
        tops[kind] = top_create(keys[kind], walk.reader, walk.tracker);
        fits = tops[kind] != NULL;
        if (fits)
            top_omit_percentiles(tops[kind]);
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

static void gather(struct run_values values[SIDE_COUNT], const struct costs *costs, uint32_t index,
                   enum clock clock)
{
    const struct cost *cells = map_item(&costs->rows, index);
    values[SIDE_BASE].count = values[SIDE_NEW].count = 0;
    for (size_t i = 0; i < costs->column_count; i++)
        if (costs->columns[i].gives[clock])
            run_values_add(&values[costs->columns[i].side],
                           cells[i].ns[clock] * costs->columns[i].scale);
}

static bool offer_row(struct comparison *comparison, const struct costs *costs, uint32_t index)
{
    uint64_t key = map_key(&costs->rows, index);
    struct suspect suspect = {
        .kind = (enum culprit_kind)(key >> 32),
        .name = names_text(&costs->names, (uint32_t)key),
    };
    gather(suspect.cpu_ns, costs, index, CLOCK_CPU);
    gather(suspect.gpu_ns, costs, index, CLOCK_GPU);
    return culprits_offer(&comparison->culprits, &suspect);
}

static double quickest_run(const struct comparison_side *side)
{
    double least = INFINITY;
    for (size_t i = 0; i < side->count; i++)
        least = fmin(least, side->runs[i].time_ns);
    return least;
}

static size_t gather_passes(struct pass_times *passes, const struct frame_shares *shares,
                            const struct costs *costs, enum clock clock)
{
    size_t count = 0;
    for (uint32_t index = 0; index < costs->rows.count && count < MOST_PASSES; index++) {
        uint64_t key = map_key(&costs->rows, index);
        if (key >> 32 != CULPRIT_PASS)
            continue;
        struct pass_times *pass = &passes[count];
        pass->name = names_text(&costs->names, (uint32_t)key);
        gather(pass->ns, costs, index, clock);
        bool measured = true, matters = false;
        for (int side = 0; side < SIDE_COUNT; side++) {
            measured &= pass->ns[side].count == shares->wall_ns[side].count;
            matters |= run_values_centre(&pass->ns[side]) >
                       LEAST_SHARE * run_values_centre(&shares->wall_ns[side]);
        }
        count += measured && matters;
    }
    return count;
}

static void judge_by_shares(struct comparison *comparison, struct costs *costs,
                            struct pass_times *passes, enum clock clock)
{
    struct costs_column *columns = costs->columns, *end = columns + costs->column_count;
    struct frame_shares shares = {
        .passes = passes,
        .quickest_change = log(quickest_run(&comparison->sides[SIDE_NEW]) /
                               quickest_run(&comparison->sides[SIDE_BASE])),
    };
    for (const struct costs_column *column = columns; column < end; column++)
        if (column->gives[clock])
            run_values_add(&shares.wall_ns[column->side], column->run->time_ns);
    if (shares.wall_ns[SIDE_BASE].count < 2 || shares.wall_ns[SIDE_NEW].count < 2)
        return;
    shares.pass_count = gather_passes(passes, &shares, costs, clock);
    struct share_finding finding;
    struct verdict revised = comparison->verdict;
    if (!shares_find(&finding, &shares, &revised.change))
        return;
    verdict_revise(&revised, BASIS_SHARE, &finding.change);
    if (!verdict_is_change(&revised))
        return;
    comparison->verdict = revised;
    snprintf(comparison->changed_pass, sizeof comparison->changed_pass, "%s", finding.pass->name);
    size_t taken[SIDE_COUNT] = {0};
    for (struct costs_column *column = columns; column < end; column++)
        if (column->gives[clock])
            column->scale = finding.scale[column->side].value[taken[column->side]++];
}

static void try_shares(struct comparison *comparison, struct costs *costs)
{
    struct pass_times *passes = calloc(MOST_PASSES, sizeof *passes);
    for (int clock = 0; passes && clock < CLOCK_COUNT; clock++)
        if (comparison->verdict.kind == VERDICT_INCONCLUSIVE)
            judge_by_shares(comparison, costs, passes, (enum clock)clock);
    free(passes);
}

static void add_columns(struct costs *costs, const struct comparison *comparison, enum side side,
                        size_t from, size_t to)
{
    size_t taken = to - from < MOST_RUNS_A_SIDE ? to - from : MOST_RUNS_A_SIDE;
    for (size_t step = 0; step < taken; step++) {
        size_t i = from + step * (to - from) / taken;
        costs->columns[costs->column_count++] = (struct costs_column){
            .run = &comparison->sides[side].runs[i],
            .side = side,
            .gives = {i < comparison->sides[side].count,
                      comparison_takes_gpu_of(comparison, side, i)},
            .scale = 1,
        };
    }
}

static bool blame_names(struct comparison *comparison, const struct selection *selection)
{
    struct costs costs = {.names = NAMES_OF(MOST_NAMES, MOST_BYTES),
                          .passes = &comparison->culprits.passes};
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct comparison_side *runs = &comparison->sides[side];
        add_columns(&costs, comparison, side, 0, runs->count);
        add_columns(&costs, comparison, side, runs->count, runs->total);
    }
    size_t row_size = costs.column_count * sizeof(struct cost);
    if (!row_size)
        return true;
    costs.rows = (struct map){.item_size = row_size, .limit = (uint32_t)(MOST_BYTES / row_size)};
    bool read = true;
    for (size_t column = 0; read && column < costs.column_count; column++)
        read = add_run(&costs, costs.columns[column].run, column, selection);
    /* Picking calls must leave the verdict alone, and leaves no whole passes to judge by. */
    if (read && !comparison->withheld && !comparison->evidence.frames_a_turn &&
        !selection_names_functions(selection) && !selection->min_ns)
        try_shares(comparison, &costs);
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
