#include "analysis/limits.h"

#include <stdlib.h>

#include "collections/map.h"
#include "summary/driver_notes.h"
#include "summary/measured.h"

/* A frame that waits for the GPU no more often than this waits for the drawing, not by habit. */
#define FEW_WAITS 3
/* A wait that lasts longer than this is for the drawing, however often it comes. */
#define ROUND_TRIP_NS 400e3
/* Drawing that takes longer for each vertex is taken to be that of pixels. */
#define MOST_NS_A_VERTEX 50e3
/* On llvmpipe, even tiny primitives take a few times as long after their draws as in them. */
#define MOST_SETUP_RATIO 4
/* The most that plain copying into a mapping is taken to cost. */
#define MAPPED_NS_A_BYTE 0.5
#define STEADY_SPREAD 0.1
#define REFRESH_TOLERANCE 0.02
#define LEAST_VSYNC_SHARE 0.1
#define LEAST_VSYNC_NS 4e6

/* Sums over the typical frames. */
struct sums {
    double ns[COST_COUNT];
    double long_draw_ns; /* in the calling thread */
    double gpu_wait_ns;  /* outside the calls that are there to wait */
    double asked_wait_ns, waits;
    double gpu_ns; /* of the drawing */
    double span_ns;
    double draws, dispatches;
    double clears;         /* and blits */
    double vertices;       /* infinite if a draw does not tell */
    bool has_other_thread; /* whose calls are not in these sums, though its spans are */
};

struct limits {
    struct source *frames;
    struct tracker *tracker;
    bool shades_in_caller;  /* llvmpipe does vertices in the draw, and fragments later */
    bool ignores_gpu_times; /* in the draw mode, llvmpipe's are far off */
    bool has_row, is_typical;
    struct trace_frame row;
    struct sums all;
    struct map passes; /* of struct sums */
    double frame_ns, app_ns, gl_ns, gpu_ns, span_ns, blocked_ns, wait_ns;
    double tracer_ns;
    /* Of the presenting thread: its last call's end, and what it has written to mappings since. */
    int64_t returned_ns;
    uint64_t mapped_bytes;
    double copying_ns;
    bool lacks_calls, lacks_gpu_times;
    struct limits_result result;
};

static void next_row(struct limits *limits)
{
    const struct trace_frame *row = source_next_frame(limits->frames);
    struct limits_result *result = &limits->result;
    limits->has_row = row;
    limits->is_typical = row && row->frame_ns >= 0 && typical_includes(&result->typical, row);
    if (row)
        limits->row = *row;
    if (!limits->is_typical)
        return;
    result->frames++;
    result->calls += (double)row->calls;
    result->draws += (double)row->draws;
    result->upload_bytes += (double)row->upload_bytes;
    result->swap_ns += (double)measured_or_zero(row->swap_ns);
    limits->frame_ns += (double)row->frame_ns;
    limits->app_ns += (double)measured_or_zero(row->app_ns);
    limits->gl_ns += (double)measured_or_zero(row->gl_ns);
    limits->tracer_ns += (double)measured_or_zero(row->tracer_ns);
    limits->gpu_ns += (double)measured_or_zero(row->gpu_ns);
    limits->span_ns += (double)measured_or_zero(row->gpu_span_ns);
    limits->blocked_ns += (double)measured_or_zero(row->usage.blocked_ns);
    limits->lacks_calls |= row->app_ns < 0;
    limits->lacks_gpu_times |= row->gpu_ns < 0 || limits->ignores_gpu_times;
}

struct limits *limits_create(struct source *frames, struct tracker *tracker)
{
    struct limits *limits = calloc(1, sizeof *limits);
    if (!limits || !typical_find(&limits->result.typical, frames)) {
        free(limits);
        return NULL;
    }
    const char *renderer = trace_reader_note(source_reader(frames), TRACE_NOTE_RENDERER);
    limits->shades_in_caller = renderer && !strncmp(renderer, "llvmpipe", strlen("llvmpipe"));
    limits->ignores_gpu_times =
        limits->shades_in_caller && notes_have_gpu_mode(source_reader(frames), "draw");
    limits->frames = frames;
    limits->tracker = tracker;
    limits->passes = MAP_OF(struct sums, PASS_LIMIT);
    next_row(limits);
    return limits;
}

