#include "inspect/states.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/status.h"
#include "inspect/changes.h"
#include "inspect/survey.h"
#include "launch/companion.h"
#include "launch/process.h"
#include "stream/message.h"
#include "stream/out.h"
#include "summary/overview.h"

struct launch {
    char replayer[PATH_MAX], lines_path[32], numbers[2][64];
    const char *argv[24];
    size_t count;
    struct process_request request;
    struct process_result result;
    FILE *lines, *log;
};

static FILE *open_memory(void)
{
    int descriptor = memfd_create("states", MFD_CLOEXEC);
    return descriptor < 0 ? NULL : fdopen(descriptor, "r");
}

static void add_option(struct launch *launch, const char *name, const char *value)
{
    launch->argv[launch->count++] = name;
    if (value)
        launch->argv[launch->count++] = value;
}

/* numbers[0] is to hold the calls. */
static bool prepare(struct launch *launch, const struct state_replay *replay)
{
    struct trace_error error;
    if (!companion_find_replayer(launch->replayer, &error))
        return !message_error("%s", error.message);
    if (!(launch->lines = open_memory()) || !(launch->log = open_memory()))
        return !message_error("cannot make a file in memory: %s", strerror(errno));
    snprintf(launch->lines_path, sizeof launch->lines_path, "/dev/fd/%d", fileno(launch->lines));
    add_option(launch, launch->replayer, "--quiet");
    add_option(launch, "--states", launch->lines_path);
    add_option(launch, "--state-calls", launch->numbers[0]);
    if (replay->headless)
        add_option(launch, "--headless", NULL);
    launch->request = (struct process_request){
        .argv = (char *const *)launch->argv,
        .environment = replay->driver ? (const char *const *)replay->driver->variables : NULL,
        .output = fileno(launch->log),
        .errors = fileno(launch->log),
        .inherited = fileno(launch->lines)};
    return true;
}

static void release(struct launch *launch)
{
    if (launch->lines)
        fclose(launch->lines);
    if (launch->log)
        fclose(launch->log);
    launch->lines = launch->log = NULL;
}

static bool run(struct launch *launch)
{
    struct trace_error error;
    if (!process_run(&launch->request, &launch->result, &error))
        return !message_error("%s", error.message);
    return !launch->result.interrupted || !message_error("interrupted");
}

static void show_log(const struct launch *launch)
{
    rewind(launch->log);
    for (int character; (character = getc(launch->log)) != EOF;)
        out_char(out_stderr(), (char)character);
    out_flush(out_stderr());
}

json_object *states_next(FILE *lines)
{
    char *line = NULL;
    size_t room = 0;
    json_object *state = getline(&line, &room, lines) > 0 ? json_tokener_parse(line) : NULL;
    free(line);
    return state;
}

static void collect(const struct states_request *request, FILE *lines, json_object **states)
{
    for (json_object *state; (state = states_next(lines)); json_object_put(state))
        for (size_t i = 0; i < request->count; i++)
            if (!states[i] && json_object_get_uint64(member(state, "call")) == request->calls[i])
                json_object_deep_copy(state, &states[i], NULL);
}

static void drop(json_object **states)
{
    for (size_t i = 0; i < STATES_MOST; i++) {
        json_object_put(states[i]);
        states[i] = NULL;
    }
}

/* fill is NULL for a replay that draws everything. */
static bool prepare_for_calls(struct launch *launch, const struct states_request *request,
                              const char *folder, const char *fill, const char *frames)
{
    *launch = (struct launch){0};
    if (!prepare(launch, &request->replay))
        return false;
    snprintf(launch->numbers[0], sizeof launch->numbers[0], "%" PRIu64 ",%" PRIu64,
             request->calls[0], request->calls[request->count - 1]);
    add_option(launch, "--state-pixels",
               request->count > 1 || request->all_images ? "all"
               : request->images                         ? "first"
                                                         : "none");
    if (folder)
        add_option(launch, "--state-images", folder);
    if (request->all_images)
        add_option(launch, "--state-all-images", NULL);
    if (fill) {
        add_option(launch, "--state-frames", frames);
        add_option(launch, "--state-fill", fill);
    }
    add_option(launch, "--", request->replay.trace);
    return true;
}

static void remove_files(json_object *entries)
{
    static const char *const keys[] = {"image", "alpha_image"};
    for (size_t i = 0; i < length_of(entries); i++) {
        json_object *entry = json_object_array_get_idx(entries, i);
        for (size_t key = 0; key < sizeof keys / sizeof *keys; key++)
            if (member(entry, keys[key]))
                unlink(json_object_get_string(member(entry, keys[key])));
        remove_files(member(entry, "images"));
    }
}

