#include <errno.h>
#include <unistd.h>

#include "command.h"
#include "launch/companion.h"
#include "stream/message.h"

static int run(const struct invocation *invocation)
{
    char replayer[PATH_MAX];
    struct trace_error error;
    if (!companion_find_replayer(replayer, &error))
        return message_error("%s", error.message);
    /* The operands follow the command's own name, whose place the replayer's takes. */
    char **argv = invocation->operands - 1;
    char *name = argv[0];
    argv[0] = replayer;
    execv(replayer, argv);
    argv[0] = name;
    return message_error("cannot run %s: %s", replayer, strerror(errno));
}

const struct command command_replay = {
    .name = "replay",
    .summary = "run a trace's calls on this machine's driver",
    .usage = "FILE [OPTION]...",
    .description = "The same command as tracereplay, whose help and man page list the options.",
    .examples = "tracedump replay game.trace --verify",
    .traits = COMMAND_PASSES_ARGUMENTS,
    .max_operands = SIZE_MAX,
    .run = run,
};
