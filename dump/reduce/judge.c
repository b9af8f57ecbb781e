#include "reduce/judge.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/status.h"
#include "collections/hash.h"
#include "launch/companion.h"
#include "launch/scratch.h"

#define TIMEOUT_FACTOR 10
#define SHORTEST_TIMEOUT_SECONDS 10
#define FIRST_PATIENCE_SECONDS 60
#define OWN_LINE "tracereplay: "

enum trial {
    TRIAL_OF_ORIGINAL,
    TRIAL_OF_CANDIDATE,
    TRIAL_FOR_READS
};

bool judge_open(struct judge *judge)
{
    judge->runs.error = judge->error;
    judge->sides[0].errors = judge->sides[1].errors = MAP_OF(char, 1U << 24);
    return runs_open(&judge->runs) && companion_find_replayer(judge->replayer, judge->error);
}

void judge_close(struct judge *judge)
{
    for (size_t i = 0; i < 2; i++) {
        map_free(&judge->sides[i].errors);
        free(judge->sides[i].picture.pixels);
    }
    runs_close(&judge->runs);
}

static double timeout_after(const struct judge *judge, double seconds)
{
    double given = judge->request->timeout_seconds;
    return given ? given : fmax(SHORTEST_TIMEOUT_SECONDS, TIMEOUT_FACTOR * seconds);
}

static struct judge_option patience_of(double seconds)
{
    struct judge_option option;
    snprintf(option.text, sizeof option.text, "--patience=%.3f", seconds);
    return option;
}

struct judge_option judge_patience(const struct judge *judge)
{
    double given = judge->request->timeout_seconds;
    return patience_of(given ? given : FIRST_PATIENCE_SECONDS);
}

/* The caller frees it. A command without {} gets the path at its end. */
static char *spell_test(const char *test, const char *trace)
{
    char *command = NULL;
    size_t size;
    FILE *text = open_memstream(&command, &size);
    if (!text)
        return NULL;
    bool is_plain = !trace[strcspn(trace, " \t\n'\"\\$`&|;<>()*?[]{}#~!")];
    const char *rest = test;
    do {
        const char *place = strstr(rest, "{}");
        fprintf(text, "%.*s%s%s", (int)(place ? (size_t)(place - rest) : strlen(rest)), rest,
                place ? "" : " ", is_plain ? trace : "\"$1\"");
        rest = place ? place + 2 : "";
    } while (strstr(rest, "{}"));
    fputs(rest, text);
    fclose(text);
    return command;
}

enum judgement judge_test(struct judge *judge, const char *trace, bool is_original)
{
    const struct reduce_request *request = judge->request;
    char *command = spell_test(request->test, trace);
    const char *argv[] = {"/bin/sh", "-c", command, "sh", trace, NULL};
    const struct driver *driver = request->driver_count ? request->drivers : NULL;
    struct run run = {0};
    bool started = command ? run_start(&judge->runs, argv, driver, 0, &run)
                           : trace_fail(judge->error, "out of memory");
    free(command);
    if (!started)
        return JUDGED_FAILED;
    int status = run_await(&run, judge->test_seconds ? timeout_after(judge, judge->test_seconds)
                                                     : request->timeout_seconds);
    if (runs_stop_signal())
        return JUDGED_STOPPED;
    if (is_original && status == STATUS_OK)
        judge->test_seconds = run_seconds(&run);
    judge->result->hung += status == STATUS_HUNG;
    return status == STATUS_OK ? JUDGED_KEPT : JUDGED_LOST;
}

static bool is_hang_of(const struct judge *judge, size_t side)
{
    const struct reduce_result *result = judge->result;
    return result->fault == FAULT_ENDING && result->ending.has_hung && result->failing == side;
}

/* A hang is waited out in each candidate that is kept, so the other driver's time is the measure.
 */
