/* Folds the spool that a dead process left into its two files. */
#ifndef TRACE_RECOVER_H
#define TRACE_RECOVER_H

#include "trace/error.h"

enum trace_recovery {
    TRACE_RECOVERY_DONE,
    TRACE_RECOVERY_NOT_NEEDED, /* there is no spool */
    TRACE_RECOVERY_LIVE,       /* refused: the process still runs */
    TRACE_RECOVERY_FAILED
};

/* May be cut short and run again. The error is filled in for the last two results. */
enum trace_recovery trace_recover(const char *path, struct trace_error *error);

#endif
