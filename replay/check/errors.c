#include "check/errors.h"

#include <errno.h>
#include <inttypes.h>

#include "check/hazards.h"
#include "gl/inspect/buffers.h"
#include "state/ledgers.h"
#include "trim/vertex_ranges.h"

static FILE *list, *reads;
static uint64_t record;

static void list_line(struct replay *replay, const char *what, const char *subject)
{
    const struct replay_call *call = replay->call;
    fprintf(list, "%" PRIu64 " %s %s%s%s\n", call->no, replay->signatures[call->signature].name,
            what, *subject ? " " : "", subject);
}

static void on_range(struct replay *replay, struct vertex_range range)
{
    struct gl_buffer buffer;
    if (range.size != VERTEX_RANGE_WHOLE &&
        gl_buffer_describe(gl_ledger_inspector(replay_ledger(replay)), range.buffer, &buffer) &&
        range.offset + range.size > (uint64_t)buffer.size)
        list_line(replay, "short-vertex-buffer", "");
    if (reads)
        fprintf(reads, "%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", record,
                replay_recorded_name(replay, GL_KIND_BUFFER, range.buffer, 0), range.offset,
                range.size);
}

static void before_call(struct replay *replay)
{
    vertex_ranges_visit(replay, reads, on_range);
    if (reads)
        fflush(reads);
    record++;
}

static void after_call(struct replay *replay)
{
    const struct replay_call *call = replay->call;
    if (!replay->context || replay->context->client.in_primitive || call->flaw ||
        !replay_commands[call->id].invoke)
        return;
    GLenum error = GL_REAL(glGetError)();
    if (error != GL_NO_ERROR) {
        char code[16];
        snprintf(code, sizeof code, "0x%04x", error);
        list_line(replay, code, "");
    }
    enum trace_class call_class = replay->signatures[call->signature].call_class;
    if (call_class == TRACE_CLASS_DRAW || call_class == TRACE_CLASS_COMPUTE)
        replay_hazards_visit(replay, list_line);
}

bool replay_errors_start(struct replay *replay, struct trace_error *error)
{
    static struct replay_watcher watcher = {.before = before_call, .after = after_call};
    const struct replay_settings *settings = replay->settings;
    if (!(list = fopen(settings->errors, "we")) ||
        (settings->reads && !(reads = fopen(settings->reads, "we"))))
        return trace_fail(error, "cannot write %s: %s", list ? settings->reads : settings->errors,
                          strerror(errno));
    setlinebuf(list);
    replay->watcher = &watcher;
    return true;
}

static bool close_list(FILE *file, const char *path, struct trace_error *error)
{
    return !file || !(ferror(file) | fclose(file)) || trace_fail(error, "cannot write %s", path);
}

bool replay_errors_finish(struct replay *replay, struct trace_error *error)
{
    replay->watcher = NULL;
    bool whole = close_list(reads, replay->settings->reads, error);
    return close_list(list, replay->settings->errors, error) && whole;
}