void limits_destroy(struct limits *limits)
{
    if (limits)
        map_free(&limits->passes);
    free(limits);
}

static void add_call(const struct limits *limits, struct sums *sums, const struct trace_call *call,
                     const struct wait *wait)
{
    enum trace_class call_class = call->signature->call_class;
    double vsync_ns = (double)measured_or_zero(wait->vsync_ns);
    double gpu_wait_ns = (double)measured_or_zero(wait->gpu_ns);
    double ns = fmax(0, (double)call->cpu_ns - vsync_ns - gpu_wait_ns);
    sums->ns[COST_VSYNC] += vsync_ns;
    sums->dispatches += call_class == TRACE_CLASS_COMPUTE;
    double gpu_ns = limits->ignores_gpu_times ? 0 : (double)measured_or_zero(call->gpu_ns);
    if (call_class == TRACE_CLASS_COMPUTE || call_class == TRACE_CLASS_UPLOAD)
        ns = fmax(ns, gpu_ns);
    else if (call_class != TRACE_CLASS_READBACK)
        sums->gpu_ns += gpu_ns;
    if (call->flags & TRACE_RECORD_SWAP) {
        sums->ns[COST_PRESENT] += ns;
    } else if (call_class == TRACE_CLASS_SYNC || call_class == TRACE_CLASS_READBACK) {
        bool copies = call_class == TRACE_CLASS_READBACK && call->wait_ns >= 0;
        sums->ns[COST_SYNC] += copies ? ns : 0;
        sums->asked_wait_ns += gpu_wait_ns + (copies ? 0 : ns);
        sums->waits += call->cpu_ns > LIMITS_DRAW_CALL_NS;
        return;
    } else if (call_class == TRACE_CLASS_DRAW) {
        sums->draws++;
        sums->ns[COST_CALLS] += fmin(ns, LIMITS_DRAW_CALL_NS);
        /* A draw that waited may have waited for any of the work before it. */
        double long_ns = fmax(0, ns - LIMITS_DRAW_CALL_NS);
        double other_ns = call->wait_ns < 0
                              ? long_ns
                              : fmin(long_ns, (double)call->wait_ns - gpu_wait_ns - vsync_ns);
        sums->ns[COST_DRAWING] += fmax(0, other_ns);
        sums->long_draw_ns += long_ns - fmax(0, other_ns);
    } else if (call_class == TRACE_CLASS_CLEAR || call_class == TRACE_CLASS_BLIT) {
        sums->clears++;
        sums->gpu_wait_ns += ns;
    } else if (call_class == TRACE_CLASS_COMPUTE || call_class == TRACE_CLASS_UPLOAD) {
        sums->ns[call_class == TRACE_CLASS_UPLOAD ? COST_UPLOAD : COST_COMPUTE] += ns;
    } else {
        /* What a threaded driver's thread was doing is not known. */
        double behind_ns = fmin(ns, (double)measured_or_zero(wait->driver_thread_ns));
        sums->ns[COST_UNKNOWN] += behind_ns;
        sums->ns[COST_CALLS] += ns - behind_ns;
    }
    sums->gpu_wait_ns += gpu_wait_ns;
}

static double vertices_of(const struct limits *limits, const struct trace_call *call)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    const struct trace_signature *signature = call->signature;
    if (signature->call_class != TRACE_CLASS_DRAW)
        return 0;
    const struct function_effects *function = effects_of(signature);
    if (effects_place(function, ARGUMENT_VERTEX_COUNT) < 0 ||
        !trace_reader_values(tracker_reader(limits->tracker), TRACE_LOAD_NOTHING, values))
        return INFINITY;
    return (double)state_given(function, values, ARGUMENT_VERTEX_COUNT, 0) *
           (double)state_given(function, values, ARGUMENT_INSTANCES, 1);
}

