#include <stdlib.h>

#include "command.h"
#include "exchange/export.h"
#include "input/source.h"
#include "output/timeline/chrome.h"
#include "output/timeline/perfetto.h"
#include "reproducer/reproducer.h"
#include "stream/message.h"
#include "summary/overview.h"

/* It has a tracker of its own, since the timeline's keeps running numbers in the names of passes.
 */
struct hitch_search {
    struct tracker *tracker;
    struct hitches *hitches;
};

static bool stream_timeline(struct source *source, struct tracker *tracker,
                            struct hitch_search search, struct timeline_sink *sink)
{
    passes_keep_numbers(tracker_passes(tracker));
    struct timeline *timeline =
        timeline_create(source_reader(source), tracker_passes(tracker), sink);
    if (!timeline)
        return false;
    /* A hitch's typical frame may lie past the selection. */
    source_read_to_end(source);
    bool added = true, searching = true, selected;
    for (const struct trace_call *call; added && (call = source_next_record(source, &selected));) {
        if (searching && !hitches_add(search.hitches, call, tracker_follow(search.tracker, call))) {
            searching = false;
            source_read_to_selection_end(source);
        }
        const struct scope *scope = tracker_follow(tracker, call);
        added = !selected || timeline_add(timeline, call, scope);
    }
    const struct hitch_result *hitches = hitches_finish(search.hitches);
    if (hitches)
        timeline_add_hitches(timeline, hitches);
    timeline_finish(timeline);
    return added && hitches;
}

static int export_timeline(struct source *source, const struct invocation *invocation)
{
    struct out *out = invocation->out;
    if (trace_reader_summary(source_reader(source))->duration_ns < 0)
        return message_error("%s has no times to make a timeline of; 'tracereplay --profile' gives "
                             "a trace that has",
                             source_path(source));
    source_warn_of_times(source);
    struct tracker *tracker = tracker_create(source_reader(source));
    if (!tracker)
        return message_out_of_memory();
    struct timeline_sink *sink =
        invocation->format == FORMAT_CHROME ? chrome_create(out) : perfetto_create(out);
    struct hitch_search search = {.tracker = tracker_create(source_reader(source))};
    if (search.tracker)
        search.hitches = hitches_create(source_reader(source), search.tracker,
                                        invocation->selection, HITCH_DEFAULT_LIMITS);
    bool streamed = sink && search.hitches && stream_timeline(source, tracker, search, sink);
    hitches_destroy(search.hitches);
    tracker_destroy(search.tracker);
    free(sink);
    tracker_destroy(tracker);
    return streamed ? STATUS_OK : message_out_of_memory();
}

static void write_bytes(void *out, const void *data, size_t size)
{
    out_bytes(out, data, size);
}

/* Only calls from the end may be left out. */
static bool breaks_replay(const struct selection *selection)
{
    const struct cli_ranges *frames = &selection->frames, *calls = &selection->calls;
    struct selection rest = *selection;
    rest.frames = rest.calls = (struct cli_ranges){0};
    rest.has_till = false;
    return !selection_is_everything(&rest) || frames->count > 1 || calls->count > 1 ||
           (frames->count && frames->items[0].first) || (calls->count && calls->items[0].first);
}

static int export_apitrace(struct source *source, const struct selection *selection,
                           struct out *out)
{
    struct trace_reader *reader = source_reader(source);
    const char *reason = overview_replay_obstacle(reader);
    if (reason)
        message_warning("glretrace will not be able to replay the file: %s", reason);
    else if (breaks_replay(selection))
        message_warning("the selection leaves out calls that the rest may need, so glretrace may "
                        "not replay the file; cut the frames out with 'tracedump trim' first, and "
                        "export all of that");
    struct exchange_exporter *exporter = exchange_exporter_create(
        trace_reader_schema(reader), trace_reader_note(reader, TRACE_NOTE_PROGRAM),
        (struct exchange_sink){write_bytes, out});
    if (!exporter)
        return message_out_of_memory();
    source_include_events(source);
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (const struct trace_call *call;
         (call = source_next_call(source)) && trace_reader_values(reader, TRACE_LOAD_ALL, values);)
        exchange_exporter_add(exporter, call, values);
    struct trace_error error;
    return exchange_exporter_close(exporter, &error) ? STATUS_OK
                                                     : message_error("%s", error.message);
}

static int export_c(struct source *source, struct out *out)
{
    struct trace_error error;
    return reproducer_write(source_reader(source), out, &error)
               ? STATUS_OK
               : message_error("%s: %s", source_path(source), error.message);
}

static int run(const struct invocation *invocation)
{
    bool is_c = invocation->format == FORMAT_C;
    if (is_c && !selection_is_everything(invocation->selection))
        return cli_refuse(invocation->page,
                          "a C file needs every call; for some frames, use 'tracedump trim' first");
    if (invocation->out->terminal && invocation->format != FORMAT_CHROME && !is_c)
        return cli_refuse(invocation->page, "the %s format is binary; name a file with -o",
                          format_name(invocation->format));
    struct source *source =
        source_open(invocation->operands[0], invocation->selection, invocation->out);
    if (!source)
        return STATUS_ERROR;
    int status = is_c ? export_c(source, invocation->out)
                 : invocation->format == FORMAT_APITRACE
                     ? export_apitrace(source, invocation->selection, invocation->out)
                     : export_timeline(source, invocation);
    return source_close(source) == STATUS_OK ? status : STATUS_ERROR;
}

const struct command command_export = {
    .name = "export",
    .summary = "write a trace in another tool's format",
    .usage = "FILE --format FORMAT -o FILE [OPTION]...",
    .description =
        "perfetto and chrome are timelines, for ui.perfetto.dev and chrome://tracing: a track for "
        "each thread and for each context's GPU work, frames and passes round the calls, arrows "
        "from a call to its GPU work, counters, and hitches with their causes and stacks. A viewer "
        "is slow past a few million calls, so "
        "select the frames that matter.\n"
        "apitrace is a file for apitrace dump, glretrace and qapitrace. It has the calls and their "
        "data, but no times. To replay, it must have every call from the first: for some frames, "
        "trim first.\n"
        "c is one source file that builds with gcc FILE.c -lEGL -lGL -lX11 -lm, and given an "
        "argument writes its last frame there as PPM. It is for small traces: see trim and reduce.",
    .examples = "tracedump export game.trace --format perfetto --frames 100-120 -o game.pftrace\n"
                "tracedump export game.trace --format chrome --min-ms 0.01 -o game.json\n"
                "tracedump export game.trace --format apitrace -o game.apitrace\n"
                "tracedump export small.trace --format c -o bug.c",
    .formats = FORMAT_BIT(FORMAT_PERFETTO) | FORMAT_BIT(FORMAT_CHROME) |
               FORMAT_BIT(FORMAT_APITRACE) | FORMAT_BIT(FORMAT_C),
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
