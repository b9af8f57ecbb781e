#include "watch/watch.h"

#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "recording.h"
#include "settings.h"
#include "trace/thread.h"
#include "warn.h"
#include "watch/sampler.h"
#include "watch/task.h"
#include "watch/usage.h"

#define MAX_PRESENTERS 16
#define SECOND 1000000000
#define NEVER INT64_MAX
/* After loading, many quick frames would go unwatched while a slow one's time ran out. */
#define LONGEST_UNWOKEN_NS (SECOND / 20)

enum presenter_state {
    PRESENTER_FREE,
    PRESENTER_JOINING,
    PRESENTER_ACTIVE
};

struct presenter {
    _Atomic int state;
    /* The watching thread is to be woken by the next swap. */
    _Atomic bool awaited;
    _Atomic bool in_swap;
    pid_t task;
    uint32_t thread;
    /* The watching thread's own. */
    bool known;
    int run_queue_file;
    struct usage usage;
    struct sampler sampler;
    struct swap_ring ring;
};

/* Large, but only what is used is ever touched. */
static struct watcher {
    pthread_t thread;
    sem_t started;
    sem_t wake;
    bool isolated;
    enum sampler_setting stacks;
    _Atomic bool finishing;
    _Atomic uint64_t frames;
    _Atomic unsigned used; /* one past the last presenter that ever was */
    struct presenter presenters[MAX_PRESENTERS];
} * watcher;

static _Thread_local struct {
    struct presenter *presenter;
    int64_t swap_began_ns;
    bool lost_a_reading;
} this_thread __attribute__((tls_model("initial-exec")));

static struct presenter *join(const struct tracer_thread *thread)
{
    for (unsigned i = 0; i < MAX_PRESENTERS; i++) {
        struct presenter *presenter = &watcher->presenters[i];
        if (!atomic_compare_exchange_strong(&presenter->state, &(int){PRESENTER_FREE},
                                            PRESENTER_JOINING))
            continue;
        presenter->task = gettid();
        presenter->thread = thread->lane.thread;
        presenter->awaited = true;
        presenter->state = PRESENTER_ACTIVE;
        for (unsigned used = watcher->used; used <= i;)
            atomic_compare_exchange_weak(&watcher->used, &used, i + 1);
        return presenter;
    }
    /* It looks for threads that have ended. */
    sem_post(&watcher->wake);
    return NULL;
}

static bool read_counters(struct trace_wait_meter *meter, struct swap_reading *reading)
{
    struct rusage used;
    reading->time_ns = (int64_t)trace_monotonic_ns();
    /* getrusage has the time only as of the last tick. The swap has just read the meter. */
    reading->running_ns = (int64_t)trace_wait_meter_running_ns(meter, (uint64_t)reading->time_ns);
    if (!reading->running_ns || getrusage(RUSAGE_THREAD, &used))
        return false;
    reading->kernel_ns = (int64_t)used.ru_stime.tv_sec * SECOND + used.ru_stime.tv_usec * 1000LL;
    reading->page_faults = (uint32_t)(used.ru_minflt + used.ru_majflt);
    reading->major_faults = (uint32_t)used.ru_majflt;
    reading->blocks = (uint32_t)used.ru_nvcsw;
    reading->switches = (uint32_t)(used.ru_nvcsw + used.ru_nivcsw);
    return true;
}

static void hand_over(struct presenter *presenter, struct trace_wait_meter *meter,
                      struct swap_reading *reading)
{
    struct swap_ring *ring = &presenter->ring;
    uint32_t place = atomic_load_explicit(&ring->written, memory_order_relaxed);
    uint32_t waiting = place - atomic_load_explicit(&ring->read, memory_order_acquire);
    atomic_store_explicit(&presenter->in_swap, false, memory_order_relaxed);
    reading->follows_loss = this_thread.lost_a_reading;
    this_thread.lost_a_reading = waiting == SWAP_RING_SIZE || !read_counters(meter, reading);
    if (this_thread.lost_a_reading)
        return;
    ring->readings[place % SWAP_RING_SIZE] = *reading;
    ring->written = place + 1;
    if (waiting == SWAP_RING_SIZE / 2 ||
        (presenter->awaited && atomic_exchange(&presenter->awaited, false)))
        sem_post(&watcher->wake);
}

void watch_before_swap(struct tracer_thread *thread)
{
    (void)thread;
    this_thread.swap_began_ns = (int64_t)trace_monotonic_ns();
    if (this_thread.presenter)
        atomic_store_explicit(&this_thread.presenter->in_swap, true, memory_order_relaxed);
}

void watch_after_swap(struct tracer_thread *thread)
{
    uint64_t surface = thread->frame_surface;
    if (!watcher || thread->orphaned)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    struct swap_reading reading = {.swap_began_ns = this_thread.swap_began_ns,
                                   .frame = watcher->frames++,
                                   .surface = surface,
                                   .recorded = thread->recording};
    if (!this_thread.presenter)
        this_thread.presenter = join(thread);
    if (this_thread.presenter)
        hand_over(this_thread.presenter, &thread->lane.waits, &reading);
    trace_lane_own_end(&thread->lane, begun);
}

static void get_to_know(struct presenter *presenter)
{
    presenter->known = true;
    presenter->run_queue_file = -1;
    if (task_is_newly_filtered()) {
        tracer_note_once(TRACE_NOTE_NO_STACKS, "any\tthe program set a seccomp filter");
        return;
    }
    presenter->run_queue_file = task_open(presenter->task, "schedstat");
    if (watcher->stacks != SAMPLER_OFF)
        sampler_open(&presenter->sampler, presenter->task, presenter->thread, watcher->stacks);
}

