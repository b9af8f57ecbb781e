/* How the process was started, kept before the program can change any of it. */
#ifndef WRAPPERS_PROCESS_LAUNCH_H
#define WRAPPERS_PROCESS_LAUNCH_H

#include <limits.h>
#include <stdbool.h>

#define TRACER_MAX_SETTINGS 32

struct tracer_launch {
    char program[NAME_MAX + 1];
    char directory[PATH_MAX];
    /* NAME=value for each of the tracer's variables; ends with NULL. */
    char *settings[TRACER_MAX_SETTINGS + 1];
};

const struct tracer_launch *tracer_launch(void);

/* False once descriptor 2 is closed, or is some file of the program's own. */
bool tracer_launch_has_its_stderr(void);

#endif
