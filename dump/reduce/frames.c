#include "reduce/frames.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/progress.h"
#include "launch/replayer.h"
#include "reduce/candidate.h"
#include "summary/overview.h"
#include "trim/trim.h"

/* By how much a trim grows that has lost the fault, whose cause then lies in an earlier frame. */
#define WIDENING 4

struct span {
    uint64_t first, last;
};

static bool read_span(struct judge *judge, struct span *span)
{
    const char *path = judge->request->trace;
    struct trace_reader *reader = trace_reader_open(path, judge->error);
    if (!reader)
        return false;
    const struct trace_summary *summary = trace_reader_summary(reader);
    const char *obstacle = summary->calls ? overview_replay_obstacle(reader) : "it has no calls";
    judge->result->original_calls = summary->calls;
    trace_reader_seek_call(reader, summary->call_end - 1);
    const struct trace_call *call = trace_reader_next(reader);
    *span = (struct span){summary->first_frame, call ? call->frame : summary->frame_end};
    if (obstacle)
        trace_fail(judge->error, "%s cannot be replayed, and so not reduced: %s", path, obstacle);
    trace_reader_close(reader);
    return !obstacle;
}

static enum judgement compare_in_step(struct judge *judge, struct replayer replayers[2],
                                      struct span *span)
{
    const struct reduce_request *request = judge->request;
    for (bool is_first = true;; is_first = false) {
        bool played = replayer_play(&replayers[0], 1, true);
        played &= replayer_play(&replayers[1], 1, true);
        if (judge_is_stopped(judge))
            return JUDGED_STOPPED;
        for (size_t i = 0; i < 2; i++) {
            if (replayers[i].lost)
                trace_fail(judge->error,
                           "the replay on %s did not finish; 'tracereplay' says why, and --test "
                           "can reduce a crash",
                           request->drivers[i].name);
            if (replayers[i].lost ||
                (is_first &&
                 !replayer_check_driver(&replayers[i], &request->drivers[i], judge->error)))
                return JUDGED_FAILED;
        }
        if (!played)
            return JUDGED_LOST;
        uint64_t frame = replayers[0].report.next_frame - 1;
        cli_progress_show("looking for a frame that differs", frame - span->first,
                          span->last - span->first);
        struct picture_difference difference =
            picture_compare(&replayers[0].picture, &replayers[1].picture, request->tolerance);
        if (picture_differs(&difference)) {
            span->last = judge->result->frame = frame;
            return JUDGED_KEPT;
        }
    }
}

static enum judgement find_differing_frame(struct judge *judge, struct span *span)
{
    const struct reduce_request *request = judge->request;
    struct replayer replayers[2] = {0};
    int log = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool started = true;
    for (size_t i = 0; started && i < 2; i++)
        started = replayer_start(&replayers[i],
                                 &(struct replayer_request){.trace = request->trace,
                                                            .driver = &request->drivers[i],
                                                            .headless = request->headless,
                                                            .log = log},
                                 judge->error);
    enum judgement judgement = started ? compare_in_step(judge, replayers, span) : JUDGED_FAILED;
    replayer_finish(&replayers[0]);
    replayer_finish(&replayers[1]);
    close(log);
    if (judgement != JUDGED_LOST)
        return judgement;
    judge->result->in_readback = true;
    judgement = judge_original(judge, request->trace);
    if (judgement == JUDGED_LOST)
        trace_fail(judge->error, "%s and %s draw the same, in every frame and readback",
                   request->drivers[0].name, request->drivers[1].name);
    return judgement;
}

static enum judgement try_copy(struct judge *judge, const char *from, const char *to,
                               uint64_t last_frame, bool clears)
{
    char note[TRACE_NOTE_MAX];
    snprintf(note, sizeof note, "reduced\t%s", basename(judge->request->trace));
    return candidate_copy(&(struct candidate_copy){from, to, note, last_frame, clears},
                          judge->error)
               ? judge_original(judge, to)
               : JUDGED_FAILED;
}

/* Short starts are tried first, since they are cheap. */
static enum judgement shorten(struct judge *judge, struct span *span)
{
    struct judge_path start = judge_path(judge, "start.trace");
    for (uint64_t low = span->first, step = 0; low < span->last; step = 2 * step + 1) {
        uint64_t half = (span->last - low) / 2, tried = low + (step < half ? step : half);
        cli_progress_show("looking for the first frame that shows it", tried - span->first,
                          span->last - span->first);
        enum judgement judgement = try_copy(judge, judge->request->trace, start.text, tried, false);
        if (judgement == JUDGED_KEPT)
            span->last = tried;
        else if (judgement == JUDGED_LOST)
            low = tried + 1;
        else
            return judgement;
    }
    return JUDGED_KEPT;
}

static enum judgement find_last_frame(struct judge *judge, struct span *span)
{
    enum judgement judgement = judge->request->test ? judge_test(judge, judge->request->trace)
                                                    : find_differing_frame(judge, span);
    if (judgement == JUDGED_LOST && judge->request->test)
        trace_fail(judge->error, "the test does not exit with status 0 on %s itself",
                   judge->request->trace);
    bool is_found = !judge->request->test && !judge->result->in_readback;
    return judgement != JUDGED_KEPT || is_found ? judgement : shorten(judge, span);
}

static enum judgement try_clearing(struct judge *judge, const char *from, const char *to,
                                   uint64_t last_frame)
{
    enum judgement judgement = try_copy(judge, from, to, last_frame, true);
    return judgement == JUDGED_LOST ? try_copy(judge, from, to, last_frame, false) : judgement;
}

/* Lost too if it cannot be made, as when the replay crashes. */
static enum judgement try_trim(struct judge *judge, struct cli_range frames, const char *output)
{
    const struct reduce_request *request = judge->request;
    struct judge_path trimmed = judge_path(judge, "trimmed.trace");
    struct trim_result result;
    bool written = trim_run(
        &(struct trim_request){.trace = request->trace,
                               .output = trimmed.text,
                               .frames = &(struct cli_ranges){.items = &frames, .count = 1},
                               .calls = &(struct cli_ranges){0},
                               .driver = request->driver_count ? request->drivers : NULL,
                               .headless = request->headless,
                               .unchecked = true},
        &result, judge->error);
    if (!written && !strcmp(judge->error->message, "interrupted"))
        raise(SIGINT);
    if (judge_is_stopped(judge))
        return JUDGED_STOPPED;
    return written ? try_clearing(judge, trimmed.text, output, frames.last) : JUDGED_LOST;
}

enum judgement frames_narrow(struct judge *judge, const char *output)
{
    struct span span;
    enum judgement judgement =
        read_span(judge, &span) ? find_last_frame(judge, &span) : JUDGED_FAILED;
    cli_progress_clear();
    if (judgement != JUDGED_KEPT)
        return judgement;
    for (uint64_t count = 1; count <= span.last - span.first; count *= WIDENING) {
        judgement = try_trim(judge, (struct cli_range){span.last + 1 - count, span.last}, output);
        if (judgement != JUDGED_LOST)
            return judgement;
    }
    judgement = try_clearing(judge, judge->request->trace, output, span.last);
    if (judgement == JUDGED_LOST)
        trace_fail(judge->error, "%s does not show it each time that it is replayed",
                   judge->request->trace);
    return judgement;
}
