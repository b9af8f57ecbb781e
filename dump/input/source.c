#include "input/source.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "cli/status.h"
#include "stream/message.h"
#include "stream/out.h"

/* A seek decodes a chunk from its start, so a shorter gap is read through. */
#define CALLS_WORTH_A_SEEK 20000
#define STEPS_BETWEEN_LOOKS 4096

enum verdict {
    VERDICT_UNKNOWN,
    VERDICT_IN,
    VERDICT_OUT
};

struct source {
    struct trace_reader *reader;
    const struct trace_summary *summary;
    const struct selection *selection;
    struct out *out;
    const char *path;
    /* Looks into frames for --grep and --class without moving the command's own stream. */
    struct trace_reader *probe;
    const struct trace_call *probed;
    bool probe_started;
    uint64_t first_call_in_time;
    uint64_t last_call;
    uint64_t last_frame;
    uint64_t steps;
    int64_t latest_start_ns;
    unsigned warning_topics;
    struct warnings added;
    struct warnings gathered;
    bool lost_warning;
    bool everything;
    bool events;
    bool to_end;
    bool in_range;
    bool started;
    bool passed_over;
    bool matched;
    uint8_t verdicts[UINT16_MAX + 1]; /* enum verdict, by signature id */
};

/* Calls are ordered by their ends, so none before a swap that ended too soon can start in time. */
static uint64_t find_first_call_in_time(struct trace_reader *reader, int64_t from_ns)
{
    uint64_t first = 0;
    const struct trace_frame *frame;
    while ((frame = trace_reader_next_frame(reader)) && frame->start_ns >= 0 &&
           frame->frame_ns < from_ns - frame->start_ns)
        first = frame->last_call;
    trace_reader_rewind_frames(reader);
    return first;
}

struct source *source_open(const char *path, const struct selection *selection, struct out *out)
{
    static const struct selection everything;
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(path, &error);
    struct source *source = reader ? calloc(1, sizeof *source) : NULL;
    if (!source) {
        message_error("%s", reader ? "out of memory" : error.message);
        if (reader)
            trace_reader_close(reader);
        return NULL;
    }
    source->reader = reader;
    source->summary = trace_reader_summary(reader);
    source->selection = selection = selection ? selection : &everything;
    source->out = out;
    source->path = path;
    source->warning_topics = WARNING_FILES;
    source->everything = selection_is_everything(selection);
    source->last_call = cli_ranges_last(&selection->calls);
    source->last_frame = cli_ranges_last(&selection->frames);
    if (selection->from_ns)
        source->first_call_in_time = find_first_call_in_time(reader, selection->from_ns);
    return source;
}

static void explain_empty_selection(const struct source *source)
{
    const struct trace_summary *summary = source->summary;
    if (selection_needs_times(source->selection) && !summary->has_times)
        message_warning("--from, --till and --min-ms select nothing: %s has no times",
                        source->path);
    else
        message_note("nothing is selected from %s (calls: %" PRIu64 ", frames: %" PRIu64
                     ", threads: %" PRIu64 ")",
                     source->path, summary->calls, summary->frames, summary->threads);
}

static const char *find_damage(const struct source *source)
{
    const char *damage = trace_reader_damage(source->reader);
    return damage || !source->probe ? damage : trace_reader_damage(source->probe);
}

static void gather_warnings(struct source *source)
{
    warnings_free(&source->gathered);
    source->lost_warning |=
        !warnings_gather(&source->gathered, source->reader, source->warning_topics);
    for (size_t i = 0; i < source->added.count; i++)
        source->lost_warning |= !warnings_add(&source->gathered, "%s", source->added.texts[i]);
}

void source_warn(struct source *source, const char *text)
{
    source->lost_warning |= text && !warnings_add(&source->added, "%s", text);
}

const struct warnings *source_warnings(struct source *source)
{
    gather_warnings(source);
    const char *damage = find_damage(source);
    source->lost_warning |= damage && !warnings_add(&source->gathered, "%s", damage);
    return &source->gathered;
}