/* The program uploads through a mapping in its own time, before the call that takes the data. */
static void follow_copying(struct limits *limits, const struct trace_call *call)
{
    int64_t gap_ns = call->start_ns - limits->returned_ns - measured_or_zero(call->tracer_ns);
    if (limits->mapped_bytes && gap_ns > 0)
        limits->copying_ns += fmin((double)gap_ns, (double)limits->mapped_bytes * MAPPED_NS_A_BYTE);
    limits->returned_ns = call->start_ns + call->cpu_ns;
    limits->mapped_bytes = 0;
}

void limits_add(struct limits *limits, const struct trace_call *call, const struct scope *scope)
{
    if (call->flags & TRACE_RECORD_EVENT) {
        if (limits->is_typical && call->thread == limits->row.thread &&
            event_of(call->signature) == EVENT_MAPPED_WRITE)
            limits->mapped_bytes += scope->bytes;
        return;
    }
    while (limits->has_row && limits->row.last_call < call->no)
        next_row(limits);
    if (!limits->is_typical || call->no < limits->row.first_call || call->cpu_ns < 0) {
        limits->returned_ns = call->start_ns + call->cpu_ns;
        limits->mapped_bytes = 0;
        return;
    }
    struct sums *pass;
    if (scope->span_ns >= 0 && (pass = map_obtain(&limits->passes, scope->span_pass)))
        pass->span_ns += (double)scope->span_ns;
    if (call->thread != limits->row.thread) {
        enum trace_class call_class = call->signature->call_class;
        if ((call_class == TRACE_CLASS_DRAW || call_class == TRACE_CLASS_COMPUTE) &&
            (pass = map_obtain(&limits->passes, scope->pass)))
            pass->has_other_thread = true;
        return;
    }
    limits->wait_ns += (double)measured_or_zero(call->wait_ns);
    follow_copying(limits, call);
    double vertices = vertices_of(limits, call);
    add_call(limits, &limits->all, call, &scope->wait);
    limits->all.vertices += vertices;
    if (!(call->flags & TRACE_RECORD_SWAP) && (pass = map_obtain(&limits->passes, scope->pass))) {
        add_call(limits, pass, call, &scope->wait);
        pass->vertices += vertices;
    }
}

static bool waits_often(const struct limits *limits, const struct sums *sums)
{
    return sums->waits > FEW_WAITS * (double)limits->result.frames;
}

/* later_ns is the drawing that went on after the draws had returned. */
static struct limit mean_of(const struct limits *limits, const struct sums *sums, double later_ns)
{
    struct limit limit = {0};
    double frames = (double)limits->result.frames;
    memcpy(limit.ns, sums->ns, sizeof limit.ns);
    bool needs_batching = sums->draws >= LIMITS_MANY_DRAWS * frames &&
                          sums->vertices <= LIMITS_SMALL_DRAW_VERTICES * sums->draws;
    enum cost of_long_draws = needs_batching ? COST_CALLS : COST_VERTEX;
    limit.ns[limits->shades_in_caller ? of_long_draws : COST_DRAWING] += sums->long_draw_ns;
    double in_draws_ns = sums->long_draw_ns + sums->ns[COST_DRAWING] + sums->ns[COST_CALLS];
    /* Slow round trips and dispatches look like the filling of pixels. */
    bool may_fill = !waits_often(limits, sums) && !sums->dispatches && !sums->has_other_thread;
    bool computes = sums->dispatches && !sums->draws && !sums->clears && !sums->has_other_thread;
    bool fills = may_fill && limits->shades_in_caller && later_ns > MOST_SETUP_RATIO * in_draws_ns;
    limit.ns[computes ? COST_COMPUTE : fills ? COST_FRAGMENT : COST_DRAWING] += later_ns;
    if (may_fill && limit.ns[COST_DRAWING] > sums->vertices * MOST_NS_A_VERTEX) {
        limit.ns[COST_FRAGMENT] += limit.ns[COST_DRAWING];
        limit.ns[COST_DRAWING] = 0;
    }
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        limit.ns[cost] /= frames;
    return limit;
}

