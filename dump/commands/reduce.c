#include "reduce/reduce.h"

#include <inttypes.h>

#include "command.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "tables/json.h"

#define STATUS_SIGNALLED 128

static struct cli_list driver_texts;
static const char *test;
static uint64_t tolerance = PICTURE_DEFAULT_TOLERANCE;
static double timeout_seconds;
static bool headless;

static const struct cli_option options[] = {
    DRIVER_OPTION(driver_texts, "give two, or at most one with --test"),
    {"test", "COMMAND", "keep a candidate, whose path replaces {}, if this exits with status 0",
     .text = &test},
    {"tolerance", "LEVELS", "forgive rounding of so many levels of 255 (default 3; 0 is exact)",
     .count = &tolerance},
    {"timeout", "SECONDS",
     "give up a candidate after so long (default: ten times the first run, and at least 10)",
     .number = &timeout_seconds},
    {"headless", NULL, "replay offscreen through EGL, with no X server", .flag = &headless},
    {0},
};

static void print_text(const struct invocation *invocation, const struct driver *drivers,
                       const struct reduce_result *result)
{
    struct out *out = invocation->out;
    escape_text(out, ESCAPE_LINE, invocation->output_path);
    out_printf(out, ": %" PRIu64 " calls of %" PRIu64 ", after %" PRIu64 " candidates",
               result->calls, result->original_calls, result->candidates);
    if (result->hung)
        out_printf(out, ", of which %" PRIu64 " hung", result->hung);
    out_text(out, result->signal ? "; interrupted, so this is the best so far\n" : "\n");
    if (result->fault == FAULT_ENDING && *result->ending.function)
        out_printf(out, "%s %s in call %" PRIu64 ", %s, and %s does not\n",
                   drivers[result->failing].name, result->ending.has_hung ? "hangs" : "crashes",
                   result->ending.call, result->ending.function, drivers[!result->failing].name);
    else if (result->fault == FAULT_ENDING)
        out_printf(out, "%s %s, and %s does not\n", drivers[result->failing].name,
                   result->ending.has_hung ? "hangs" : "crashes", drivers[!result->failing].name);
    else if (result->fault == FAULT_READBACK)
        out_printf(out, "%s and %s differ in what glReadPixels gives\n", drivers[0].name,
                   drivers[1].name);
    else if (result->fault == FAULT_FRAME)
        out_printf(out, "%s and %s differ in frame %" PRIu64 ": %s\n", drivers[0].name,
                   drivers[1].name, result->frame,
                   picture_difference_words(&result->difference).text);
}

static void print_json(const struct invocation *invocation, const struct reduce_result *result)
{
    static const char *const faults[] = {[FAULT_OF_TEST] = "test",
                                         [FAULT_FRAME] = "frame",
                                         [FAULT_READBACK] = "readback",
                                         [FAULT_ENDING] = "crash"};
    struct json json = {.out = invocation->out, .line_depth = 1};
    bool has_frame = result->fault == FAULT_FRAME;
    json_begin_object(&json, NULL);
    json_text(&json, "output", invocation->output_path);
    json_unsigned(&json, "original_calls", result->original_calls);
    json_unsigned(&json, "calls", result->calls);
    json_unsigned(&json, "bytes", result->bytes);
    json_unsigned(&json, "candidates", result->candidates);
    json_unsigned(&json, "illegal", result->illegal);
    json_unsigned(&json, "hung", result->hung);
    json_text(&json, "fault", result->ending.has_hung ? "hang" : faults[result->fault]);
    json_measured(&json, "frame", has_frame ? (int64_t)result->frame : -1);
    json_measured(&json, "pixels", has_frame ? (int64_t)result->difference.differing : -1);
    json_bool(&json, "interrupted", result->signal);
    json_end_object(&json);
}

static int reduce(const struct invocation *invocation, const struct driver *drivers)
{
    struct reduce_request request = {.trace = invocation->operands[0],
                                     .output = invocation->output_path,
                                     .test = test,
                                     .drivers = drivers,
                                     .driver_count = driver_texts.count,
                                     .tolerance = (unsigned)tolerance,
                                     .timeout_seconds = timeout_seconds,
                                     .headless = headless};
    struct reduce_result result;
    struct trace_error error;
    enum reduce_ending ending = reduce_run(&request, &result, &error);
    if (ending == REDUCE_FAILED)
        return message_error("%s", error.message);
    if (ending == REDUCE_NOTHING_TO_KEEP) {
        message_note("nothing to reduce: %s", error.message);
        return STATUS_CHECK_FAILED;
    }
    if (!result.calls)
        message_note("interrupted before there was a result");
    else if (invocation->format == FORMAT_JSON)
        print_json(invocation, &result);
    else
        print_text(invocation, drivers, &result);
    return ending == REDUCE_INTERRUPTED ? STATUS_SIGNALLED + result.signal : STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    if (!invocation->output_path)
        return cli_refuse(invocation->page, "name the trace to write with -o FILE");
    if (test ? driver_texts.count > 1 : driver_texts.count != 2)
        return cli_refuse(invocation->page, "give two drivers, or --test and at most one");
    if (tolerance > PICTURE_MAX_TOLERANCE)
        return cli_refuse(invocation->page, "--tolerance is at most %d", PICTURE_MAX_TOLERANCE);
    struct driver drivers[2] = {0};
    int status = drivers_parse(drivers, &driver_texts, invocation->page);
    if (status == STATUS_OK)
        status = reduce(invocation, drivers);
    driver_free(&drivers[0]);
    driver_free(&drivers[1]);
    return status;
}

const struct command command_reduce = {
    .name = "reduce",
    .summary = "shrink a trace to the few calls that show a fault",
    .usage = "FILE --driver A --driver B -o FILE [OPTION]...\n"
             "FILE --test COMMAND -o FILE [OPTION]...",
    .description =
        "Trims the trace to the first frame that the drivers draw differently, that one of them "
        "does not survive, or that makes the command succeed. Then it leaves out the calls and the "
        "data that this does not need. No candidate has a GL error, or uses objects or contents, "
        "that the original did not.\n"
        "When interrupted it leaves its best result. The exit status is 1 if the original does not "
        "show the fault.",
    .examples =
        "tracedump reduce game.trace --driver old:/opt/mesa-22 --driver new: -o small.trace\n"
        "tracedump reduce game.trace -o small.trace --test './crashes.sh {}'",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS | COMMAND_OPENS_OUTPUT,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
