#include "bench/suite.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/status.h"
#include "collections/array.h"
#include "stream/message.h"
#include "summary/overview.h"
#include "trace/clock.h"
#include "trace/location.h"

#define SUFFIX ".trace"

static bool is_taken(const struct suite *suite, const char *name)
{
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->contests[i].name, name) == 0)
            return true;
    return false;
}

/* Its name is the file's own, so that a history goes on when the traces move. */
static bool add_contest(struct suite *suite, const char *path, bool is_trace)
{
    struct contest contest = {.workload = suite->workload, .selection = suite->selection};
    const char *file = basename(path);
    int length = (int)strlen(file);
    length -= fnmatch("[!.]*" SUFFIX, file, 0) == 0 ? (int)strlen(SUFFIX) : 0;
    snprintf(contest.name, sizeof contest.name, "%.*s", length, file);
    for (unsigned number = 2; is_taken(suite, contest.name); number++)
        snprintf(contest.name, sizeof contest.name, "%.*s-%u", length, file, number);
    if (!array_reserve((void *)&suite->contests, &suite->capacity, suite->count + 1,
                       sizeof contest) ||
        (is_trace && !(contest.workload.trace = strdup(path)))) {
        message_out_of_memory();
        return false;
    }
    suite->contests[suite->count++] = contest;
    return true;
}

static int is_trace_file(const struct dirent *entry)
{
    return fnmatch("*" SUFFIX, entry->d_name, FNM_PERIOD) == 0;
}

bool suite_add(struct suite *suite, const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_trace_file, versionsort);
    if (count < 0 && errno == ENOTDIR)
        return add_contest(suite, path, true);
    if (count <= 0)
        message_error("%s: %s", path, count ? strerror(errno) : "no *" SUFFIX " is in this folder");
    if (count < 0)
        return false;
    suite->has_folder_of_traces = true;
    bool added = count > 0;
    for (int i = 0; i < count; i++) {
        char file[PATH_MAX];
        snprintf(file, sizeof file, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                 entries[i]->d_name);
        added = added && add_contest(suite, file, true);
        free(entries[i]);
    }
    free((void *)entries);
    return added;
}

bool suite_add_program(struct suite *suite)
{
    char **program = suite->workload.program;
    /* The usual way to bound an endless program should not name it. */
    bool is_bounded = strcmp(basename(program[0]), "timeout") == 0 && program[1] &&
                      program[1][0] != '-' && program[2];
    return add_contest(suite, program[is_bounded ? 2 : 0], false);
}

bool suite_has_several(const struct suite *suite)
{
    return suite->count > 1 || suite->has_folder_of_traces;
}

bool suite_reads(const struct suite *suite, const char *path)
{
    for (size_t i = 0; i < suite->count; i++) {
        const char *trace = suite->contests[i].workload.trace;
        if (trace && trace_output_overlaps(path, false, trace))
            return true;
    }
    return false;
}

static bool check_trace(struct contest *contest)
{
    const char *path = contest->workload.trace;
    struct trace_reader *reader = path ? trace_reader_open(path, &contest->error) : NULL;
    if (!reader)
        return !path;
    const char *reason = overview_replay_obstacle(reader);
    if (reason)
        trace_fail(&contest->error, "%s cannot be replayed: %s", path, reason);
    contest->workload.first_frame = trace_reader_summary(reader)->first_frame;
    trace_reader_close(reader);
    return !reason;
}

static bool make_folder(const struct suite *suite, bool is_suite, char folder[CONTEST_MAX_FOLDER])
{
    const struct workload *workload = &suite->contests->workload;
    const char *name =
        is_suite ? "suite" : basename(workload->program ? *workload->program : workload->trace);
    for (unsigned number = 1;; number++) {
        if (suite->folder)
            snprintf(folder, CONTEST_MAX_FOLDER, "%s", suite->folder);
        else
            snprintf(folder, CONTEST_MAX_FOLDER, "bench-%.*s-%u", (int)strcspn(name, ".%"), name,
                     number);
        if (mkdir(folder, 0777) == 0 || (suite->folder && errno == EEXIST))
            return true;
        if (errno != EEXIST) {
            message_error("cannot make %s: %s", folder, strerror(errno));
            return false;
        }
    }
}