static bool agree(const struct states_request *request, json_object **states, json_object **others)
{
    bool is_same = true;
    for (size_t i = 0; is_same && i < request->count; i++) {
        json_object *changes = states[i] && others[i] ? state_changes(states[i], others[i]) : NULL;
        is_same = changes && !length_of(changes) && !member(states[i], "shortcut_failed");
        json_object_put(changes);
    }
    return is_same;
}

/* Leaves the states NULL if they depend on the draws that were left out. */
static bool try_shortcut(const struct states_request *request, const char *frames,
                         struct launch *black, json_object **states)
{
    struct launch white = {0};
    struct trace_error error;
    json_object *others[STATES_MOST] = {0};
    pid_t child = 0;
    bool ran =
        prepare_for_calls(black, request, request->images, "black", frames) &&
        prepare_for_calls(&white, request, NULL, "white", frames) &&
        (process_start(&white.request, &child, &error) || !message_error("%s", error.message)) &&
        run(black);
    if (child && !ran)
        kill(child, SIGKILL);
    if (child)
        process_wait(child);
    if (ran) {
        collect(request, black->lines, states);
        collect(request, white.lines, others);
    }
    bool is_whole = states[0] && states[request->count - 1];
    for (size_t i = 0; i < request->count; i++)
        is_whole &= !json_object_get_uint64(member(states[i], "draws_left_out"));
    if (!is_whole && !agree(request, states, others)) {
        for (size_t i = 0; i < request->count; i++)
            for (const char *const *section = state_image_sections; *section; section++)
                remove_files(member(states[i], *section));
        drop(states);
    }
    drop(others);
    release(&white);
    return ran;
}

bool states_check_replayable(const char *path, const struct trace_reader *reader)
{
    const char *obstacle = overview_replay_obstacle(reader);
    return !obstacle ||
           !message_error("%s cannot be replayed, so its state is not known: %s", path, obstacle);
}

static bool check_states(const struct states_request *request, const struct launch *launch,
                         json_object **states)
{
    show_log(launch);
    for (size_t i = 0; i < request->count; i++) {
        if (!states[i])
            return !message_error("%s could not be replayed as far as call %" PRIu64,
                                  request->replay.trace, request->calls[i]);
        if (member(states[i], "error"))
            return !message_error("call %" PRIu64 " has no state: %s", request->calls[i],
                                  json_object_get_string(member(states[i], "error")));
        json_object_object_add(states[i], "replayed_cleanly",
                               json_object_new_boolean(launch->result.status == STATUS_OK));
    }
    if (launch->result.status == STATUS_ERROR)
        return !message_error("the state could not be read whole");
    if (launch->result.status != STATUS_OK)
        message_warning(
            "the replay had problems, so this may not be the state that the program had");
    return true;
}

bool states_read(const struct states_request *request, json_object *states[STATES_MOST])
{
    struct survey survey = {0};
    struct launch launch = {0};
    memset(states, 0, STATES_MOST * sizeof(json_object *));
    bool ran = survey_read(&survey, request) &&
               (!*survey.frames_to_draw || request->draws_all ||
                try_shortcut(request, survey.frames_to_draw, &launch, states));
    if (ran && !states[0]) {
        release(&launch);
        ran = prepare_for_calls(&launch, request, request->images, NULL, NULL) && run(&launch);
        if (ran)
            collect(request, launch.lines, states);
    }
    bool was_read = ran && check_states(request, &launch, states);
    for (size_t i = 0; was_read && i < request->count; i++)
        survey_add_names(&survey, i, states[i]);
    survey_close(&survey);
    release(&launch);
    if (!was_read)
        drop(states);
    return was_read;
}

FILE *states_of_steps(const struct state_replay *replay, uint64_t first, uint64_t last,
                      uint64_t steps)
{
    struct launch launch = {0};
    FILE *lines = NULL;
    if (prepare(&launch, replay)) {
        snprintf(launch.numbers[0], sizeof launch.numbers[0], "%" PRIu64 "-%" PRIu64, first, last);
        snprintf(launch.numbers[1], sizeof launch.numbers[1], "%" PRIu64, steps);
        add_option(&launch, "--state-draws", launch.numbers[1]);
        add_option(&launch, "--", replay->trace);
        if (run(&launch)) {
            show_log(&launch);
            int start = getc(launch.lines);
            if (ungetc(start, launch.lines) == EOF || launch.result.status > STATUS_CHECK_FAILED)
                message_error("%s could not be replayed as far as that frame", replay->trace);
            else
                lines = launch.lines;
        }
    }
    if (lines)
        launch.lines = NULL;
    release(&launch);
    return lines;
}
