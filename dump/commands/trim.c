#include <inttypes.h>

#include "command.h"
#include "numbers/number.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "summary/overview.h"
#include "tables/json.h"
#include "trim/trim.h"

static struct cli_ranges frames, calls;
static struct cli_list driver_texts;
static bool headless, unchecked;

static const struct cli_option options[] = {
    {"frames", "RANGE", "the frames to keep, such as 200 or 200-210", .ranges = &frames},
    {"calls", "RANGE", "the calls to keep, for a part of a frame", .ranges = &calls},
    DRIVER_OPTION(driver_texts, "it replays what came before"),
    {"headless", NULL, "replay offscreen through EGL, with no X server", .flag = &headless},
    {"no-check", NULL, "do not compare the result with a replay of the original",
     .flag = &unchecked},
    {0},
};

static bool holds_chosen_calls(const char *path, struct trace_error *error)
{
    struct trace_reader *reader = trace_reader_open(path, error);
    if (!reader)
        return false;
    const struct trace_summary *summary = trace_reader_summary(reader);
    const char *obstacle = overview_replay_obstacle(reader);
    bool holds = false;
    trace_reader_seek_frame(reader, frames.count ? frames.items[0].first : 0);
    for (const struct trace_call *call; !holds && !obstacle && (call = trace_reader_next(reader));)
        holds = !(call->flags & TRACE_RECORD_EVENT) && cli_ranges_contain(&frames, call->frame) &&
                cli_ranges_contain(&calls, call->no);
    if (obstacle)
        trace_fail(error, "%s cannot be replayed, and so not trimmed: %s", path, obstacle);
    else if (trace_reader_damage(reader))
        trace_fail(error, "%s", trace_reader_damage(reader));
    else if (!holds)
        trace_fail(error,
                   "%s has no such %s: it has %" PRIu64 " frames from frame %" PRIu64
                   ", and its last call is %" PRIu64,
                   path, calls.count ? "calls" : "frames", summary->frames, summary->first_frame,
                   summary->call_end - 1);
    trace_reader_close(reader);
    return holds;
}

static void print_verdict(struct out *out, const struct trim_result *result)
{
    const char *pictures = result->compared == 1 ? "picture" : "pictures";
    if (result->verdict == TRIM_EXACT)
        out_printf(out, "exact: %" PRIu64 " %s compared with a replay of the original\n",
                   result->compared, pictures);
    else if (result->verdict == TRIM_UNCHECKED)
        out_printf(out, "not checked against the original\n");
    else if (result->verdict == TRIM_NO_PICTURES)
        out_printf(out, "not checked: these calls neither show nor read back a picture\n");
    else if (result->verdict == TRIM_FLAWED)
        out_printf(
            out,
            "NOT PROVEN: it matches the original only as this driver replays it, with problems\n");
    else if (!result->differing)
        out_printf(out, "NOT EXACT: it replays with problems that the original has not\n");
    else
        out_printf(out,
                   "NOT EXACT: %" PRIu64 " of %" PRIu64 " %s, the first at call %" PRIu64
                   ", differ from a replay of the original%s\n",
                   result->differing, result->compared, pictures, result->first_differing_call,
                   result->verdict == TRIM_UNSTEADY ? ", which itself differs between replays"
                                                    : "");
}

static void print_text(const struct invocation *invocation, const struct trace_summary *summary,
                       const struct trim_result *result)
{
    struct out *out = invocation->out;
    escape_text(out, ESCAPE_LINE, invocation->output_path);
    out_printf(out, ": %" PRIu64 " frame%s from frame %" PRIu64 ", %s calls, %s\n", summary->frames,
               summary->frames == 1 ? "" : "s", summary->first_frame,
               number_as_count((int64_t)summary->calls).text,
               number_as_bytes((int64_t)(summary->trace_bytes + summary->time_bytes)).text);
    print_verdict(out, result);
}

static void print_json(const struct invocation *invocation, const struct trace_reader *reader,
                       const struct trim_result *result)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    struct json json = {.out = invocation->out, .line_depth = 1};
    json_begin_object(&json, NULL);
    json_text(&json, "output", invocation->output_path);
    json_unsigned(&json, "first_frame", summary->first_frame);
    json_unsigned(&json, "frames", summary->frames);
    json_unsigned(&json, "calls", summary->calls);
    json_unsigned(&json, "bytes", summary->trace_bytes + summary->time_bytes);
    json_text(&json, "verdict", trim_verdict_name(result->verdict));
    json_unsigned(&json, "compared", result->compared);
    json_unsigned(&json, "differing", result->differing);
    json_end_object(&json);
}

static int report(const struct invocation *invocation, const struct trim_result *result)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(invocation->output_path, &error);
    if (!reader)
        return message_error("%s", error.message);
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; result->verdict != TRIM_EXACT && i < count; i++)
        if (!strcmp(notes[i].key, TRACE_NOTE_NOT_CAPTURED))
            message_warning("the snapshot lacks %s", notes[i].value);
    if (result->flawed)
        message_warning("the original does not replay cleanly here, and the trim inherits that");
    if (invocation->format == FORMAT_JSON)
        print_json(invocation, reader, result);
    else
        print_text(invocation, trace_reader_summary(reader), result);
    trace_reader_close(reader);
    return trim_has_failed(result->verdict) ? STATUS_CHECK_FAILED : STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    if (!invocation->output_path)
        return cli_refuse(invocation->page, "name the trace to write with -o FILE");
    if (!frames.count && !calls.count)
        return cli_refuse(invocation->page, "choose what to keep with --frames or --calls");
    if (driver_texts.count > 1)
        return cli_refuse(invocation->page, "give at most one --driver");
    struct trace_error error;
    struct driver driver = {0};
    if (drivers_parse(&driver, &driver_texts, invocation->page) != STATUS_OK)
        return STATUS_ERROR;
    struct trim_request request = {.trace = invocation->operands[0],
                                   .output = invocation->output_path,
                                   .frames = &frames,
                                   .calls = &calls,
                                   .driver = driver_texts.count ? &driver : NULL,
                                   .headless = headless,
                                   .unchecked = unchecked};
    struct trim_result result;
    bool written = holds_chosen_calls(request.trace, &error) && trim_run(&request, &result, &error);
    driver_free(&driver);
    return written ? report(invocation, &result) : message_error("%s", error.message);
}

const struct command command_trim = {
    .name = "trim",
    .summary = "cut out frames as a trace that replays by itself",
    .usage = "FILE --frames RANGE -o FILE [OPTION]...",
    .description =
        "Replays the trace up to those frames, and writes them after a snapshot of what they "
        "inherit and need. Frames and calls keep their numbers and their recorded times.\n"
        "The result is compared with a replay of the original. If a picture differs the exit "
        "status is 1, and the trace that is written says so too.",
    .examples = "tracedump trim game.trace --frames 200 -o frame.trace\n"
                "tracereplay frame.trace --loop 100",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS | COMMAND_OPENS_OUTPUT,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