static int report_warnings(struct source *source)
{
    gather_warnings(source);
    for (size_t i = 0; i < source->gathered.count; i++)
        message_warning("%s", source->gathered.texts[i]);
    return source->lost_warning ? message_out_of_memory() : STATUS_OK;
}

int source_close(struct source *source)
{
    cli_progress_clear();
    /* What was printed goes first, so that the messages are the last thing on the screen. */
    if (source->out)
        out_flush(source->out);
    int status = STATUS_OK;
    if (!source->out || !source->out->failure) {
        status = report_warnings(source);
        const char *damage = find_damage(source);
        if (damage)
            status = message_error("%s", damage);
        else if (source->passed_over && !source->matched)
            explain_empty_selection(source);
    }
    source_discard(source);
    return status;
}

void source_discard(struct source *source)
{
    if (source->probe)
        trace_reader_close(source->probe);
    trace_reader_close(source->reader);
    warnings_free(&source->added);
    warnings_free(&source->gathered);
    free(source);
}

void source_mute_warnings(struct source *source)
{
    source->warning_topics = 0;
}

void source_warn_of_times(struct source *source)
{
    source->warning_topics |= WARNING_TIMES;
}

void source_include_events(struct source *source)
{
    source->events = true;
}

void source_read_to_end(struct source *source)
{
    source->to_end = true;
}

void source_read_to_selection_end(struct source *source)
{
    source->to_end = false;
}

static void show_checking(uint64_t done, uint64_t total)
{
    cli_progress_show("checking", done, total);
}

void source_verify(struct source *source)
{
    if (!source->out || !source->out->failure)
        trace_reader_verify(source->reader, show_checking);
}

struct trace_reader *source_reader(const struct source *source)
{
    return source->reader;
}

const char *source_path(const struct source *source)
{
    return source->path;
}

static bool has_signature(struct source *source, const struct trace_signature *signature)
{
    uint8_t *verdict = &source->verdicts[signature->id];
    if (*verdict == VERDICT_UNKNOWN)
        *verdict = selection_has_signature(source->selection, signature) ? VERDICT_IN : VERDICT_OUT;
    return *verdict == VERDICT_IN;
}

static bool count_match(struct source *source, bool selected)
{
    source->matched |= selected;
    source->passed_over |= !selected;
    return selected;
}

static bool has_call(struct source *source, const struct trace_call *call)
{
    if (source->everything)
        return true;
    /* An event has no time of its own, and goes with the call before it. */
    if (!(call->flags & TRACE_RECORD_EVENT))
        source->latest_start_ns = call->start_ns;
    source->in_range = selection_has_place(source->selection, call, source->latest_start_ns);
    return count_match(source, source->in_range && has_signature(source, call->signature) &&
                                   selection_has_call(source->selection, call));
}

bool source_in_range(const struct source *source)
{
    return source->everything || source->in_range;
}

/* Shows progress now and then. False once nobody reads the output. */
static bool step(struct source *source, uint64_t done, uint64_t total)
{
    if (++source->steps % STEPS_BETWEEN_LOOKS)
        return true;
    cli_progress_show("reading", done, total);
    return !source->out || !source->out->failure;
}

static bool is_past_selection(const struct source *source, const struct trace_call *call)
{
    /* On another thread, a call that started in time could still be to come. */
    return call->no > source->last_call || call->frame > source->last_frame ||
           (source->selection->has_till && call->start_ns > source->selection->till_ns &&
            source->summary->threads == 1);
}

static const struct trace_call *next_record(struct source *source)
{
    const struct trace_call *call = trace_reader_next(source->reader);
    if (call && step(source, call->no, source->summary->call_end) &&
        (source->everything || source->to_end || !is_past_selection(source, call)))
        return call;
    source->passed_over = !source->everything;
    cli_progress_clear();
    return NULL;
}

