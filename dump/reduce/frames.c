#include <inttypes.h>
#include <string.h>

#include "cli/progress.h"
#include "diff/drivers.h"
#include "reduce/reduction.h"
#include "stream/message.h"
#include "summary/overview.h"

/* By how much a trim grows that has lost the fault, whose cause then lies in an earlier frame. */
#define WIDENING 4
#define MOST_LATER_STARTS 6

struct start {
    uint64_t last_frame;
    bool clears;
    struct clearing clearing;
};

static void keep_start(struct rewrite *rewrite, void *user)
{
    struct start *start = user;
    rewrite->is_dropped |= rewrite->call->frame > start->last_frame;
    if (start->clears && !rewrite->is_dropped)
        clearing_visit(rewrite, &start->clearing);
}

static enum judgement start_from(struct reduction *reduction, const char *trace,
                                 uint64_t last_frame, bool is_original)
{
    char note[TRACE_NOTE_MAX];
    snprintf(note, sizeof note, "reduced\t%s", basename(reduction->judge.request->trace));
    struct start start = {last_frame, true, CLEARING};
    struct edit edit = {.visit = keep_start,
                        .user = &start,
                        .inserts = true,
                        .draws_the_same = !is_original,
                        .note = note};
    enum judgement judgement = reduction_start_from(reduction, trace, &edit, is_original);
    map_free(&start.clearing.met);
    start.clears = edit.inserts = false;
    return judgement == JUDGED_LOST ? reduction_start_from(reduction, trace, &edit, is_original)
                                    : judgement;
}

/* A call that the driver does not come back from is written without being made, and is the last. */
static enum judgement try_trim(struct reduction *reduction, const char *trace,
                               struct cli_range frames, uint64_t first_call)
{
    struct judge *judge = &reduction->judge;
    const struct reduce_request *request = judge->request;
    struct run_path trimmed = runs_path(&judge->runs, "trimmed.trace", 0);
    struct judge_option patience = judge_patience(judge), halt;
    struct trim_request trim = {
        .trace = trace,
        .output = trimmed.text,
        .frames = &(struct cli_ranges){.items = &frames, .count = frames.last != UINT64_MAX},
        .calls =
            &(struct cli_ranges){.items = &(struct cli_range){first_call, UINT64_MAX}, .count = 1},
        .driver =
            request->driver_count ? &request->drivers[reduce_sound_side(judge->result)] : NULL,
        .headless = request->headless,
        .unchecked = true,
        .options = (const char *const[]){patience.text, halt.text, NULL}};
    for (uint64_t call = judge->halt;;) {
        snprintf(halt.text, sizeof halt.text, "--halt=%" PRIu64, call);
        struct run run;
        if (!run_start_trim(&judge->runs, &trim, &run))
            return JUDGED_FAILED;
        int status = run_await(&run, 0);
        struct replayer_ending ending = judge_read_ending(judge, 0);
        if (runs_stop_signal())
            return JUDGED_STOPPED;
        if (!status && !replayer_ended_badly(&ending))
            return start_from(reduction, trimmed.text, frames.last, !first_call);
        if (call || !(call = ending.call))
            return JUDGED_LOST;
        judge->halt = ending.has_hung && request->test ? call : 0;
    }
}

enum judgement frames_start_later(struct reduction *reduction)
{
    struct trace_reader *reader = trace_reader_open(reduction->base.text, reduction->judge.error);
    if (!reader)
        return JUDGED_FAILED;
    uint64_t starts[MOST_LATER_STARTS] = {0}; /* the latest first */
    bool has_drawn = false;
    for (const struct trace_call *call; (call = trace_reader_next(reader));) {
        enum trace_class call_class = call->signature->call_class;
        if (call->flags & TRACE_RECORD_EVENT || !call->signature->timed ||
            call_class == TRACE_CLASS_CLEAR || call_class == TRACE_CLASS_READBACK ||
            call_class == TRACE_CLASS_SWAP)
            continue;
        memmove(starts + 1, starts, sizeof starts - sizeof *starts);
        starts[0] = has_drawn ? call->no : 0;
        has_drawn |= call_class == TRACE_CLASS_DRAW || call_class == TRACE_CLASS_COMPUTE;
    }
    trace_reader_close(reader);
    enum judgement judgement = JUDGED_LOST;
    for (size_t i = 0; judgement == JUDGED_LOST && i < MOST_LATER_STARTS && starts[i]; i++)
        judgement =
            try_trim(reduction, reduction->base.text, (struct cli_range){0, UINT64_MAX}, starts[i]);
    return judgement;
}