static bool start_replay(struct judge *judge, const char *trace, enum trial trial, size_t side,
                         struct run *run)
{
    const struct reduce_request *request = judge->request;
    enum reduce_fault fault = judge->result->fault;
    struct run_path errors = runs_path(&judge->runs, "errors", side);
    struct run_path output =
        runs_path(&judge->runs, trial == TRIAL_FOR_READS ? "reads" : "pictures", side);
    struct judge_option patience = judge_patience(judge), halt, frame;
    if (is_hang_of(judge, side) && judge->replay_seconds && !request->timeout_seconds)
        patience = patience_of(1 + 3 * judge->replay_seconds);
    snprintf(halt.text, sizeof halt.text, "--halt=%" PRIu64, judge->halt);
    snprintf(frame.text, sizeof frame.text, "--frames=%" PRIu64, judge->result->frame);
    const char *argv[16] = {judge->replayer, "--quiet",     "--errors",
                            errors.text,     patience.text, halt.text};
    size_t count = 6;
    unlink(errors.text);
    scratch_remove(output.text);
    if (trial == TRIAL_FOR_READS || fault == FAULT_FRAME || fault == FAULT_READBACK) {
        argv[count++] = trial == TRIAL_FOR_READS ? "--reads"
                        : fault == FAULT_FRAME   ? "--snapshots"
                                                 : "--digests";
        argv[count++] = output.text;
    }
    if (fault == FAULT_FRAME)
        argv[count++] = frame.text;
    if (request->headless)
        argv[count++] = "--headless";
    argv[count++] = "--";
    argv[count] = trace;
    size_t driver = trial == TRIAL_FOR_READS ? reduce_sound_side(judge->result) : side;
    return run_start(&judge->runs, argv, request->driver_count ? &request->drivers[driver] : NULL,
                     side, run);
}

struct replayer_ending judge_read_ending(const struct judge *judge, size_t side)
{
    FILE *log = fopen(runs_path(&judge->runs, "log", side).text, "re");
    struct replayer_ending ending = replayer_read_ending(log);
    if (log)
        fclose(log);
    return ending;
}

/*
 * An error names its call by number, and numbers stay. A problem is told only of its first call,
 * which may go, so that number does not count.
 */
static bool has_new_line(struct judge *judge, size_t side, bool is_log, bool forgives)
{
    FILE *file = fopen(runs_path(&judge->runs, is_log ? "log" : "errors", side).text, "re");
    struct map *known = &judge->sides[side].errors;
    bool found = false;
    for (char line[512]; file && !found && fgets(line, sizeof line, file);) {
        int start = 0;
        if (is_log)
            sscanf(line, OWN_LINE "call %*u %n", &start);
        if (is_log && (!start || strstr(line, REPLAYER_CRASHED) || strstr(line, REPLAYER_HUNG)))
            continue;
        uint64_t hash = hash_bytes(line + start, strlen(line + start), 0);
        found = !(forgives ? map_obtain(known, hash) : map_find(known, hash));
    }
    if (file)
        fclose(file);
    return found;
}

static enum judgement fail_with_log(struct judge *judge, size_t side)
{
    char line[512] = "";
    FILE *log = fopen(runs_path(&judge->runs, "log", side).text, "re");
    for (char next[sizeof line]; log && fgets(next, sizeof next, log);)
        sscanf(next, OWN_LINE "%500[^\n]", line);
    if (log)
        fclose(log);
    trace_fail(judge->error, "the trace cannot be replayed: %s", line);
    return JUDGED_FAILED;
}

static enum judgement check_side(struct judge *judge, size_t side, int status, bool is_original)
{
    struct judge_side *known = &judge->sides[side];
    struct replayer_ending ending = judge_read_ending(judge, side);
    if (is_original && status == STATUS_ERROR)
        return fail_with_log(judge, side);
    if (is_original) {
        known->status = status;
        known->ending = ending;
    }
    bool ends_anew =
        replayer_ended_badly(&ending) && (ending.has_hung != known->ending.has_hung ||
                                          strcmp(ending.function, known->ending.function) != 0 ||
                                          !replayer_ended_badly(&known->ending));
    bool is_worse = status != STATUS_OK && (status != known->status || ends_anew ||
                                            has_new_line(judge, side, true, is_original));
    if (!is_worse && !has_new_line(judge, side, false, is_original))
        return JUDGED_KEPT;
    ++*(status == STATUS_HUNG || ending.has_hung ? &judge->result->hung : &judge->result->illegal);
    return JUDGED_LOST;
}

