#include "analysis/top.h"

#include <inttypes.h>
#include <stdlib.h>

#include "collections/hash.h"
#include "collections/names.h"
#include "input/waits.h"
#include "summary/distribution.h"
#include "summary/measured.h"
#include "summary/thread_note.h"

#define MAX_TALLIES PROGRAM_LIMIT
#define SHORTCUTS 4096
#define SITE_BITS 48
#define SITE_MASK ((UINT64_C(1) << SITE_BITS) - 1)
/*
 * A row's percentile needs more memory at each of two numbers of calls, and only so many rows get
 * it. The rest have none, but up to a hundred calls the 99th percentile is the maximum.
 */
#define FEW_CALLS 4
#define ROWS_WITH_MORE 16384
#define MANY_CALLS 256
#define ROWS_WITH_MANY 3072
#define CALLS_WHERE_P99_IS_MAX 99
/* Of wall time, for each thread. Over a short time the GPU may rightly run on past the calls. */
#define MOST_GPU_PERCENT 150
#define LEAST_GPU_TO_JUDGE_NS 500000000

struct tally {
    int64_t calls;
    int64_t timed_calls;
    int64_t draws;
    int64_t cpu_ns;
    int64_t cpu_max_ns;
    int64_t compile_ns;
    int64_t gpu_ns;
    int64_t gpu_span_ns;
    struct wait wait;
    int64_t bytes;
    uint64_t first_call;
    bool without_times;
    struct distribution times;
};

struct top {
    enum top_key key;
    struct trace_reader *reader;
    struct tracker *tracker;
    struct map tallies;
    struct tally other;
    unsigned rows_with_more;
    unsigned rows_with_many;
    bool omits_percentiles;
    struct names thread_names;
    struct map thread_notes;
    struct top_result result;
    uint32_t shortcuts[SHORTCUTS]; /* by a small key: its tally's index plus one */
};

static struct tally empty_tally(uint64_t first_call)
{
    return (struct tally){.cpu_ns = TRACE_UNMEASURED,
                          .cpu_max_ns = TRACE_UNMEASURED,
                          .gpu_ns = TRACE_UNMEASURED,
                          .gpu_span_ns = TRACE_UNMEASURED,
                          .wait = WAIT_UNMEASURED,
                          .first_call = first_call,
                          .times.exact_limit = MANY_CALLS};
}

struct top *top_create(enum top_key key, struct trace_reader *reader, struct tracker *tracker)
{
    struct top *top = malloc(sizeof *top);
    if (top)
        *top = (struct top){.key = key,
                            .reader = reader,
                            .tracker = tracker,
                            .tallies = MAP_OF(struct tally, MAX_TALLIES),
                            .other = empty_tally(0),
                            .result.hidden_gpu_ns = TRACE_UNMEASURED,
                            .thread_names = NAMES_OF(MAX_TALLIES, SIZE_MAX),
                            .thread_notes =
                                thread_notes_index(reader, key == TOP_BY_THREAD ? MAX_TALLIES : 0)};
    return top;
}

void top_omit_percentiles(struct top *top)
{
    top->omits_percentiles = top->other.without_times = true;
}

void top_destroy(struct top *top)
{
    if (!top)
        return;
    for (uint32_t i = 0; i < top->tallies.count; i++)
        distribution_free(&((struct tally *)map_item(&top->tallies, i))->times);
    distribution_free(&top->other.times);
    map_free(&top->tallies);
    names_free(&top->thread_names);
    map_free(&top->thread_notes);
    free(top->result.rows);
    free(top);
}

static uint64_t key_of(const struct top *top, const struct trace_call *call,
                       const struct scope *scope)
{
    switch (top->key) {
    case TOP_BY_FUNCTION:
        return call->signature->id;
    case TOP_BY_PROGRAM:
        return scope->program;
    case TOP_BY_PASS:
        return scope->pass;
    case TOP_BY_SITE:
        return (uint64_t)call->signature->id << SITE_BITS | (call->site & SITE_MASK);
    case TOP_BY_THREAD:
        return call->thread;
    default:
        return call->signature->call_class;
    }
}

__attribute__((noinline)) static struct tally *look_up(struct top *top, uint64_t key, uint64_t call)
{
    struct tally *tally = map_find(&top->tallies, key);
    if (tally)
        return tally;
    tally = map_add(&top->tallies, key);
    if (!tally)
        return &top->other;
    *tally = empty_tally(call);
    tally->without_times = top->omits_percentiles;
    if (key < SHORTCUTS)
        top->shortcuts[key] = top->tallies.count;
    return tally;
}

static inline struct tally *tally_of(struct top *top, uint64_t key, uint64_t call)
{
    uint32_t place = key < SHORTCUTS ? top->shortcuts[key] : 0;
    return place ? map_item(&top->tallies, place - 1) : look_up(top, key, call);
}

