#include "doctor/trial.h"

#include <stdlib.h>

#include "doctor/scene.h"
#include "gl/entry.h"
#include "trace/clock.h"

#define ROUNDS 5
/* Each has twice the weight of the one before. */
#define HEAVY_DRAWS 4
/* Between the lightest draw and the heaviest, whose weight is 8 times as much. */
#define LEAST_SPREAD 3
#define HEAVY_FRAME_NS 30000000
#define SPECKS 200

struct frame {
    int64_t wall_ns;
    int64_t total_ns;
    int64_t draw_ns[HEAVY_DRAWS];
    bool refused;
};

struct trial {
    struct gl_timer *timer;
    int lightest_strips; /* or groups of a dispatch */
    bool (*on_dispatch)(struct gl_timer *timer);
    struct frame frame;
};

/* A sample's tag is the number of its draw, or HEAVY_DRAWS for any other. */
static void add_samples(void *data, const struct trace_gpu_sample *samples, size_t count)
{
    struct frame *frame = data;
    for (const struct trace_gpu_sample *sample = samples; sample < samples + count; sample++) {
        frame->refused |= sample->duration_ns == TRACE_UNMEASURED;
        frame->total_ns += sample->duration_ns;
        if (sample->call < HEAVY_DRAWS)
            frame->draw_ns[sample->call] = sample->duration_ns;
    }
}

static void end_if(struct trial *trial, bool carries, uint64_t tag)
{
    if (carries)
        gl_timer_end(trial->timer, tag);
}

static void draw_heavy(struct trial *trial)
{
    for (int i = 0; i < HEAVY_DRAWS; i++) {
        bool carries = gl_timer_on_work(trial->timer);
        scene_draw_strips(trial->lightest_strips << i);
        end_if(trial, carries, i);
        end_if(trial, gl_timer_on_group(trial->timer), i);
    }
}

static void draw_specks(struct trial *trial)
{
    for (int i = 0; i < SPECKS; i++) {
        bool carries = gl_timer_on_work(trial->timer);
        scene_draw_speck();
        end_if(trial, carries, HEAVY_DRAWS);
    }
}

static void dispatch_heavy(struct trial *trial)
{
    for (int i = 0; i < HEAVY_DRAWS; i++) {
        bool carries = trial->on_dispatch(trial->timer);
        scene_dispatch(trial->lightest_strips << i);
        end_if(trial, carries, i);
    }
}

static struct frame run_frame(struct trial *trial, void (*draw)(struct trial *))
{
    trial->frame = (struct frame){0};
    uint64_t start_ns = trace_monotonic_ns();
    draw(trial);
    end_if(trial, gl_timer_on_swap(trial->timer), HEAVY_DRAWS);
    GL_REAL(glFinish)();
    gl_timer_drain(trial->timer);
    trial->frame.wall_ns = (int64_t)(trace_monotonic_ns() - start_ns);
    return trial->frame;
}

/* Makes the frame long enough for its fixed costs not to count. One long frame may be chance. */
static void weigh_scene(struct trial *trial, void (*draw)(struct trial *))
{
    trial->lightest_strips = 1;
    for (int long_frames = 0;
         long_frames < 2 && trial->lightest_strips << HEAVY_DRAWS <= SCENE_MAX_STRIPS;) {
        long_frames = run_frame(trial, draw).wall_ns >= HEAVY_FRAME_NS ? long_frames + 1 : 0;
        if (!long_frames)
            trial->lightest_strips *= 2;
    }
}

static int compare_shares(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static int64_t median_share(const struct frame frames[ROUNDS])
{
    int64_t shares[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        shares[i] = frames[i].refused ? -1 : frames[i].total_ns * 1000 / frames[i].wall_ns;
    qsort(shares, ROUNDS, sizeof *shares, compare_shares);
    return shares[ROUNDS / 2];
}

/*
 * Other work on the machine only ever adds time, so each draw counts by its shortest. Frames whose
 * times fall far short do not count: a driver must add up and rank in the same frames.
 */
static int64_t shortest_time(const struct frame frames[ROUNDS], int draw)
{
    int64_t shortest_ns = TRACE_UNMEASURED;
    for (const struct frame *frame = frames; frame < frames + ROUNDS; frame++)
        if (!frame->refused && frame->total_ns > frame->wall_ns / 2 &&
            (shortest_ns == TRACE_UNMEASURED || frame->draw_ns[draw] < shortest_ns))
            shortest_ns = frame->draw_ns[draw];
    return shortest_ns;
}

static bool ranks_rightly(const struct frame frames[ROUNDS])
{
    for (int draw = 1; draw < HEAVY_DRAWS; draw++)
        if (shortest_time(frames, draw) <= shortest_time(frames, draw - 1))
            return false;
    return shortest_time(frames, HEAVY_DRAWS - 1) > LEAST_SPREAD * shortest_time(frames, 0);
}

bool trial_run(const struct gl_caps *caps, struct trial_result results[TRIAL_MODES])
{
    struct trial trial = {0};
    trial.timer = gl_timer_create(caps, 0, add_samples, &trial.frame);
    if (!trial.timer)
        return false;
    weigh_scene(&trial, draw_heavy);

    struct frame heavy[TRIAL_MODES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int mode = GL_TIMER_DRAW; mode < TRIAL_MODES; mode++) {
            struct trial_result *result = &results[mode];
            result->obstacle = gl_timer_set_mode(trial.timer, mode);
            if (result->obstacle)
                continue;
            if (mode != GL_TIMER_OFF)
                heavy[mode][round] = run_frame(&trial, draw_heavy);
            int64_t draw_ns = run_frame(&trial, draw_specks).wall_ns / SPECKS;
            if (round == 0 || draw_ns < result->draw_ns)
                result->draw_ns = draw_ns;
        }
    }
    for (int mode = GL_TIMER_DRAW; mode < TRIAL_MODES; mode++) {
        bool measured = mode != GL_TIMER_OFF && !results[mode].obstacle;
        results[mode].share = measured ? median_share(heavy[mode]) : -1;
        results[mode].ranks = measured && ranks_rightly(heavy[mode]);
    }
    gl_timer_destroy(trial.timer);
    return true;
}

static int64_t compute_share(struct trial *trial, bool (*on_dispatch)(struct gl_timer *timer))
{
    struct frame frames[ROUNDS];
    trial->on_dispatch = on_dispatch;
    for (int round = 0; round < ROUNDS; round++)
        frames[round] = run_frame(trial, dispatch_heavy);
    return median_share(frames);
}

bool trial_run_compute(const struct gl_caps *caps, int64_t *plain_share, int64_t *timed_share)
{
    struct trial trial = {.on_dispatch = gl_timer_on_work};
    trial.timer = gl_timer_create(caps, 0, add_samples, &trial.frame);
    bool runs = trial.timer && !gl_timer_set_mode(trial.timer, GL_TIMER_DRAW) &&
                scene_prepare_compute(caps);
    if (runs) {
        weigh_scene(&trial, dispatch_heavy);
        *plain_share = compute_share(&trial, gl_timer_on_work);
        gl_timer_set_mode(trial.timer, GL_TIMER_AUTO);
        *timed_share = compute_share(&trial, gl_timer_on_dispatch);
    }
    gl_timer_destroy(trial.timer);
    return runs;
}
