/* Runs a program under the tracer. */
#ifndef DUMP_LAUNCH_RECORDING_H
#define DUMP_LAUNCH_RECORDING_H

#include "launch/process.h"
#include "launch/settings.h"

struct recording {
    struct process_result result;
    char **
        paths; /* the traces that its processes made, the one with most frames, then calls, first */
    size_t count;
    size_t lost; /* traces that were removed while the program ran */
};

/*
 * path is as TRACE_FILE, or NULL for the default. The request's environment wins over the options.
 * Finishes the files of processes that died. Prints the reason and returns false if the program
 * could not be started; if it made no GL call, prints the likely causes and gives no path.
 */
bool recording_run(struct recording *recording, const struct process_request *request,
                   const char *path);
void recording_free(struct recording *recording);

#endif