static enum judgement replay(struct judge *judge, const char *trace, enum trial trial)
{
    size_t count = judge->request->test || trial == TRIAL_FOR_READS ? 1 : 2, started = 0;
    struct run runs[2];
    while (started < count && start_replay(judge, trace, trial, started, &runs[started]))
        started++;
    int statuses[2] = {0};
    double timeout = trial == TRIAL_OF_CANDIDATE ? timeout_after(judge, judge->replay_seconds) : 0;
    for (size_t turn = 0; turn < started; turn++) {
        size_t i = started == 2 && is_hang_of(judge, 0) ? !turn : turn;
        statuses[i] = run_await(&runs[i], is_hang_of(judge, i) ? 2 * timeout : timeout);
        if (trial == TRIAL_OF_ORIGINAL && !is_hang_of(judge, i))
            judge->replay_seconds = run_seconds(&runs[i]);
    }
    if (started < count || runs_stop_signal())
        return started < count ? JUDGED_FAILED : JUDGED_STOPPED;
    enum judgement judgement = JUDGED_KEPT;
    for (size_t i = 0; trial != TRIAL_FOR_READS && judgement == JUDGED_KEPT && i < count; i++)
        judgement = check_side(judge, i, statuses[i], trial == TRIAL_OF_ORIGINAL);
    return judgement;
}

enum judgement judge_list_reads(struct judge *judge, const char *trace)
{
    return replay(judge, trace, TRIAL_FOR_READS);
}

static bool endings_differ(struct judge *judge)
{
    struct reduce_result *result = judge->result;
    const struct replayer_ending endings[] = {judge_read_ending(judge, 0),
                                              judge_read_ending(judge, 1)};
    size_t failing = replayer_ended_badly(&endings[1]);
    if (replayer_ended_badly(&endings[0]) == failing ||
        (result->fault == FAULT_ENDING && failing != result->failing))
        return false;
    result->fault = FAULT_ENDING;
    result->failing = failing;
    result->ending = endings[failing];
    return true;
}

static enum judgement judge_trace(struct judge *judge, const char *trace, const struct edit *edit)
{
    judge->result->candidates++;
    enum judgement judgement = replay(judge, trace, edit ? TRIAL_OF_CANDIDATE : TRIAL_OF_ORIGINAL);
    enum reduce_fault fault = judge->result->fault;
    if (judgement == JUDGED_KEPT && fault == FAULT_OF_TEST && !edit && !judge->halt &&
        judge->sides[0].ending.has_hung && (judge->halt = judge->sides[0].ending.call))
        judgement = replay(judge, trace, TRIAL_OF_ORIGINAL);
    if (judgement != JUDGED_KEPT)
        return judgement;
    if (fault == FAULT_OF_TEST)
        return judge_test(judge, trace, !edit);
    /* A driver may also fail after the last frame. */
    bool shows = fault == FAULT_FRAME
                     ? judge_frames_differ(judge, edit ? edit : &(struct edit){0})
                     : ((fault == FAULT_ENDING || !edit) && endings_differ(judge)) ||
                           (fault == FAULT_READBACK && judge_readbacks_differ(judge, trace));
    return shows ? JUDGED_KEPT : JUDGED_LOST;
}

enum judgement judge_original(struct judge *judge, const char *trace)
{
    return judge_trace(judge, trace, NULL);
}

enum judgement judge_candidate(struct judge *judge, const char *trace, const struct edit *edit)
{
    return judge_trace(judge, trace, edit);
}
