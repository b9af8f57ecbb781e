#include "compare/proof.h"

#include <math.h>
#include <stdlib.h>

#define CONFIDENCE 0.95
#define KEPT_ONE_IN 4
/* What a steady swap must take beyond the whole replayed frame, to be waiting for the display. */
#define SPARE_SHARE 0.7
#define SPARE_SHARE_ON_BEAT 0.25
#define LEAST_SPARE_NS 3e6
/* llvmpipe counts 16 fragments for each block that a primitive touches. */
#define TINY_PRIMITIVE_FRAGMENTS 16
#define TINY_PRIMITIVE_PIXELS 8
/* On Mesa, setting tiny primitives up mostly takes 2 to 5 times as long as their cheapest vertices.
 */
#define USUAL_SETUP_RATIO 5
#define MOST_SETUP_RATIO 12
#define MOST_NS_OF_ONE_AMONG_MANY 250e3
/* How much slower than the replay a busy machine is taken to have made the recording. */
#define MOST_SLOWDOWN 3

/* The time in a round; a variant that would change nothing has that of the one it builds on. */
static double time_of(const struct subject *subject, enum variant variant, size_t round)
{
    while (variant && !subject->ns[variant].count)
        variant = variant == VARIANT_ONE_PIXEL ? VARIANT_NO_WAITS : variant - 1;
    return subject->ns[variant].value[round];
}

static int by_size(const void *first, const void *second)
{
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

/*
 * The sum of the variants' times with these signs. Other work on the machine only adds time, so a
 * variant's is the mean of its quickest rounds. As for any trimmed mean, the error is that of the
 * rounds with the slower times lowered to the first that was left out.
 */
static struct saving estimate(const struct subject *subject, const int signs[VARIANT_COUNT])
{
    size_t count = subject->ns[VARIANT_ORIGINAL].count, kept = count / KEPT_ONE_IN + 1;
    double sorted[VERDICT_MAX_RUNS], lowered[VERDICT_MAX_RUNS] = {0};
    double ns = 0, mean = 0, squares = 0;
    for (enum variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (!signs[variant])
            continue;
        for (size_t i = 0; i < count; i++)
            sorted[i] = time_of(subject, variant, i);
        qsort(sorted, count, sizeof *sorted, by_size);
        for (size_t i = 0; i < count; i++) {
            ns += i < kept ? signs[variant] * sorted[i] / (double)kept : 0;
            lowered[i] += signs[variant] * fmin(time_of(subject, variant, i), sorted[kept]);
        }
    }
    for (size_t i = 0; i < count; i++)
        mean += lowered[i] / (double)count;
    for (size_t i = 0; i < count; i++)
        squares += (lowered[i] - mean) * (lowered[i] - mean);
    struct log_change sum = {ns, sqrt(squares) / (double)kept, (double)kept};
    return (struct saving){.ns = ns, .margin_ns = log_change_margin(&sum, CONFIDENCE)};
}

static const struct {
    const char *name, *change;
    enum cost tests;
    enum variant before, after;
} steps[] = {
    {"no_waits", "no waits or readbacks", COST_SYNC, VARIANT_ORIGINAL, VARIANT_NO_WAITS},
    {"one_pixel", "a 1x1 scissor", COST_FRAGMENT, VARIANT_NO_WAITS, VARIANT_ONE_PIXEL},
    {"no_textures", "1x1 textures", COST_TEXTURE, VARIANT_NO_WAITS, VARIANT_NO_TEXTURES},
    {"few_vertices", "4 vertices a draw", COST_VERTEX, VARIANT_ONE_PIXEL, VARIANT_FEW_VERTICES},
    {"one_vertex", "1 vertex a draw", COST_VERTEX, VARIANT_FEW_VERTICES, VARIANT_ONE_VERTEX},
    {"no_compute", "no dispatches", COST_COMPUTE, VARIANT_ONE_VERTEX, VARIANT_NO_COMPUTE},
    {"no_uploads", "no uploads", COST_UPLOAD, VARIANT_NO_COMPUTE, VARIANT_NO_UPLOADS},
    {"no_calls", "no other calls", COST_CALLS, VARIANT_NO_UPLOADS, VARIANT_NO_CALLS},
};

/* How much of rasterizing is the primitives' cost and not the pixels': a guess from their size. */
static double setup_share(const struct experiment_counts *counts)
{
    double tiny = counts->fragments < 0 ? (double)counts->submitted / 3 * TINY_PRIMITIVE_PIXELS
                                        : (double)counts->primitives * TINY_PRIMITIVE_FRAGMENTS;
    double actual = (double)(counts->fragments < 0 ? counts->pixels : counts->fragments);
    return pow(fmin(1, tiny / fmax(1, actual)), 2);
}

static bool has_small_draws(const struct experiment_counts *counts)
{
    int64_t vertices = counts->vertices < 0 ? counts->submitted : counts->vertices;
    return vertices && vertices <= LIMITS_SMALL_DRAW_VERTICES * counts->draws;
}

/* As when a shader discards, or a texture places the geometry. Then the times do not compare. */
static bool draws_otherwise(const struct subject *subject, enum variant variant)
{
    int64_t own = subject->counts.fragments, altered = subject->fragments[variant];
    return own > 0 && (2 * altered < own || altered > 2 * own);
}

/* Two variants' noise can add up to more than there is to save. */
static struct saving *add_saving(struct outcome *outcome, struct saving saving,
                                 struct saving measured)
{
    saving.ns = fmin(measured.ns, outcome->replayed_ns);
    saving.margin_ns = measured.margin_ns;
    outcome->savings[outcome->saving_count] = saving;
    return &outcome->savings[outcome->saving_count++];
}

/* The scissor in both replayers cancels what a trivial shader also saves at the vertices. */
static struct saving add_shader_saving(struct outcome *outcome, const struct subject *subject)
{
    if (!subject->ns[VARIANT_TRIVIAL_SHADERS].count ||
        draws_otherwise(subject, VARIANT_TRIVIAL_SHADERS))
        return (struct saving){0};
    return *add_saving(
        outcome,
        (struct saving){.name = "trivial_shader", .change = "a trivial shader", COST_FRAGMENT},
        estimate(subject, (int[VARIANT_COUNT]){[VARIANT_NO_WAITS] = 1,
                                               [VARIANT_ONE_PIXEL] = -1,
                                               [VARIANT_TRIVIAL_SHADERS] = -1,
                                               [VARIANT_TRIVIAL_ONE_PIXEL] = 1}));
}

/* Without a whole primitive, a driver also skips some of what any draw costs. */
static double most_own_ns(const struct experiment_counts *counts)
{
    return (double)counts->draws *
           (counts->draws < LIMITS_MANY_DRAWS ? LIMITS_DRAW_CALL_NS : MOST_NS_OF_ONE_AMONG_MANY);
}

static void add_steps(struct outcome *outcome, const struct subject *subject)
{
    double *ns = outcome->limit.ns, *margin_ns = outcome->limit.margin_ns;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        enum cost cost = steps[i].tests;
        if (!subject->ns[steps[i].after].count ||
            (cost == COST_TEXTURE && draws_otherwise(subject, VARIANT_NO_TEXTURES)))
            continue;
        int signs[VARIANT_COUNT] = {0};
        signs[steps[i].before] = 1;
        signs[steps[i].after] = -1;
        struct saving *saving = add_saving(
            outcome, (struct saving){.name = steps[i].name, .change = steps[i].change, cost},
            estimate(subject, signs));
        double own_ns = steps[i].after == VARIANT_ONE_VERTEX
                            ? fmin(saving->ns, most_own_ns(&subject->counts))
                            : 0;
        ns[COST_CALLS] += own_ns;
        ns[cost] += fmax(0, saving->ns - own_ns);
        if (saving->ns != own_ns)
            margin_ns[cost] = hypot(margin_ns[cost], saving->margin_ns);
        if (2 * own_ns > fabs(saving->ns))
            saving->tests = COST_CALLS;
    }
}