static void give_up_times(struct tally *tally)
{
    tally->without_times = true;
    distribution_free(&tally->times);
}

static void add_time(struct top *top, struct tally *tally, int64_t cpu_ns)
{
    measured_add(&tally->cpu_ns, cpu_ns);
    measured_max(&tally->cpu_max_ns, cpu_ns);
    int64_t before = tally->timed_calls++;
    if (tally->without_times)
        return;
    if ((before == FEW_CALLS && top->rows_with_more++ >= ROWS_WITH_MORE) ||
        (before == MANY_CALLS && top->rows_with_many++ >= ROWS_WITH_MANY) ||
        !distribution_add(&tally->times, cpu_ns))
        give_up_times(tally);
}

__attribute__((noinline)) static void add_span(struct top *top, const struct trace_call *call,
                                               const struct scope *scope)
{
    if (top->key == TOP_BY_PASS || top->key == TOP_BY_THREAD) {
        uint64_t key = top->key == TOP_BY_PASS ? scope->span_pass : call->thread;
        struct tally *tally = tally_of(top, key, call->no);
        measured_add(&tally->gpu_ns, scope->span_ns);
        measured_add(&tally->gpu_span_ns, scope->span_ns);
    } else {
        measured_add(&top->result.hidden_gpu_ns, scope->span_ns);
    }
}

void top_add(struct top *top, const struct trace_call *call, const struct scope *scope)
{
    bool is_event = call->flags & TRACE_RECORD_EVENT;
    if (is_event && !scope->bytes)
        return;
    if (scope->span_ns >= 0)
        add_span(top, call, scope);
    struct tally *tally = tally_of(top, key_of(top, call, scope), call->no);
    if (scope->bytes)
        measured_add(&tally->bytes, (int64_t)scope->bytes);
    if (is_event)
        return;
    enum trace_class call_class = call->signature->call_class;
    tally->calls++;
    tally->draws += call_class == TRACE_CLASS_DRAW;
    measured_add(&tally->gpu_ns, call->gpu_ns);
    wait_add_call(&tally->wait, call, scope);
    if (call_class == TRACE_CLASS_COMPILE || scope->awaits_compiler)
        measured_add(&tally->compile_ns, call->cpu_ns);
    if (call->cpu_ns >= 0)
        add_time(top, tally, call->cpu_ns);
}

static const char *name_thread(struct top *top, uint64_t thread)
{
    const struct thread_note *note = map_find(&top->thread_notes, thread);
    const char *own_name = note ? note->name : "";
    struct names *names = &top->thread_names;
    return names_text(
        names, *own_name ? names_format(names, "thread %" PRIu64 " (%.64s)", thread, own_name)
                         : names_format(names, "thread %" PRIu64, thread));
}

/* A row with its texts alone. Its name is NULL if memory ran out. */
static struct top_row name_row(struct top *top, uint64_t key, const struct tally *tally)
{
    size_t count;
    const struct trace_signature *signatures =
        trace_schema_signatures(trace_reader_schema(top->reader), &count);
    struct programs *programs = tracker_programs(top->tracker);
    struct passes *passes = tracker_passes(top->tracker);
    switch (top->key) {
    case TOP_BY_FUNCTION:
        return (struct top_row){.name = signatures[key].name};
    case TOP_BY_PROGRAM:
        return (struct top_row){.name = programs_name(programs, (uint32_t)key),
                                .remainder = programs_is_remainder(programs, (uint32_t)key)};
    case TOP_BY_PASS: {
        uint32_t pass = passes_settle(passes, (uint32_t)key);
        return (struct top_row){.name = passes_name(passes, pass),
                                .remainder = pass == PASS_NONE || passes_is_other(passes, pass),
                                .pass = passes_description(passes, pass)};
    }
    case TOP_BY_SITE:
        return (struct top_row){
            .name = sites_name(tracker_sites(top->tracker), key & SITE_MASK, tally->first_call),
            .function = signatures[key >> SITE_BITS].name};
    case TOP_BY_THREAD:
        return (struct top_row){.name = name_thread(top, key)};
    default:
        return (struct top_row){.name = trace_class_name((enum trace_class)key)};
    }
}

static void merge(struct tally *into, const struct tally *from)
{
    into->calls += from->calls;
    into->timed_calls += from->timed_calls;
    into->draws += from->draws;
    measured_add(&into->cpu_ns, from->cpu_ns);
    measured_max(&into->cpu_max_ns, from->cpu_max_ns);
    measured_add(&into->compile_ns, from->compile_ns);
    measured_add(&into->gpu_ns, from->gpu_ns);
    measured_add(&into->gpu_span_ns, from->gpu_span_ns);
    wait_add(&into->wait, &from->wait);
    measured_add(&into->bytes, from->bytes);
    if (into->without_times || from->without_times ||
        !distribution_merge(&into->times, &from->times))
        give_up_times(into);
}

