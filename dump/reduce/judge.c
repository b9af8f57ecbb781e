#include "reduce/judge.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/status.h"
#include "collections/hash.h"
#include "launch/companion.h"
#include "launch/process.h"
#include "launch/scratch.h"
#include "trace/clock.h"
#include "trace/reader.h"

#define TIMEOUT_FACTOR 10
#define SHORTEST_TIMEOUT_SECONDS 10
#define POLL_MICROSECONDS 2000
#define STATUS_HUNG (-1)

static const int stop_signals[] = {SIGHUP, SIGINT, SIGTERM};
static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
}

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++) {
        struct sigaction old;
        sigaction(stop_signals[i], NULL, &old);
        if (old.sa_handler != SIG_IGN || stop_signals[i] != SIGHUP)
            sigaction(stop_signals[i],
                      &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    }
}

bool judge_open(struct judge *judge)
{
    judge->timeout_seconds = judge->request->timeout_seconds;
    judge->sides[0].errors = judge->sides[1].errors = MAP_OF(char, 1U << 24);
    handle_signals(note_signal);
    return companion_find_replayer(judge->replayer, judge->error) &&
           scratch_create(judge->folder, judge->error);
}

void judge_close(struct judge *judge)
{
    for (size_t i = 0; i < 2; i++) {
        map_free(&judge->sides[i].errors);
        free(judge->sides[i].picture.pixels);
    }
    if (*judge->folder)
        scratch_remove(judge->folder);
    handle_signals(SIG_DFL);
}

bool judge_is_stopped(struct judge *judge)
{
    if (stop_signal)
        judge->result->signal = stop_signal;
    return judge->result->signal;
}

struct judge_path judge_path(const struct judge *judge, const char *name)
{
    struct judge_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", judge->folder, name);
    return path;
}

static struct judge_path side_path(const struct judge *judge, const char *name, size_t side)
{
    struct judge_path path;
    snprintf(path.text, sizeof path.text, "%s/%s-%u", judge->folder, name, (unsigned)side);
    return path;
}

static bool start(struct judge *judge, const char *const *argv, const struct driver *driver,
                  size_t side, pid_t *child)
{
    int log =
        open(side_path(judge, "log", side).text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (log < 0)
        return trace_fail(judge->error, "cannot write in %s: %s", judge->folder, strerror(errno));
    struct process_request request = {.argv = (char *const *)argv,
                                      .environment =
                                          driver ? (const char *const *)driver->variables : NULL,
                                      .output = log,
                                      .errors = log,
                                      .own_session = true};
    bool started = process_start(&request, child, judge->error);
    close(log);
    return started;
}

static double seconds_since(uint64_t began_ns)
{
    return (double)(trace_monotonic_ns() - began_ns) / 1e9;
}

/* Whatever it started ends with it. */
static int await(struct judge *judge, pid_t child, uint64_t began_ns)
{
    siginfo_t ended = {0};
    while (!waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) && !ended.si_pid &&
           !stop_signal &&
           (!judge->timeout_seconds || seconds_since(began_ns) < judge->timeout_seconds))
        usleep(POLL_MICROSECONDS);
    kill(-child, SIGKILL);
    int status = process_wait(child).status;
    return ended.si_pid ? status : STATUS_HUNG;
}