static bool prepare(const struct suite *suite, struct contest *contest, const char *parent,
                    bool is_suite)
{
    char folder[2 * PATH_MAX];
    snprintf(folder, sizeof folder, is_suite ? "%s/%s" : "%s", parent, contest->name);
    for (char *at = folder + strlen(parent); (at = strchr(at, '%'));)
        *at = '_';
    return contest_prepare(contest, folder, suite->drivers, suite->driver_count);
}

static enum rounds_end hold(struct contest *contest, const struct rounds_plan *plan,
                            struct gate *gate)
{
    enum rounds_end end = contest->error.message[0] ? ROUNDS_FAILED : rounds_run(contest, plan);
    for (size_t i = 1; end == ROUNDS_DONE && i < contest->count; i++) {
        if (contest_compare(contest, i, &gate->comparisons[gate->count])) {
            gate->count++;
            continue;
        }
        comparison_free(&gate->comparisons[gate->count]);
        trace_fail(&contest->error, "its runs cannot be compared");
        end = ROUNDS_FAILED;
    }
    return end;
}

static bool hold_all(struct suite *suite, struct gate *gate)
{
    uint64_t start_ns = trace_monotonic_ns();
    for (size_t i = 0; i < suite->count; i++) {
        struct contest *contest = &suite->contests[i];
        /* What one workload does not need of its share goes to those that follow. */
        struct rounds_plan plan = suite->plan;
        double left = plan.seconds - (double)(trace_monotonic_ns() - start_ns) / 1e9;
        plan.seconds = plan.seconds ? fmax(left / (double)(suite->count - i), 1e-3) : 0;
        if (gate->is_suite)
            message_note("%s, %zu of %zu", contest->name, i + 1, suite->count);
        enum rounds_end end = hold(contest, &plan, gate);
        if (end == ROUNDS_FAILED) {
            message_error("%s", contest->error.message);
            gate->errors[gate->error_count++] =
                (struct gate_error){contest->name, contest->error.message};
        }
        if (end == ROUNDS_ABANDONED || (end == ROUNDS_FAILED && !gate->is_suite))
            return false;
    }
    return true;
}

bool suite_run(struct suite *suite, struct gate *gate)
{
    gate->is_suite = suite_has_several(suite);
    gate->comparisons = calloc(suite->count * suite->driver_count, sizeof *gate->comparisons);
    gate->errors = calloc(suite->count, sizeof *gate->errors);
    if (!gate->comparisons || !gate->errors)
        return message_out_of_memory() == STATUS_OK;
    for (size_t i = 0; i < suite->count; i++)
        if (!check_trace(&suite->contests[i]) && !gate->is_suite)
            return message_error("%s", suite->contests[i].error.message) == STATUS_OK;
    char folder[CONTEST_MAX_FOLDER];
    if (!make_folder(suite, gate->is_suite, folder))
        return false;
    for (struct contest *contest = suite->contests; contest < suite->contests + suite->count;
         contest++)
        if (!contest->error.message[0] && !prepare(suite, contest, folder, gate->is_suite))
            return message_error("%s", contest->error.message) == STATUS_OK;
    if (!hold_all(suite, gate))
        return false;
    const char *below = gate->is_suite ? "/WORKLOAD" : "";
    message_note("the runs are kept: compare or report %s%s/%s/*.trace --vs %s%s/%s/*.trace",
                 folder, below, suite->drivers[0].name, folder, below, suite->drivers[1].name);
    return true;
}

void suite_free(struct suite *suite)
{
    for (size_t i = 0; i < suite->count; i++) {
        free((void *)suite->contests[i].workload.trace);
        contest_free(&suite->contests[i]);
    }
    free(suite->contests);
}
