/* The processes that reduce starts, which end with all that they started, and its own folder. */
#ifndef DUMP_REDUCE_RUNS_H
#define DUMP_REDUCE_RUNS_H

#include <limits.h>

#include "launch/replayer.h"
#include "trim/trim.h"

#define STATUS_HUNG (-1)

struct runs {
    struct trace_error *error;
    char folder[PATH_MAX];
};

struct run_path {
    char text[PATH_MAX + 64];
};

/* Two can go at once, one for each side. What a run prints is in its side's file "log". */
struct run {
    pid_t process;
    uint64_t began_ns;
};

/* Until they are closed, a signal to stop only ends the runs in progress. Close them either way. */
bool runs_open(struct runs *runs);
void runs_close(struct runs *runs);
/* The signal that has asked us to stop, or 0. */
int runs_stop_signal(void);
/* Such a signal ends these two as well, until this is called with NULL. */
void runs_adopt(const struct replayer *replayers);

struct run_path runs_path(const struct runs *runs, const char *name, size_t side);

bool run_start(struct runs *runs, const char *const *argv, const struct driver *driver, size_t side,
               struct run *run);
/* A trim, on side 0. Its status is 0 if it wrote the output. */
bool run_start_trim(struct runs *runs, const struct trim_request *request, struct run *run);
/* Returns its status, or STATUS_HUNG. A timeout of 0 is none. */
int run_await(const struct run *run, double timeout_seconds);
double run_seconds(const struct run *run);

#endif