/* A scissor also saves setting up each primitive, which is most of what a tiny one costs. */
static void move_setup(struct outcome *outcome, struct saving shader)
{
    const struct experiment_counts *counts = &outcome->counts;
    double *ns = outcome->limit.ns, *margin_ns = outcome->limit.margin_ns;
    enum cost owner = has_small_draws(counts) ? COST_CALLS : COST_VERTEX;
    double share = setup_share(counts);
    double shading_ns = fmax(0, fmax(shader.ns, ns[COST_TEXTURE] - margin_ns[COST_TEXTURE]));
    double setup_ns = share * fmax(0, ns[COST_FRAGMENT] - shading_ns);
    /* Where fragments are not counted, or large primitives hide among many, the size misleads. */
    if (owner == COST_CALLS)
        setup_ns = fmin(setup_ns, (double)counts->draws * LIMITS_DRAW_CALL_NS);
    else if (counts->fragments < 0)
        setup_ns = fmin(setup_ns, USUAL_SETUP_RATIO * ns[COST_VERTEX]);
    else if (2 * counts->submitted >= counts->vertices)
        setup_ns = fmin(setup_ns, MOST_SETUP_RATIO * ns[COST_VERTEX]);
    /* Then the verdict rests on it, and so on its noise. */
    if (setup_ns > ns[owner]) {
        double moved_margin_ns = share * fmax(margin_ns[COST_FRAGMENT], shader.margin_ns);
        margin_ns[owner] = hypot(margin_ns[owner], moved_margin_ns);
    }
    /* With no count, the primitives may be large and stacked, unless vertices outnumber pixels. */
    if (owner == COST_VERTEX && counts->fragments < 0) {
        double doubt = 1 - fmin(1, (double)counts->submitted / fmax(1, (double)counts->pixels));
        margin_ns[owner] = hypot(margin_ns[owner], 2 * doubt * setup_ns);
    }
    if (owner == COST_VERTEX && 2 * setup_ns > ns[COST_FRAGMENT])
        outcome->setup_ns = setup_ns;
    ns[owner] += setup_ns;
    ns[COST_FRAGMENT] -= setup_ns;
}

