/* top for a process that is being traced: what it did since the last refresh, again and again. */
#ifndef DUMP_LIVE_TOP_SCREEN_H
#define DUMP_LIVE_TOP_SCREEN_H

#include <sys/types.h>

#include "input/selection.h"
#include "output/top/table.h"

struct top_screen {
    pid_t pid;
    int64_t interval_ns;
    uint64_t refreshes; /* 0 goes on until the process ends */
    bool fits_rows;     /* to a terminal's height, in place of the view's limit */
    struct top_view view;
    const struct selection *selection;
    struct out *out;
};

/* Returns the exit status, having printed the reason for STATUS_ERROR. */
int top_screen_run(const struct top_screen *screen);

#endif
