#include "check/errors.h"

#include <errno.h>
#include <inttypes.h>

#include "play/watcher.h"
#include "state/context.h"

static FILE *list;

static void ask_for_error(struct replay *replay)
{
    const struct replay_call *call = replay->call;
    if (!replay->context || replay->context->client.in_primitive || call->flaw ||
        !replay_commands[call->id].invoke)
        return;
    GLenum error = GL_REAL(glGetError)();
    if (error != GL_NO_ERROR)
        fprintf(list, "%" PRIu64 " %s 0x%04x\n", call->no, replay->signatures[call->signature].name,
                error);
}

bool replay_errors_start(struct replay *replay, struct trace_error *error)
{
    static struct replay_watcher watcher = {.after = ask_for_error};
    if (!(list = fopen(replay->settings->errors, "we")))
        return trace_fail(error, "cannot write %s: %s", replay->settings->errors, strerror(errno));
    setlinebuf(list);
    replay->watcher = &watcher;
    return true;
}

bool replay_errors_finish(struct replay *replay, struct trace_error *error)
{
    replay->watcher = NULL;
    bool failed = ferror(list);
    return (fclose(list) == 0 && !failed) ||
           trace_fail(error, "cannot write %s", replay->settings->errors);
}
