#include "launch/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>

#include "cli/status.h"
#include "launch/client.h"
#include "launch/destination.h"
#include "launch/preload.h"
#include "launch/scratch.h"
#include "stream/message.h"
#include "trace/reader.h"
#include "trace/recover.h"

/* Owned texts, ended by NULL. A failure to add one is kept. */
struct texts {
    char **items;
    size_t count;
    bool failed;
};

__attribute__((format(printf, 2, 3))) static void add(struct texts *texts, const char *format, ...)
{
    char **items = (char **)reallocarray((void *)texts->items, texts->count + 2, sizeof *items);
    if (!items) {
        texts->failed = true;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&items[texts->count], format, arguments) < 0)
        texts->failed = true;
    else
        texts->count++;
    va_end(arguments);
    items[texts->count] = NULL;
    texts->items = items;
}

static void add_options(struct texts *changes, const struct cli_option *option)
{
    for (; option->name; option++)
        if (option->flag ? *option->flag : *option->text != NULL)
            add(changes, "%s=%s", option->variable, option->flag ? "1" : *option->text);
}

/* The tracer goes last in LD_PRELOAD, since a sanitizer's runtime insists on being first. */
static void add_environment(struct texts *changes, const struct process_request *request,
                            const char *tracer)
{
    static const char preload[] = "LD_PRELOAD=";
    const char *others = getenv("LD_PRELOAD");
    add_options(changes, recording_options);
    add_options(changes, recording_frames_option);
    for (const char *const *change = request->environment; change && *change; change++) {
        if (strncmp(*change, preload, strlen(preload)) == 0)
            others = *change + strlen(preload);
        add(changes, "%s", *change);
    }
    add(changes, "%s%s%s%s", preload, others ? others : "", others && *others ? ":" : "", tracer);
}

/* Folds in what a dead process left, and returns its rank: by frames, and then by calls. */
static double finish_trace(const char *path)
{
    struct trace_error error;
    if (trace_recover(path, &error) == TRACE_RECOVERY_FAILED)
        message_warning("%s", error.message);
    struct trace_reader *reader = trace_reader_open(path, &error);
    if (!reader)
        return 0;
    const struct trace_summary *summary = trace_reader_summary(reader);
    double rank = (double)summary->frames + 1 - 1 / ((double)summary->calls + 1);
    trace_reader_close(reader);
    return rank;
}

/* Each process that starts a trace appends its path, and a NUL, to the log. */
static bool collect_traces(struct recording *recording, FILE *log,
                           const struct destination *destination)
{
    struct texts paths = {0};
    double best_rank = 0;
    char *announced = NULL;
    size_t room = 0;
    while (getdelim(&announced, &room, '\0', log) > 0) {
        char path[PATH_MAX];
        if (!destination_find(destination, announced, path)) {
            message_warning("the trace is lost: %s, or its folder, was removed or moved out of "
                            "reach while the program ran",
                            announced);
            recording->lost++;
            continue;
        }
        double rank = finish_trace(path);
        add(&paths, "%s", path);
        if (rank > best_rank && !paths.failed) {
            best_rank = rank;
            char *busiest = paths.items[paths.count - 1];
            memmove((void *)(paths.items + 1), (void *)paths.items,
                    (paths.count - 1) * sizeof busiest);
            paths.items[0] = busiest;
        }
    }
    free(announced);
    recording->paths = paths.items;
    recording->count = paths.count;
    return !paths.failed;
}

static void explain_silence(const char *program, const struct process_result *result,
                            const struct preload *preload)
{
    message_warning("no GL call was seen, so there is no trace. Likely causes:");
    if (result->status)
        message_note("  %s ended with status %d before it came to use GL", program, result->status);
    if (result->signal == SIGSEGV)
        message_note("  a library's constructor stored to an exported variable with the name of a "
                     "GL function, and hit the tracer's function: if it runs untraced, link that "
                     "library with -Bsymbolic");
    message_note("  it draws with Vulkan or in software");
    message_note("  it hands its work to a process that was running already, or that outlives it");
    message_note("  it is static, setuid or sandboxed, or a launcher clears LD_PRELOAD");
    if (!preload->serves_32_bit)
        message_note("  it is a 32-bit program, and there is no lib32/glxtrace.so");
    message_note("  the trace could not be created; the tracer then said why, above");
}

static bool run_logged(struct recording *recording, const struct process_request *request,
                       const char *path, const char *log_path, const struct preload *preload,
                       struct trace_error *error)
{
    uint64_t run;
    if (getrandom(&run, sizeof run, 0) < 0)
        return trace_fail(error, "cannot make an id for the run: %s", strerror(errno));
    struct texts changes = {0};
    add_environment(&changes, request, preload->entry);
    add(&changes, "GLXTRACE_RUN=%016" PRIx64, run);
    add(&changes, "GLXTRACE_RUN_LOG=%s", log_path);
    if (path)
        add(&changes, "TRACE_FILE=%s", path);

    struct process_request traced = *request;
    traced.environment = (const char *const *)changes.items;
    bool ran = changes.failed ? trace_fail(error, "out of memory")
                              : process_run(&traced, &recording->result, error);
    recording_free(&(struct recording){.paths = changes.items, .count = changes.count});
    live_remove_stale_sockets();
    return ran;
}

static bool run_in_folder(struct recording *recording, const struct process_request *request,
                          const char *path, const char *folder, struct trace_error *error)
{
    struct preload preload;
    if (!preload_prepare(&preload, folder, error))
        return false;
    char log_path[PATH_MAX + 8];
    snprintf(log_path, sizeof log_path, "%s/traces", folder);
    FILE *log = fopen(log_path, "w+xe");
    if (!log)
        return trace_fail(error, "cannot make %s: %s", log_path, strerror(errno));

    struct destination destination;
    destination_hold(&destination, path ? path : getenv("TRACE_FILE"));
    bool ran = run_logged(recording, request, path, log_path, &preload, error) &&
               (collect_traces(recording, log, &destination) || trace_fail(error, "out of memory"));
    destination_release(&destination);
    fclose(log);
    if (ran && !recording->count && !recording->lost)
        explain_silence(request->argv[0], &recording->result, &preload);
    return ran;
}

bool recording_run(struct recording *recording, const struct process_request *request,
                   const char *path)
{
    *recording = (struct recording){.result.status = STATUS_ERROR};
    struct trace_error error;
    char folder[PATH_MAX];
    bool ran = scratch_create(folder, &error);
    if (ran) {
        ran = run_in_folder(recording, request, path, folder, &error);
        scratch_remove(folder);
    }
    if (!ran) {
        message_error("%s", error.message);
        recording_free(recording);
    }
    return ran;
}

void recording_free(struct recording *recording)
{
    for (size_t i = 0; i < recording->count; i++)
        free(recording->paths[i]);
    free((void *)recording->paths);
    recording->paths = NULL;
    recording->count = 0;
}
