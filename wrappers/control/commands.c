#include "control/commands.h"

#include <errno.h>
#include <inttypes.h>
#include <semaphore.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "flight/flight.h"
#include "markers/markers.h"
#include "recording.h"
#include "settings.h"
#include "timing/timing.h"
#include "trace/notes.h"
#include "warn.h"

/* How long a command waits for the end of a frame. Some programs show none. */
#define FRAME_WAIT_SECONDS 1

struct order {
    const struct command *command;
    const char *argument;
    /* The program's thread whose frame has just ended; NULL on the control thread. */
    struct tracer_thread *thread;
    bool succeeded;
    struct trace_error said; /* what was done, or why not */
};

struct command {
    const char *name;
    bool takes_argument;
    bool waits_for_frame;
    bool (*run)(struct order *order);
};

static _Atomic(struct order *) waiting_order;
static sem_t order_done;

static bool say_done(struct order *order, const char *what, const char *how)
{
    snprintf(order->said.message, sizeof order->said.message, "%s%s at frame %" PRIu64, what, how,
             tracer_status().frames);
    return true;
}

static bool run_nothing(struct order *order)
{
    (void)order;
    return true;
}

static bool run_flush(struct order *order)
{
    (void)order;
    trace_session_flush(tracer_session());
    return true;
}

static bool run_save(struct order *order)
{
    return flight_save(&order->said);
}

static bool want_pause(struct order *order, bool paused)
{
    const char *what = paused ? "paused" : "resumed";
    struct tracer_status before = tracer_status();
    tracer_want_pause(paused);
    /* A program that has never shown a frame may never do so, and has none to cut in two. */
    bool at_once = !order->thread && before.frames == 0;
    if (at_once)
        tracer_apply_pause();
    if (before.recording != paused)
        snprintf(order->said.message, sizeof order->said.message, "already %s",
                 paused ? "paused" : "recording");
    else if (!order->thread && !at_once)
        snprintf(order->said.message, sizeof order->said.message,
                 "will be %s when the program next shows a frame; it has shown none for %d s", what,
                 FRAME_WAIT_SECONDS);
    else
        say_done(order, what, "");
    return true;
}

static bool run_pause(struct order *order)
{
    return want_pause(order, true);
}

static bool run_resume(struct order *order)
{
    struct tracer_status status = tracer_status();
    if (status.failed)
        return trace_fail(&order->said, "recording has stopped for good, after a failed write");
    if (status.frames > tracer_settings.last_frame)
        return trace_fail(&order->said, "GLXTRACE_FRAMES ended the recording at frame %" PRIu64,
                          tracer_settings.last_frame);
    if (status.frames >= tracer_settings.first_frame)
        return want_pause(order, false);
    tracer_want_pause(false);
    snprintf(order->said.message, sizeof order->said.message,
             "will record from frame %" PRIu64 ", as GLXTRACE_FRAMES asks",
             tracer_settings.first_frame);
    return true;
}

static int find_choice(const char *const *choices, const char *name)
{
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], name) == 0)
            return i;
    return -1;
}

static bool run_gpu(struct order *order)
{
    int mode = find_choice(gl_timer_mode_names, order->argument);
    const char *obstacle = mode < 0 ? "the GPU modes are auto, draw, isolate, pass, frame and off"
                                    : timing_choose_mode(mode);
    return obstacle ? trace_fail(&order->said, "%s", obstacle)
                    : say_done(order, "GPU mode ", order->argument);
}

static bool run_ftrace(struct order *order)
{
    int dialect = find_choice(markers_dialect_names, order->argument);
    if (dialect < 0)
        return trace_fail(&order->said, "ftrace takes gpuvis, perfetto or off");
    return markers_choose(dialect, &order->said) &&
           say_done(order, "ftrace markers ", order->argument);
}