static bool is_refresh_period(double ns)
{
    static const double rates[] = {20, 24, 25, 30, 50, 60, 72, 75, 90, 100, 120, 144, 165, 240};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++)
        if (fabs(ns * rates[i] / 1e9 - 1) < REFRESH_TOLERANCE)
            return true;
    return false;
}

/* A wait for a core or for the X server looks like one for the display, but keeps no beat. */
static void decide_frame(struct limits *limits, struct limit *frame)
{
    const struct limits_result *result = &limits->result;
    double frames = (double)result->frames, frame_ns = limits->frame_ns / frames;
    double idle_ns = frame->ns[COST_VSYNC];
    if (limits->wait_ns <= 0 && !limits->lacks_gpu_times)
        idle_ns = fmin(frame->ns[COST_PRESENT], frame_ns - limits->gpu_ns / frames);
    frame->ns[COST_PRESENT] += frame->ns[COST_VSYNC];
    frame->ns[COST_VSYNC] = 0;
    if ((result->keeps_beat && idle_ns > LEAST_VSYNC_SHARE * frame_ns) ||
        (result->is_steady && idle_ns > frame_ns / 2 && idle_ns > LEAST_VSYNC_NS &&
         limits->wait_ns > 0)) {
        frame->ns[COST_PRESENT] -= frame->ns[COST_VSYNC] = idle_ns;
        limit_decide_vsync(frame);
    } else {
        limit_decide(frame);
    }
}

/* Of the time in the calls that are there to wait, what the habit of waiting costs. */
static double habit_ns(const struct limits *limits, const struct sums *sums)
{
    return waits_often(limits, sums) ? fmin(sums->asked_wait_ns, sums->waits * ROUND_TRIP_NS) : 0;
}

static void finish_frame(struct limits *limits)
{
    struct limits_result *result = &limits->result;
    struct sums all = limits->all;
    double later_ns = all.gpu_wait_ns + all.asked_wait_ns - habit_ns(limits, &all);
    all.ns[COST_SYNC] += habit_ns(limits, &all);
    all.ns[COST_UPLOAD] += limits->copying_ns;
    all.ns[COST_PROGRAM] = limits->app_ns - limits->copying_ns;
    /* The swap waits for what is left of the drawing, even if that was not measured. */
    if (limits->wait_ns <= 0) {
        double left_ns =
            fmax(0, limits->gpu_ns - later_ns - all.long_draw_ns - all.ns[COST_DRAWING]);
        left_ns = fmin(left_ns, all.ns[COST_PRESENT]);
        all.ns[COST_PRESENT] -= left_ns;
        later_ns += left_ns;
    }
    /* Where the GPU falls behind, the thread may wait in the tracer, or many frames later. */
    double thread_ns = limits->app_ns + limits->gl_ns + result->swap_ns;
    double unseen_ns = all.gpu_ns - all.long_draw_ns - all.ns[COST_DRAWING] - all.ns[COST_CALLS];
    if (all.gpu_ns <= thread_ns)
        unseen_ns = fmin(unseen_ns - all.ns[COST_SYNC], later_ns + limits->tracer_ns);
    later_ns = fmax(later_ns, unseen_ns);
    /* A span may hold the tracer's own time, so one that long only casts doubt. */
    if (all.gpu_ns <= thread_ns && limits->span_ns > 2 * thread_ns)
        all.ns[COST_UNKNOWN] += limits->span_ns - thread_ns;
    if (limits->lacks_calls) {
        all = (struct sums){.ns = {[COST_PRESENT] = result->swap_ns,
                                   [COST_UNKNOWN] = limits->frame_ns - result->swap_ns}};
        later_ns = limits->wait_ns = 0;
    }
    result->frame = mean_of(limits, &all, later_ns);
    decide_frame(limits, &result->frame);
}

