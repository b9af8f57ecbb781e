#include "command.h"

/* A row names the command_NAME that commands/NAME.c defines. The help lists them in this order. */
/* clang-format off */
#define COMMANDS(X) \
    X(record) \
    X(calls) \
    X(info) \
    X(frames) \
    X(top) \
    X(tree) \
    X(hitches) \
    X(why) \
    X(advise) \
    X(source) \
    X(state) \
    X(compare) \
    X(bench) \
    X(history) \
    X(report) \
    X(diff) \
    X(trim) \
    X(reduce) \
    X(export) \
    X(import) \
    X(doctor) \
    X(ctl) \
    X(recover) \
    X(replay)
/* clang-format on */

#define DECLARE(name) extern const struct command command_##name;
#define POINT_AT(name) &command_##name,

COMMANDS(DECLARE)

const struct command *const command_table[] = {COMMANDS(POINT_AT) NULL};