static enum judgement find_differing_frame(struct judge *judge, struct trace_reader *reader,
                                           struct cli_range *span)
{
    const struct reduce_request *request = judge->request;
    struct reduce_result *result = judge->result;
    struct judge_option patience = judge_patience(judge);
    struct driver_diff diff = {.pair = {.trace = request->trace,
                                        .drivers = request->drivers,
                                        .headless = request->headless,
                                        .options = (const char *const[]){patience.text, NULL},
                                        .error = judge->error},
                               .tolerance = request->tolerance,
                               .frames = &(struct cli_ranges){0}};
    runs_adopt(diff.pair.sides);
    result->frame = span->last;
    bool is_whole = driver_diff_find_frame(&diff, reader, &result->frame);
    runs_adopt(NULL);
    driver_diff_free(&diff);
    if (runs_stop_signal())
        return JUDGED_STOPPED;
    result->failing = replayer_ended_badly(&diff.pair.endings[1]);
    if (replayer_ended_badly(&diff.pair.endings[0]) != result->failing) {
        result->fault = FAULT_ENDING;
        result->ending = diff.pair.endings[result->failing];
    } else if (!is_whole) {
        return JUDGED_FAILED;
    } else if (!diff.differs) {
        result->fault = FAULT_READBACK;
        enum judgement judgement = judge_original(judge, request->trace);
        if (judgement == JUDGED_LOST)
            trace_fail(judge->error, "%s and %s draw the same, in every frame and readback%s",
                       request->drivers[0].name, request->drivers[1].name,
                       request->tolerance ? "; --tolerance 0 forgives no rounding" : "");
        return judgement;
    }
    span->last = result->frame;
    return JUDGED_KEPT;
}

static enum judgement try_start(struct judge *judge, uint64_t last_frame)
{
    struct run_path path = runs_path(&judge->runs, "start.trace", 0);
    struct edit edit = {.visit = keep_start, .user = &(struct start){.last_frame = last_frame}};
    uint64_t calls;
    if (!candidate_write(judge->request->trace, path.text, &edit, &calls, judge->error))
        return JUDGED_FAILED;
    judge->result->candidates += judge->request->test != NULL;
    return judge->request->test ? judge_test(judge, path.text, false)
                                : judge_original(judge, path.text);
}

/* Short starts are tried first, since they are cheap. */
static enum judgement shorten(struct judge *judge, struct cli_range *span)
{
    for (uint64_t low = span->first, step = 0; low < span->last; step = 2 * step + 1) {
        uint64_t half = (span->last - low) / 2, tried = low + (step < half ? step : half);
        cli_progress_show("looking for the first frame that shows it", tried - span->first,
                          span->last - span->first);
        enum judgement judgement = try_start(judge, tried);
        if (judgement == JUDGED_KEPT)
            span->last = tried;
        else if (judgement == JUDGED_LOST)
            low = tried + 1;
        else
            return judgement;
    }
    return JUDGED_KEPT;
}

static uint64_t count_set_up(struct trace_reader *reader)
{
    uint64_t count = 0;
    for (const struct trace_call *call;
         (call = trace_reader_next(reader)) && call->flags & TRACE_RECORD_EVENT;)
        count += !call->signature->event;
    return count;
}

static enum judgement find_last_frame(struct judge *judge, struct trace_reader *reader,
                                      struct cli_range *span)
{
    const char *path = judge->request->trace;
    const struct trace_summary *summary = trace_reader_summary(reader);
    const char *obstacle = summary->calls ? overview_replay_obstacle(reader) : "it has no calls";
    if (obstacle) {
        trace_fail(judge->error, "%s cannot be replayed, and so not reduced: %s", path, obstacle);
        return JUDGED_FAILED;
    }
    judge->result->original_calls = summary->calls + count_set_up(reader);
    trace_reader_seek_call(reader, summary->call_end - 1);
    const struct trace_call *call = trace_reader_next(reader);
    *span = (struct cli_range){summary->first_frame, call ? call->frame : summary->frame_end};
    enum judgement judgement = judge->request->test ? judge_test(judge, path, true)
                                                    : find_differing_frame(judge, reader, span);
    if (judgement == JUDGED_LOST && judge->request->test)
        trace_fail(judge->error, "the test does not exit with status 0 on %s itself", path);
    bool is_found = judge->result->fault == FAULT_FRAME || judge->result->fault == FAULT_ENDING;
    return judgement != JUDGED_KEPT || is_found ? judgement : shorten(judge, span);
}

enum judgement frames_narrow(struct reduction *reduction)
{
    struct judge *judge = &reduction->judge;
    const char *path = judge->request->trace;
    struct trace_reader *reader = trace_reader_open(path, judge->error);
    if (!reader)
        return JUDGED_FAILED;
    struct cli_range span = {0};
    enum judgement judgement = find_last_frame(judge, reader, &span);
    trace_reader_close(reader);
    cli_progress_clear();
    if (judgement != JUDGED_KEPT)
        return judgement;
    for (uint64_t count = 1; count <= span.last - span.first; count *= WIDENING) {
        struct cli_range frames = {span.last + 1 - count, span.last};
        message_note("trimming to frames %" PRIu64 "-%" PRIu64, frames.first, frames.last);
        if ((judgement = try_trim(reduction, path, frames, 0)) != JUDGED_LOST)
            return judgement;
    }
    judgement = start_from(reduction, path, span.last, true);
    if (judgement == JUDGED_LOST)
        trace_fail(judge->error, "%s does not show it each time that it is replayed", path);
    return judgement;
}