static void fill_row(struct top_row *row, struct tally *tally, const struct tally *total,
                     int64_t wall_ns)
{
    if (!row->pass.targets)
        row->pass = PASS_UNDESCRIBED;
    row->calls = tally->calls;
    row->draws = tally->draws;
    row->cpu_ns = tally->cpu_ns;
    row->cpu_mean_ns = tally->timed_calls ? tally->cpu_ns / tally->timed_calls : TRACE_UNMEASURED;
    row->cpu_p99_ns = tally->timed_calls <= CALLS_WHERE_P99_IS_MAX
                          ? tally->cpu_max_ns
                          : distribution_percentile(&tally->times, 99);
    row->cpu_max_ns = tally->cpu_max_ns;
    row->compile_ns = tally->timed_calls ? tally->compile_ns : TRACE_UNMEASURED;
    row->gpu_ns = tally->gpu_ns;
    row->gpu_span_ns = tally->gpu_span_ns;
    row->bytes = tally->bytes;
    row->wait = tally->wait;
    row->work_ns = wait_work_ns(&tally->wait, tally->cpu_ns);
    row->work_percent = measured_percent(row->work_ns, wait_work_ns(&total->wait, total->cpu_ns));
    row->cpu_percent = measured_percent(tally->cpu_ns, total->cpu_ns);
    row->gpu_percent = measured_percent(tally->gpu_ns, total->gpu_ns);
    row->cpu_wall_percent = measured_percent(tally->cpu_ns, wall_ns);
    row->gpu_wall_percent = measured_percent(tally->gpu_ns, wall_ns);
}

static int compare_rows(const void *left, const void *right, void *result)
{
    bool by_cpu = ((const struct top_result *)result)->ranked_by_cpu;
    const struct top_row *a = left;
    const struct top_row *b = right;
    if (a->remainder != b->remainder)
        return a->remainder - b->remainder;
    int64_t a_weight =
        measured_sum(wait_cost_ns(&a->wait, a->cpu_ns), by_cpu ? TRACE_UNMEASURED : a->gpu_ns);
    int64_t b_weight =
        measured_sum(wait_cost_ns(&b->wait, b->cpu_ns), by_cpu ? TRACE_UNMEASURED : b->gpu_ns);
    if (a_weight != b_weight)
        return a_weight < b_weight ? 1 : -1;
    if (a->calls != b->calls)
        return a->calls < b->calls ? 1 : -1;
    return strcmp(a->name, b->name);
}

/* Adds a row, unless one has its name: then the tally goes into that row's. */
static bool gather(struct top *top, struct map *by_name, struct top_row row, struct tally *tally)
{
    if (!row.name)
        return false;
    uint64_t seed = (uintptr_t)row.function + row.remainder;
    struct tally **first = map_obtain(by_name, hash_bytes(row.name, strlen(row.name), seed));
    if (!first)
        return false;
    if (*first) {
        merge(*first, tally);
        distribution_free(&tally->times);
    } else {
        *first = tally;
        top->result.rows[top->result.count++] = row;
    }
    return true;
}

struct top_result *top_finish(struct top *top, int64_t wall_ns)
{
    if (top->key == TOP_BY_PASS)
        passes_fold(tracker_passes(top->tracker));
    struct top_result *result = &top->result;
    struct map by_name = MAP_OF(struct tally *, MAX_TALLIES + 1);
    struct tally total = empty_tally(0);
    result->rows = calloc(top->tallies.count + 2, sizeof *result->rows);
    bool gathered = result->rows != NULL;
    for (uint32_t i = 0; gathered && i < top->tallies.count; i++) {
        struct tally *tally = map_item(&top->tallies, i);
        merge(&total, tally);
        gathered = gather(top, &by_name, name_row(top, map_key(&top->tallies, i), tally), tally);
    }
    if (gathered && (top->other.calls || top->other.bytes)) {
        merge(&total, &top->other);
        gathered = gather(top, &by_name, (struct top_row){.name = "(other)", .remainder = true},
                          &top->other);
    }
    if (gathered) {
        for (uint32_t i = 0; i < by_name.count; i++)
            fill_row(&result->rows[i], *(struct tally **)map_item(&by_name, i), &total, wall_ns);
        result->total = (struct top_row){.name = "total", .remainder = true};
        fill_row(&result->total, &total, &total, wall_ns);
        result->ranked_by_cpu =
            result->total.gpu_wall_percent >
                MOST_GPU_PERCENT * (double)trace_reader_summary(top->reader)->threads &&
            total.gpu_ns > LEAST_GPU_TO_JUDGE_NS;
        qsort_r(result->rows, result->count, sizeof *result->rows, compare_rows, result);
    }
    distribution_free(&total.times);
    map_free(&by_name);
    return gathered ? result : NULL;
}