static void list_pass(struct limits *limits, uint32_t pass, struct sums sums)
{
    struct limits_result *result = &limits->result;
    sums.ns[COST_SYNC] += habit_ns(limits, &sums);
    sums.ns[COST_VSYNC] = 0;
    double later_ns = sums.span_ns;
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        later_ns -= sums.ns[cost];
    later_ns = fmax(later_ns, sums.gpu_ns - sums.ns[COST_DRAWING] - sums.ns[COST_CALLS]);
    struct limit limit = mean_of(limits, &sums, fmax(0, later_ns - sums.long_draw_ns));
    limit_decide(&limit);
    /* Without GPU times of its own, most of a pass may be unseen. */
    limit.is_clear &= sums.gpu_ns + sums.span_ns > 0;
    if (limit.total_ns < LIMITS_LEAST_PASS_SHARE * result->frame.total_ns)
        return;
    size_t place = result->pass_count;
    result->pass_count += result->pass_count < LIMITS_MAX_PASSES;
    for (; place && result->passes[place - 1].limit.total_ns < limit.total_ns; place--)
        if (place < LIMITS_MAX_PASSES)
            result->passes[place] = result->passes[place - 1];
    if (place < LIMITS_MAX_PASSES) {
        result->passes[place].pass = pass;
        result->passes[place].limit = limit;
    }
}

/* Passes that differ only in a running number are one. */
static void list_passes(struct limits *limits)
{
    struct map merged = MAP_OF(struct sums, PASS_LIMIT);
    for (uint32_t i = 0; i < limits->passes.count; i++) {
        uint32_t pass =
            passes_settle(tracker_passes(limits->tracker), (uint32_t)map_key(&limits->passes, i));
        const struct sums *part = map_item(&limits->passes, i);
        struct sums *sums = pass == PASS_NONE ? NULL : map_obtain(&merged, pass);
        if (!sums)
            continue;
        for (enum cost cost = 0; cost < COST_COUNT; cost++)
            sums->ns[cost] += part->ns[cost];
        sums->long_draw_ns += part->long_draw_ns;
        sums->asked_wait_ns += part->asked_wait_ns;
        sums->waits += part->waits;
        sums->gpu_ns += part->gpu_ns;
        sums->span_ns += part->span_ns;
        sums->draws += part->draws;
        sums->dispatches += part->dispatches;
        sums->clears += part->clears;
        sums->vertices += part->vertices;
        sums->has_other_thread |= part->has_other_thread;
    }
    for (uint32_t i = 0; i < merged.count; i++)
        list_pass(limits, (uint32_t)map_key(&merged, i), *(struct sums *)map_item(&merged, i));
    map_free(&merged);
}

const struct limits_result *limits_finish(struct limits *limits)
{
    struct limits_result *result = &limits->result;
    const struct typical *typical = &result->typical;
    while (limits->has_row)
        next_row(limits);
    source_rewind(limits->frames);
    double frames = limits->lacks_calls || !result->frames ? NAN : (double)result->frames;
    result->calls /= frames;
    result->draws /= frames;
    result->upload_bytes /= frames;
    if (!result->frames)
        return result;
    result->is_steady =
        (double)(typical->high_ns - typical->low_ns) < STEADY_SPREAD * (double)typical->median_ns;
    result->keeps_beat =
        result->is_steady && is_refresh_period(limits->frame_ns / (double)result->frames);
    result->program_sleeps = limits->blocked_ns - limits->wait_ns > limits->app_ns / 2;
    finish_frame(limits);
    result->swap_ns /= (double)result->frames;
    list_passes(limits);
    return result;
}