static void forget(struct presenter *presenter)
{
    if (!task_is_newly_filtered()) {
        close(presenter->run_queue_file);
        sampler_close(&presenter->sampler);
    }
    presenter->sampler.is_open = presenter->known = false;
    presenter->usage = (struct usage){0};
    presenter->ring.read = presenter->ring.written;
    presenter->state = PRESENTER_FREE;
}

/* False once the thread has ended. */
static bool read_run_queue(const struct presenter *presenter, struct run_queue_reading *reading)
{
    char text[96], *field;
    errno = 0;
    bool was_read = task_read(presenter->run_queue_file, text, sizeof text);
    bool lives = errno != ESRCH;
    strtoll(text, &field, 10);
    reading->waited_ns = strtoll(field, &field, 10);
    reading->arrivals = (uint32_t)strtoull(field, NULL, 10);
    if (!was_read || !reading->arrivals)
        reading->waited_ns = TRACE_UNMEASURED;
    reading->time_ns = (int64_t)trace_monotonic_ns();
    return lives;
}

/* Returns when to look at it next, if no swap wakes us before. */
static int64_t attend(struct presenter *presenter)
{
    if (!presenter->known)
        get_to_know(presenter);
    struct swap_ring *ring = &presenter->ring;
    struct usage *usage = &presenter->usage;
    uint32_t end = ring->written;
    struct run_queue_reading now;
    bool lives = read_run_queue(presenter, &now);
    if (ring->read != end)
        sampler_end_frame(&presenter->sampler, swap_ring_at(ring, ring->read)->time_ns);
    usage_take(usage, presenter->thread, ring, end, &now);
    if (!lives) {
        forget(presenter);
        return NEVER;
    }

    /* Where the swap waits for the display, a stall before it may be over by the frame's usual end.
     */
    struct frame_progress frame = {usage->last.swap.time_ns, usage->typical_ns,
                                   presenter->in_swap ? usage->typical_ns : usage->typical_work_ns};
    int64_t deadline_ns = sampler_deadline(&frame);
    bool is_early = usage->typical_ns && now.time_ns < deadline_ns;
    if (is_early && deadline_ns - now.time_ns < LONGEST_UNWOKEN_NS)
        return deadline_ns;
    presenter->awaited = true;
    if (ring->written != end)
        return 0;
    if (is_early)
        return deadline_ns;
    if (!usage->typical_ns || !presenter->sampler.is_open || !tracer_status().recording)
        return NEVER;
    return sampler_look(&presenter->sampler, &frame, now.time_ns);
}

static void rest_until(int64_t time_ns)
{
    struct timespec until = {(time_t)(time_ns / SECOND), (long)(time_ns % SECOND)};
    if (time_ns == NEVER)
        sem_wait(&watcher->wake);
    else
        sem_clockwait(&watcher->wake, CLOCK_MONOTONIC, &until);
}

static void *watch(void *unused)
{
    (void)unused;
    bool isolated = watcher->isolated = trace_thread_isolate("glxtrace-watch");
    if (isolated) {
        task_prepare();
        stack_words_prepare();
    }
    sem_post(&watcher->started);
    for (bool last = !isolated; !last;) {
        last = watcher->finishing;
        int64_t next_ns = NEVER;
        for (unsigned i = 0; i < watcher->used; i++) {
            struct presenter *presenter = &watcher->presenters[i];
            int64_t due_ns = presenter->state == PRESENTER_ACTIVE ? attend(presenter) : NEVER;
            next_ns = due_ns < next_ns ? due_ns : next_ns;
        }
        if (!last)
            rest_until(next_ns);
    }
    return NULL;
}

static enum sampler_setting read_setting(void)
{
    if (tracer_setting_choice("GLXTRACE_STACKS", (const char *const[]){"1", "0", NULL}))
        return SAMPLER_OFF;
    const char *text = tracer_setting_text("GLXTRACE_STACKS");
    return text && strcmp(text, "1") == 0 ? SAMPLER_ASKED_FOR : SAMPLER_DEFAULT;
}

static void start(void)
{
    watcher = calloc(1, sizeof *watcher);
    if (!watcher)
        return;
    watcher->stacks = read_setting();
    if (watcher->stacks == SAMPLER_OFF)
        tracer_note(TRACE_NOTE_NO_STACKS, "any\tit was recorded with GLXTRACE_STACKS=0");
    sem_init(&watcher->started, 0, 0);
    sem_init(&watcher->wake, 0, 0);
    /* Its files must be open before the program can go on to set a seccomp filter. */
    if (trace_thread_create(&watcher->thread, watch, NULL) == 0) {
        TEMP_FAILURE_RETRY(sem_wait(&watcher->started));
        if (watcher->isolated)
            return;
        pthread_join(watcher->thread, NULL);
    }
    tracer_note(TRACE_NOTE_NO_STACKS, "any\tthe tracer's watching thread could not be started");
    free(watcher);
    watcher = NULL;
}

static void finish(void)
{
    if (!watcher || atomic_exchange(&watcher->finishing, true))
        return;
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    sem_post(&watcher->wake);
    pthread_join(watcher->thread, NULL);
    pthread_setcancelstate(cancellation, NULL);
}

static void forked(void)
{
    watcher = NULL;
    this_thread.presenter = NULL;
}

const struct tracer_part watch_part = {.start = start, .finish = finish, .forked = forked};