static void learn_patience(struct judge *judge, uint64_t began_ns)
{
    if (!judge->request->timeout_seconds)
        judge->timeout_seconds =
            fmax(SHORTEST_TIMEOUT_SECONDS, TIMEOUT_FACTOR * seconds_since(began_ns));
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

enum judgement judge_test(struct judge *judge, const char *trace)
{
    char *command = spell_test(judge->request->test, trace);
    const char *argv[] = {"/bin/sh", "-c", command, "sh", trace, NULL};
    uint64_t began_ns = trace_monotonic_ns();
    pid_t child = 0;
    const struct driver *driver = judge->request->driver_count ? judge->request->drivers : NULL;
    bool started =
        command ? start(judge, argv, driver, 0, &child) : trace_fail(judge->error, "out of memory");
    free(command);
    if (!started)
        return JUDGED_FAILED;
    int status = await(judge, child, began_ns);
    if (judge_is_stopped(judge))
        return JUDGED_STOPPED;
    if (!judge->timeout_seconds)
        learn_patience(judge, began_ns);
    judge->result->hung += status == STATUS_HUNG;
    return status == STATUS_OK ? JUDGED_KEPT : JUDGED_LOST;
}

static bool start_replay(struct judge *judge, const char *trace, size_t side, pid_t *child)
{
    const struct reduce_request *request = judge->request;
    struct judge_path errors = side_path(judge, "errors", side);
    struct judge_path pictures = side_path(judge, "pictures", side);
    char frame[24];
    snprintf(frame, sizeof frame, "%" PRIu64, judge->result->frame);
    const char *argv[12] = {judge->replayer, "--quiet", "--errors", errors.text};
    size_t count = 4;
    unlink(errors.text);
    if (!request->test) {
        scratch_remove(pictures.text);
        argv[count++] = judge->result->in_readback ? "--digests" : "--snapshots";
        argv[count++] = pictures.text;
    }
    if (!request->test && !judge->result->in_readback) {
        argv[count++] = "--frames";
        argv[count++] = frame;
    }
    if (request->headless)
        argv[count++] = "--headless";
    argv[count++] = "--";
    argv[count] = trace;
    return start(judge, argv, request->driver_count ? &request->drivers[side] : NULL, side, child);
}

/* A line names its call by number, and numbers stay. */
static bool has_new_error(struct judge *judge, size_t side, bool forgives)
{
    FILE *file = fopen(side_path(judge, "errors", side).text, "re");
    struct map *known = &judge->sides[side].errors;
    bool found = false;
    for (char line[256]; file && !found && fgets(line, sizeof line, file);) {
        uint64_t hash = hash_bytes(line, strlen(line), 0);
        found = !(forgives ? map_obtain(known, hash) : map_find(known, hash));
    }
    if (file)
        fclose(file);
    return found;
}

static enum judgement fail_with_log(struct judge *judge, size_t side)
{
    char line[512] = "";
    FILE *log = fopen(side_path(judge, "log", side).text, "re");
    for (char next[sizeof line]; log && fgets(next, sizeof next, log);)
        if (!strncmp(next, "tracereplay: ", 13))
            snprintf(line, sizeof line, "%.*s", (int)strcspn(next + 13, "\n"), next + 13);
    if (log)
        fclose(log);
    trace_fail(judge->error, "the trace cannot be replayed: %s", line);
    return JUDGED_FAILED;
}

static enum judgement replay(struct judge *judge, const char *trace, bool is_original)
{
    size_t count = judge->request->test ? 1 : 2, started = 0;
    uint64_t began_ns = trace_monotonic_ns();
    pid_t children[2];
    while (started < count && start_replay(judge, trace, started, &children[started]))
        started++;
    int statuses[2];
    for (size_t i = 0; i < started; i++)
        statuses[i] = await(judge, children[i], began_ns);
    if (judge_is_stopped(judge) || started < count)
        return started < count ? JUDGED_FAILED : JUDGED_STOPPED;
    if (!judge->timeout_seconds)
        learn_patience(judge, began_ns);
    for (size_t i = 0; i < count; i++) {
        if (is_original && statuses[i] == STATUS_ERROR)
            return fail_with_log(judge, i);
        if (is_original)
            judge->sides[i].status = statuses[i];
        bool is_worse = statuses[i] != STATUS_OK && statuses[i] != judge->sides[i].status;
        if (is_worse || has_new_error(judge, i, is_original)) {
            ++*(statuses[i] == STATUS_HUNG ? &judge->result->hung : &judge->result->illegal);
            return JUDGED_LOST;
        }
    }
    return JUDGED_KEPT;
}

static bool readbacks_differ(const struct judge *judge, const char *trace)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(trace, &error);
    FILE *files[] = {fopen(side_path(judge, "pictures", 0).text, "re"),
                     fopen(side_path(judge, "pictures", 1).text, "re")};
    bool differ = false;
    char lines[2][64];
    while (!differ && reader && files[0] && files[1] &&
           fgets(lines[0], sizeof lines[0], files[0]) &&
           fgets(lines[1], sizeof lines[1], files[1])) {
        uint64_t number = strtoull(lines[0], NULL, 10);
        if (number != strtoull(lines[1], NULL, 10) || !strcmp(lines[0], lines[1]))
            continue;
        trace_reader_seek_call(reader, number);
        const struct trace_call *call;
        while ((call = trace_reader_next(reader)) && call->flags & TRACE_RECORD_EVENT)
            continue;
        differ = call && !(call->flags & TRACE_RECORD_SWAP);
    }
    for (size_t i = 0; i < 2; i++)
        if (files[i])
            fclose(files[i]);
    if (reader)
        trace_reader_close(reader);
    return differ;
}