/* Moves ahead if the selection goes on far from a call that it leaves out. */
static void skip_gap(struct source *source, uint64_t no, uint64_t frame, uint64_t least_gap)
{
    uint64_t next_call = cli_ranges_from(&source->selection->calls, no)->first;
    uint64_t next_frame = cli_ranges_from(&source->selection->frames, frame)->first;
    if (next_call < source->first_call_in_time)
        next_call = source->first_call_in_time;
    double call_gap = next_call > no ? (double)(next_call - no) : 0;
    double frame_gap = next_frame > frame ? (double)(next_frame - frame) : 0;
    frame_gap *= (double)source->summary->calls / ((double)source->summary->frames + 1);
    if (call_gap >= frame_gap && call_gap > (double)least_gap)
        trace_reader_seek_call(source->reader, next_call);
    else if (frame_gap > (double)least_gap)
        trace_reader_seek_frame(source->reader, next_frame);
}

const struct trace_call *source_next_call(struct source *source)
{
    if (!source->started) {
        source->started = true;
        skip_gap(source, 0, 0, 0);
    }
    const struct trace_call *call;
    while ((call = next_record(source))) {
        if (call->flags & TRACE_RECORD_EVENT && !source->events)
            continue;
        if (has_call(source, call))
            return call;
        if (source->selection->calls.count || source->selection->frames.count ||
            source->first_call_in_time)
            skip_gap(source, call->no, call->frame, CALLS_WORTH_A_SEEK);
    }
    return NULL;
}

const struct trace_call *source_next_record(struct source *source, bool *selected)
{
    const struct trace_call *call = next_record(source);
    *selected = call && has_call(source, call);
    return call;
}

static bool holds_named_call(struct source *source, const struct trace_frame *frame)
{
    struct trace_error error;
    if (!source->probe)
        source->probe = trace_reader_open(source->path, &error);
    if (!source->probe) {
        message_warning("%s", error.message);
        return false;
    }
    if (!source->probe_started ||
        (source->probed && source->probed->no + CALLS_WORTH_A_SEEK < frame->first_call)) {
        source->probe_started = true;
        trace_reader_seek_call(source->probe, frame->first_call);
        source->probed = trace_reader_next(source->probe);
    }
    for (; source->probed && source->probed->no <= frame->last_call;
         source->probed = trace_reader_next(source->probe)) {
        const struct trace_call *call = source->probed;
        step(source, call->no, source->summary->call_end);
        if (call->no >= frame->first_call && !(call->flags & TRACE_RECORD_EVENT) &&
            has_signature(source, call->signature))
            return true;
    }
    return false;
}

static bool has_frame(struct source *source, const struct trace_frame *frame)
{
    return count_match(source, selection_has_frame(source->selection, frame) &&
                                   (!selection_names_functions(source->selection) ||
                                    holds_named_call(source, frame)));
}

const struct trace_frame *source_next_frame(struct source *source)
{
    const struct trace_frame *frame;
    while ((frame = trace_reader_next_frame(source->reader)) &&
           step(source, frame->number, source->summary->frames) &&
           frame->number <= source->last_frame)
        if (has_frame(source, frame))
            return frame;
    cli_progress_clear();
    return NULL;
}

bool source_summarize_frames(struct source *source,
                             struct frame_summary summaries[FRAME_STATS_MAX_SURFACES],
                             size_t *count)
{
    struct frame_stats *stats = frame_stats_create();
    bool added = stats != NULL;
    for (const struct trace_frame *frame; added && (frame = source_next_frame(source));)
        added = frame_stats_add(stats, frame);
    *count = added ? frame_stats_summarize(stats, summaries) : 0;
    frame_stats_destroy(stats);
    return added;
}

struct totals source_sum_calls(struct source *source)
{
    struct totals totals = TOTALS_NONE;
    for (const struct trace_call *call; (call = source_next_call(source));)
        totals_add(&totals, call);
    return totals;
}

void source_rewind(struct source *source)
{
    trace_reader_seek_call(source->reader, 0);
    trace_reader_rewind_frames(source->reader);
    source->started = false;
    source->latest_start_ns = 0;
    source->probe_started = false;
}
