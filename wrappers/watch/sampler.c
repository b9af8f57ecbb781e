#include "watch/sampler.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "recording.h"
#include "warn.h"
#include "watch/task.h"

#define MS 1000000
#define LEAST_OVERRUN_NS (3 * MS)
#define LEAST_INTERVAL_NS (2 * MS)
/* A program that stutters for hours gets 20 samples a second, after the first 1,000. */
#define NS_TO_EARN_A_SAMPLE (50LL * MS)
#define MOST_SAMPLES_SAVED_UP 1000
#define HIGHEST_PARANOIA_THAT_ALLOWS 2

static int64_t earned_until_ns;

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static void note_refusal(int error)
{
    char text[16];
    int file = open("/proc/sys/kernel/perf_event_paranoid", O_RDONLY | O_CLOEXEC);
    task_read(file, text, sizeof text);
    close(file);
    long paranoia = strtol(text, NULL, 10);
    if (paranoia > HIGHEST_PARANOIA_THAT_ALLOWS)
        tracer_note_once(TRACE_NOTE_NO_STACKS,
                         "running\tkernel.perf_event_paranoid is %ld; sysctl "
                         "kernel.perf_event_paranoid=2 allows sampling",
                         paranoia);
    else
        tracer_note_once(TRACE_NOTE_NO_STACKS,
                         "running\tperf_event_open failed (%s); it needs "
                         "kernel.perf_event_paranoid at 2 or less, and no sandbox that forbids it",
                         strerrordesc_np(error));
}

void sampler_open(struct sampler *sampler, pid_t task, uint32_t thread,
                  enum sampler_setting setting)
{
    sampler->is_open = true;
    sampler->thread = thread;
    if (!blocked_open(&sampler->blocked, task))
        tracer_note_once(TRACE_NOTE_NO_STACKS,
                         "blocked\tthe thread's files in /proc cannot be read (%s), as after "
                         "prctl(PR_SET_DUMPABLE, 0)",
                         strerrordesc_np(errno));
    /* There is no asking a filter whether it answers a call by killing the process. */
    if (task_began_filtered() && setting != SAMPLER_ASKED_FOR)
        tracer_note_once(TRACE_NOTE_NO_STACKS,
                         "running\tthe process is under a seccomp filter; if that allows "
                         "perf_event_open, and kernel.perf_event_paranoid is 2 or less, set "
                         "GLXTRACE_STACKS=1");
    else if (!running_open(&sampler->running, task))
        note_refusal(errno);
}

void sampler_close(struct sampler *sampler)
{
    if (sampler->is_open) {
        blocked_close(&sampler->blocked);
        running_close(&sampler->running);
    }
    sampler->is_open = false;
    sampler->frame_start_ns = 0;
}

int64_t sampler_deadline(const struct frame_progress *frame)
{
    return frame->start_ns + frame->expected_ns + larger(LEAST_OVERRUN_NS, frame->expected_ns / 4);
}

static bool spend_allowance(int64_t now_ns)
{
    earned_until_ns = larger(earned_until_ns, now_ns - MOST_SAMPLES_SAVED_UP * NS_TO_EARN_A_SAMPLE);
    if (earned_until_ns + NS_TO_EARN_A_SAMPLE > now_ns)
        return false;
    earned_until_ns += NS_TO_EARN_A_SAMPLE;
    return true;
}

/* Samples wait until their frame is long enough to be a hitch. */
static void record_held(struct sampler *sampler, int64_t now_ns)
{
    if (now_ns < sampler->worth_keeping_ns)
        return;
    for (size_t i = 0; i < sampler->held_count; i++)
        if (spend_allowance(now_ns))
            trace_session_stack(tracer_session(), &sampler->held[i].stack);
    sampler->held_count = 0;
}

static struct trace_stack *blank_sample(struct sampler *sampler, int64_t time_ns, int64_t span_ns)
{
    if (sampler->held_count == SAMPLER_MAX_HELD)
        sampler->held_count--;
    struct trace_stack *stack = &sampler->held[sampler->held_count].stack;
    *stack =
        (struct trace_stack){.time_ns = time_ns, .span_ns = span_ns, .thread = sampler->thread};
    return stack;
}

static void collect_running(struct sampler *sampler, int64_t end_ns)
{
    struct trace_stack *stack = blank_sample(sampler, 0, sampler->asked_span_ns);
    if (!running_collect(&sampler->running, stack))
        return;
    sampler->asked_span_ns = 0;
    sampler->held_count += stack->time_ns > sampler->frame_start_ns && stack->time_ns < end_ns;
}

static void begin_frame(struct sampler *sampler, const struct frame_progress *frame)
{
    sampler->frame_start_ns = frame->start_ns;
    sampler->worth_keeping_ns = frame->start_ns + frame->typical_ns + frame->typical_ns / 2;
    sampler->last_look_ns = frame->start_ns + frame->expected_ns;
    sampler->next_look_ns = sampler->asked_span_ns = 0;
    sampler->held_count = 0;
}

int64_t sampler_look(struct sampler *sampler, const struct frame_progress *frame, int64_t now_ns)
{
    if (sampler->frame_start_ns != frame->start_ns)
        begin_frame(sampler, frame);
    if (now_ns < sampler->next_look_ns)
        return sampler->next_look_ns;
    if (!sampler->filtered && task_is_newly_filtered()) {
        sampler->filtered = true;
        tracer_note_once(TRACE_NOTE_NO_STACKS, "running\tthe program set a seccomp filter");
    }
    collect_running(sampler, INT64_MAX);
    int64_t span_ns = now_ns - sampler->last_look_ns;
    if (blocked_sample(&sampler->blocked, !sampler->filtered,
                       blank_sample(sampler, now_ns, span_ns))) {
        sampler->held_count++;
    } else if (!sampler->filtered) {
        sampler->asked_span_ns += span_ns;
        running_ask(&sampler->running);
    }
    record_held(sampler, now_ns);
    /* Ever further apart, so that an hour's wait for input costs 70 samples. */
    sampler->last_look_ns = now_ns;
    sampler->next_look_ns = now_ns + larger(larger(LEAST_INTERVAL_NS, frame->typical_ns / 16),
                                            (now_ns - frame->start_ns - frame->expected_ns) / 4);
    return sampler->next_look_ns;
}

void sampler_end_frame(struct sampler *sampler, int64_t end_ns)
{
    if (!sampler->frame_start_ns)
        return;
    collect_running(sampler, end_ns);
    record_held(sampler, end_ns);
    sampler->frame_start_ns = 0;
}