static bool differs_elsewhere(const struct judge *judge, const struct picture now[2])
{
    const struct picture *first = &judge->sides[0].picture, *second = &judge->sides[1].picture;
    size_t size = picture_bytes(now);
    if (picture_bytes(&now[1]) != size || picture_bytes(first) != size ||
        picture_bytes(second) != size)
        return true;
    for (size_t i = 0; i < size; i++) {
        size_t pixel = i - i % PICTURE_PIXEL_BYTES;
        if ((unsigned)abs(now[0].pixels[i] - now[1].pixels[i]) > judge->request->tolerance &&
            !memcmp(first->pixels + pixel, second->pixels + pixel, PICTURE_PIXEL_BYTES))
            return true;
    }
    return false;
}

static bool frames_differ(struct judge *judge, bool alters_inputs)
{
    struct picture pictures[2] = {0};
    struct trace_error error;
    bool differ = true;
    for (size_t i = 0; differ && i < 2; i++)
        differ = picture_read_png(
            &pictures[i],
            picture_of_frame(side_path(judge, "pictures", i).text, judge->result->frame).text,
            &error);
    struct picture_difference difference =
        picture_compare(&pictures[0], &pictures[1], judge->request->tolerance);
    differ = differ && picture_differs(&difference) &&
             !(alters_inputs && differs_elsewhere(judge, pictures));
    if (differ)
        judge->result->difference = difference;
    for (size_t i = 0; i < 2; i++) {
        free(differ ? judge->sides[i].picture.pixels : pictures[i].pixels);
        if (differ)
            judge->sides[i].picture = pictures[i];
    }
    return differ;
}

static enum judgement judge_trace(struct judge *judge, const char *trace, bool is_original,
                                  bool alters_inputs)
{
    judge->result->candidates++;
    enum judgement judgement = replay(judge, trace, is_original);
    if (judgement != JUDGED_KEPT)
        return judgement;
    if (judge->request->test)
        return judge_test(judge, trace);
    return (judge->result->in_readback ? readbacks_differ(judge, trace)
                                       : frames_differ(judge, alters_inputs))
               ? JUDGED_KEPT
               : JUDGED_LOST;
}

enum judgement judge_original(struct judge *judge, const char *trace)
{
    /* Between drivers, these calls are known to finish. */
    if (!judge->request->test)
        judge->timeout_seconds = judge->request->timeout_seconds;
    uint64_t began_ns = trace_monotonic_ns();
    enum judgement judgement = judge_trace(judge, trace, true, false);
    if (judgement == JUDGED_KEPT)
        learn_patience(judge, began_ns);
    return judgement;
}

enum judgement judge_candidate(struct judge *judge, const char *trace, bool alters_inputs)
{
    return judge_trace(judge, trace, false, alters_inputs);
}
