/* When the writer drains the spool, and when it writes. */
#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "keep/keeper.h"
#include "spool/setup.h"
#include "trace/thread.h"

#define MS 1000000U
#define SLICE_NS (4 * MS)
#define WAKE_INTERVAL_NS (50 * MS)
/* The spool keeps calls safe meanwhile, and longer chunks compress better. */
#define WRITE_WHEN_IDLE_NS (200 * MS)
#define WRITE_AT_LEAST_EVERY_NS (1000 * MS)
/* A call that hangs in the driver must not hold up the other threads for ever. */
#define EARLY_CALL_PATIENCE_NS (250.0 * MS)

struct writer_thread {
    struct trace_session *session;
    struct setup setup;
    uint64_t steps_seen;
    uint64_t unwritten_since_ns; /* or 0 */
    uint64_t last_activity_ns;
};

static void wait_for_work(struct trace_session *session)
{
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_nsec += WAKE_INTERVAL_NS;
    deadline.tv_sec += deadline.tv_nsec / (1000 * MS);
    deadline.tv_nsec %= 1000 * MS;
    sem_clockwait(&session->work, CLOCK_MONOTONIC, &deadline);
    while (sem_trywait(&session->work) == 0) {
    }
}

/*
 * A call that had returned before now is committed by now, so nothing that must come first can turn
 * up later. Only a call that is ordered by its start has to be waited for.
 */
static uint64_t settled_ticks(const struct writer_thread *writer)
{
    const struct tick_scale *scale = &writer->setup.scale;
    /* The records from before would otherwise hold up their lanes for as long as the counter had
     * run. */
    if (tick_scale_was_reset(scale))
        return UINT64_MAX;
    uint64_t now = scale->latest.ticks, settled = now;
    for (unsigned lane = 0; lane < SPOOL_LANES; lane++) {
        uint64_t since = atomic_load(&writer->session->spool->lanes[lane].early_since);
        if (since && since <= settled &&
            (double)(now - since) * scale->ns_per_tick < EARLY_CALL_PATIENCE_NS)
            settled = since - 1;
    }
    return settled;
}

static bool is_time_to_write(struct writer_thread *writer)
{
    uint64_t now = writer->setup.scale.latest.ns;
    if (writer->setup.drain.steps != writer->steps_seen) {
        writer->steps_seen = writer->setup.drain.steps;
        writer->last_activity_ns = now;
        if (!writer->unwritten_since_ns)
            writer->unwritten_since_ns = now;
    }
    return writer->unwritten_since_ns &&
           (now - writer->last_activity_ns >= WRITE_WHEN_IDLE_NS ||
            now - writer->unwritten_since_ns >= WRITE_AT_LEAST_EVERY_NS);
}

static bool has_failed(struct writer_thread *writer)
{
    struct drain *drain = &writer->setup.drain;
    struct output *output = &drain->encoder->output;
    if (!output->error && !drain->damaged_offset)
        return false;
    struct trace_error error;
    trace_fail(&error, "cannot write %s: %s", writer->session->path,
               output->error ? strerror(output->error) : "the program overwrote the spool");
    if (output->error)
        output_mark_failure(output);
    else
        encoder_flush(drain->encoder);
    if (writer->session->options.on_failure)
        writer->session->options.on_failure(error.message);
    return true;
}

/* The scheduler likes to wake a thread on its waker's core, where a flush would hold up a frame. */
static void leave_wakers_core(struct trace_session *session)
{
    cpu_set_t allowed, others;
    int cpu = atomic_exchange(&session->waking_cpu, -1);
    if (cpu < 0 || cpu != sched_getcpu() || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    others = allowed;
    CPU_CLR((size_t)cpu, &others);
    if (sched_setaffinity(0, sizeof others, &others) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
}

static void write_until_finish(struct writer_thread *writer)
{
    struct trace_session *session = writer->session;
    struct drain *drain = &writer->setup.drain;
    while (!has_failed(writer)) {
        wait_for_work(session);
        leave_wakers_core(session);
        bool finishing = atomic_load(&session->finishing);
        bool starved = atomic_exchange(&session->starved, false);
        uint32_t flushes = atomic_load(&session->flushes_asked);
        setup_update_scale(&writer->setup);
        if (finishing) {
            drain_finish(drain);
            has_failed(writer);
            return;
        }
        lane_fault_ahead(session);
        drain_until(drain, settled_ticks(writer));
        bool keeper_asks = drain->keeper && keeper_poll(drain->keeper);
        if (is_time_to_write(writer) || keeper_asks ||
            flushes != atomic_load(&session->flushes_done) ||
            (starved && drain_holds_room(drain))) {
            drain_checkpoint(drain);
            place_touch(&writer->setup.place);
            writer->unwritten_since_ns = 0;
            atomic_store(&session->flushes_done, flushes);
        }
    }
}

/*
 * As a batch thread with long slices, it never takes a core from the thread that wakes it, and from
 * Linux 6.12 on gives its own up to any that wakes. Its share of the cores stays the same.
 */
static void give_way_to_program(void)
{
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t slice_ns, deadline_ns, period_ns;
    } attributes = {sizeof attributes, SCHED_BATCH, .nice = getpriority(PRIO_PROCESS, 0),
                    .slice_ns = SLICE_NS};
    if (sched_getscheduler(0) == SCHED_OTHER)
        syscall(SYS_sched_setattr, 0, &attributes, 0);
}

static bool open_rest_of_spool(struct writer_thread *writer)
{
    int failure = place_allocate_rest(&writer->setup.place);
    if (failure)
        writer->setup.drain.encoder->output.error = failure;
    else
        slots_offer_rest(&writer->session->slots);
    return !failure;
}

void *session_write(void *argument)
{
    struct trace_session *session = argument;
    trace_thread_isolate("glxtrace");
    give_way_to_program();
    struct writer_thread *writer = calloc(1, sizeof *writer);
    trace_fail(&session->start_error, "out of memory");
    bool ready = writer && setup_create(&writer->setup, session);
    if (ready) {
        writer->session = session;
        session->spool = writer->setup.drain.spool;
        lane_open_notes(session);
    }
    sem_post(&session->started);
    if (ready) {
        bool has_all_slots = open_rest_of_spool(writer);
        place_sweep();
        if (!drain_load_schema(&writer->setup.drain))
            writer->setup.drain.encoder->output.error = ENOMEM;
        if (session->options.keep.keep_ns)
            keeper_start(&writer->setup.drain, session);
        if (has_all_slots)
            lane_fault_usual_slots(session);
        write_until_finish(writer);
        if (writer->setup.drain.keeper)
            keeper_finish(writer->setup.drain.keeper);
        setup_remove_spool(&writer->setup);
        atomic_store(&session->finished, true);
        setup_release(&writer->setup);
    }
    free(writer);
    return NULL;
}