struct outcome proof_examine(const struct subject *subject)
{
    struct outcome outcome = {
        .pass = subject->pass,
        .counts = subject->counts,
        .replayed_ns = estimate(subject, (int[VARIANT_COUNT]){[VARIANT_ORIGINAL] = 1}).ns};
    double *ns = outcome.limit.ns;
    struct saving shader = add_shader_saving(&outcome, subject);
    add_steps(&outcome, subject);
    move_setup(&outcome, shader);
    ns[COST_TEXTURE] = fmin(ns[COST_TEXTURE], ns[COST_FRAGMENT]);
    ns[COST_FRAGMENT] -= ns[COST_TEXTURE];
    if (subject->pass == PASS_NONE)
        ns[COST_PRESENT] = estimate(subject, (int[VARIANT_COUNT]){[VARIANT_NO_CALLS] = 1}).ns;
    limit_decide(&outcome.limit);
    return outcome;
}

/*
 * A replay has neither the program nor the display. Their share comes from the recording, where
 * they met the same machine as GL did, and the experiments share out the rest.
 */
static void add_recording(struct proof *proof, const struct limits_result *recorded)
{
    struct limit *limit = &proof->frame.limit;
    const struct limit *shown = &recorded->frame;
    double program_ns = shown->ns[COST_PROGRAM], vsync_ns = shown->ns[COST_VSYNC];
    double frame_ns = (double)recorded->typical.median_ns;
    bool is_same = !proof->is_other_renderer;
    /* With no GPU times, the recording cannot tell a swap that idles from one that works. */
    double spare_ns = recorded->swap_ns - proof->frame.replayed_ns;
    double least_share = recorded->keeps_beat ? SPARE_SHARE_ON_BEAT : SPARE_SHARE;
    if (is_same && !vsync_ns && recorded->is_steady &&
        spare_ns > fmax(least_share * frame_ns, LEAST_SPARE_NS))
        vsync_ns = spare_ns;
    /* A replay with nothing but the swap still reads all the calls that it leaves out. */
    if (is_same && recorded->frames) {
        limit->ns[COST_PRESENT] = fmin(limit->ns[COST_PRESENT], shown->ns[COST_PRESENT]);
        limit_decide(limit);
    }
    double gl_ns = shown->total_ns - program_ns - vsync_ns;
    /* The GPU works on while the tracer does, so some of its time may be hidden there. */
    gl_ns = fmax(gl_ns, fmin(limit->total_ns, frame_ns - program_ns - vsync_ns));
    /* A recording may not show GPU work that ran behind it, but that cannot outlast the frame. */
    bool was_seen = is_same && gl_ns > 0 && limit->total_ns < shown->total_ns;
    /* A swap that far outlasts the replayed frame waited for something else, as for a compositor.
     */
    double stall_ns = was_seen ? fmin(gl_ns, shown->ns[COST_PRESENT]) : 0;
    stall_ns = fmax(0, stall_ns - MOST_SLOWDOWN * proof->frame.replayed_ns);
    double scale = was_seen && limit->total_ns > 0 ? (gl_ns - stall_ns) / limit->total_ns : 1;
    for (enum cost cost = 0; cost < COST_COUNT; cost++) {
        limit->ns[cost] *= scale;
        limit->margin_ns[cost] *= scale;
    }
    limit->ns[COST_PRESENT] += stall_ns;
    limit->ns[COST_PROGRAM] = program_ns;
    limit->ns[COST_VSYNC] = is_same ? vsync_ns : 0;
    if (limit->ns[COST_VSYNC] > 0)
        limit_decide_vsync(limit);
    else
        limit_decide(limit);
}

void proof_conclude(struct proof *proof, const struct subject *subjects, size_t count,
                    const struct limits_result *recorded)
{
    proof->frame = proof_examine(&subjects[0]);
    proof->rounds = subjects[0].ns[VARIANT_ORIGINAL].count;
    add_recording(proof, recorded);
    for (size_t i = 1; i < count; i++) {
        struct outcome pass = proof_examine(&subjects[i]);
        if (pass.replayed_ns < LIMITS_LEAST_PASS_SHARE * proof->frame.replayed_ns)
            continue;
        size_t place = proof->pass_count;
        proof->pass_count += proof->pass_count < LIMITS_MAX_PASSES;
        for (; place && proof->passes[place - 1].replayed_ns < pass.replayed_ns; place--)
            if (place < LIMITS_MAX_PASSES)
                proof->passes[place] = proof->passes[place - 1];
        if (place < LIMITS_MAX_PASSES)
            proof->passes[place] = pass;
    }
}
