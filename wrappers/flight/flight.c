#include "flight/flight.h"

#include <poll.h>
#include <stdio.h>

#include "flight/definitions.h"
#include "recording.h"
#include "settings.h"
#include "trace/thread.h"
#include "warn.h"

#define SECOND 1000000000LL
#define MS 1000000LL
#define DEFAULT_KEEP_NS (10 * SECOND)
#define DEFAULT_MAX_SAVES 10
#define LARGEST_SETTING 1000000
#define WAIT_FOR_SAVE_MS 3500
#define POLL_MS 10

static struct {
    int64_t keep_ns;
    int64_t save_over_ns;
    _Atomic uint32_t saves_told;
} flight;

static _Thread_local uint64_t last_swap_ns __attribute__((tls_model("initial-exec")));

/* Not by strtod, which follows the program's locale. 0 if it is unset, or after a warning. */
static int64_t read_amount(const char *variable, int64_t unit, const char *example)
{
    const char *text = tracer_setting_text(variable), *at = text;
    if (!text)
        return 0;
    int64_t amount = 0;
    for (; *at >= '0' && *at <= '9' && amount <= LARGEST_SETTING * unit; at++)
        amount = 10 * amount + (*at - '0') * unit;
    if (*at == '.' && unit > 1)
        for (int64_t digit_unit = unit / 10; *++at >= '0' && *at <= '9'; digit_unit /= 10)
            amount += (*at - '0') * digit_unit;
    if (!*at && amount > 0 && amount <= LARGEST_SETTING * unit)
        return amount;
    tracer_warn("%s=%.100s is not a number above 0 and up to %d, such as %s; ignoring it", variable,
                text, LARGEST_SETTING, example);
    return 0;
}

struct trace_keep_options flight_read_settings(void)
{
    flight.saves_told = 0;
    last_swap_ns = 0;
    flight.keep_ns = read_amount("GLXTRACE_KEEP", SECOND, "10");
    flight.save_over_ns = read_amount("GLXTRACE_SAVE_OVER_MS", MS, "50");
    int64_t max_saves = read_amount("GLXTRACE_MAX_SAVES", 1, "10");
    if (flight.save_over_ns && !flight.keep_ns)
        flight.keep_ns = DEFAULT_KEEP_NS;
    /* The data is of use only to a replay, which needs every call from the first. */
    if (flight.keep_ns && tracer_settings.mode == TRACER_MODE_FULL)
        tracer_settings.mode = TRACER_MODE_CALLS;
    return (struct trace_keep_options){.keep_ns = flight.keep_ns,
                                       .max_saves =
                                           max_saves ? (unsigned)max_saves : DEFAULT_MAX_SAVES,
                                       .carry_over = definitions_carry_over};
}

bool flight_save(struct trace_error *said)
{
    if (!flight.keep_ns)
        return trace_fail(said,
                          "it was not started with GLXTRACE_KEEP, so its trace has everything");
    if (tracer_status().failed)
        return trace_fail(said, "recording has stopped for good, after a failed write");
    struct trace_session *session = tracer_session();
    struct trace_save save;
    uint32_t count = trace_session_save(session, trace_monotonic_ns(), false);
    for (int waited_ms = 0; trace_session_saves(session, &save) < count; waited_ms += POLL_MS) {
        if (waited_ms >= WAIT_FOR_SAVE_MS) {
            snprintf(said->message, sizeof said->message, "still saving, beside the trace");
            return true;
        }
        poll(NULL, 0, POLL_MS);
    }
    trace_fail(said, "%s%s", save.succeeded ? "saved " : "", save.text);
    return save.succeeded;
}

bool flight_is_on(void)
{
    return flight.keep_ns != 0;
}

static void tell_of_save(void)
{
    struct trace_save save;
    uint32_t count = trace_session_saves(tracer_session(), &save);
    if (atomic_exchange(&flight.saves_told, count) != count && save.automatic)
        tracer_say("a frame was too slow%s %s", save.succeeded ? "; saved" : ", but", save.text);
}

/* A thread's first frame is start-up. */
void flight_after_swap(struct tracer_thread *thread)
{
    if (!flight.save_over_ns || thread->orphaned)
        return;
    uint64_t before_ns = last_swap_ns;
    last_swap_ns = trace_monotonic_ns();
    bool is_slow =
        before_ns && thread->recording && (int64_t)(last_swap_ns - before_ns) > flight.save_over_ns;
    if (!is_slow && trace_session_saves(tracer_session(), NULL) == flight.saves_told)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    if (is_slow)
        trace_session_save(tracer_session(), before_ns, true);
    tell_of_save();
    trace_thread_release_signals(&signals);
    trace_lane_own_end(&thread->lane, begun);
}