static bool run_mark(struct order *order)
{
    tracer_note(TRACE_NOTE_MARK, "%s", order->argument);
    if (order->thread)
        MARKERS_IF_ON(order->thread, markers_mark, order->argument, -1);
    else if (MARKERS_ARE_ON)
        markers_mark_from_own_thread(order->argument);
    return say_done(order, "marked", "");
}

static const struct command commands[] = {
    {"status", false, false, run_nothing}, {"flush", false, false, run_flush},
    {"pause", false, true, run_pause},     {"resume", false, true, run_resume},
    {"gpu", true, true, run_gpu},          {"ftrace", true, true, run_ftrace},
    {"mark", true, true, run_mark},        {"save", false, false, run_save},
};

void control_reset_commands(void)
{
    waiting_order = NULL;
    sem_init(&order_done, 0, 0);
}

void control_frame_end(struct tracer_thread *thread)
{
    struct order *order = waiting_order ? atomic_exchange(&waiting_order, NULL) : NULL;
    if (!order)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    order->thread = thread;
    order->succeeded = order->command->run(order);
    sem_post(&order_done);
    trace_lane_own_end(&thread->lane, begun);
}

/* False if no frame ended in time, and so the order is still to be carried out. */
static bool leave_for_frame_end(struct order *order)
{
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += FRAME_WAIT_SECONDS;
    waiting_order = order;
    if (sem_clockwait(&order_done, CLOCK_MONOTONIC, &deadline) == 0)
        return true;
    if (atomic_exchange(&waiting_order, NULL))
        return false;
    while (sem_wait(&order_done) != 0)
        continue;
    return true;
}

static bool parse(char *request, struct order *order)
{
    char *argument = request;
    const char *name = strsep(&argument, " ");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(commands[i].name, name) == 0)
            order->command = &commands[i];
    order->argument = argument;
    return order->command && order->command->takes_argument == (argument && *argument);
}

static void append(struct control_answer *answer, const char *text)
{
    size_t size = strlen(text) + 1;
    if (size <= sizeof answer->texts - answer->size) {
        memcpy(answer->texts + answer->size, text, size);
        answer->size += size;
    }
}

static const char *state_name(const struct tracer_status *status)
{
    if (status->failed)
        return "failed";
    if (status->recording)
        return status->pause_wanted ? "pausing" : "recording";
    if (status->frames < tracer_settings.first_frame)
        return "waiting";
    if (status->frames > tracer_settings.last_frame)
        return "finished";
    return status->pause_wanted ? "paused" : "resuming";
}

static void append_status(struct control_answer *answer)
{
    struct tracer_status status = tracer_status();
    char frames[24];
    snprintf(frames, sizeof frames, "%" PRIu64, status.frames);
    const char *fields[TRACE_CONTROL_FIELD_COUNT] = {
        [TRACE_CONTROL_PROGRAM] = program_invocation_short_name,
        [TRACE_CONTROL_STATE] = state_name(&status),
        [TRACE_CONTROL_FRAMES] = frames,
        [TRACE_CONTROL_MODE] = tracer_mode_name(tracer_settings.mode),
        [TRACE_CONTROL_GPU] = gl_timer_mode_names[timing_mode()],
        [TRACE_CONTROL_FTRACE] = markers_dialect_names[markers_dialect],
        [TRACE_CONTROL_PATH] = status.path};
    for (int i = 0; i < TRACE_CONTROL_FIELD_COUNT; i++)
        append(answer, fields[i]);
}

void control_answer_request(char *request, struct control_answer *answer)
{
    struct order order = {0};
    if (!parse(request, &order))
        trace_fail(&order.said, "this glxtrace.so knows no such command");
    else if (!order.command->waits_for_frame || !leave_for_frame_end(&order))
        order.succeeded = order.command->run(&order);
    answer->size = 0;
    append(answer, order.succeeded ? "ok" : "failed");
    append(answer, order.said.message);
    if (order.succeeded)
        append_status(answer);
}
