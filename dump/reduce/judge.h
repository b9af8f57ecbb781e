/* Runs a candidate, to see whether it is legal GL and still shows what the user is after. */
#ifndef DUMP_REDUCE_JUDGE_H
#define DUMP_REDUCE_JUDGE_H

#include "collections/map.h"
#include "reduce/reduce.h"

enum judgement {
    JUDGED_FAILED,  /* with the error set */
    JUDGED_STOPPED, /* by a signal */
    JUDGED_LOST,
    JUDGED_KEPT
};

struct judge {
    const struct reduce_request *request;
    struct reduce_result *result;
    struct trace_error *error;
    char folder[PATH_MAX];
    /* Private. */
    char replayer[PATH_MAX];
    double timeout_seconds;
    struct judge_side {
        struct map errors; /* a set of hashes of lines, for the GL errors that are not ours */
        int status;
        struct picture picture; /* of the candidate that was last kept */
    } sides[2];
};

struct judge_path {
    char text[PATH_MAX + 64];
};

/* Until it is closed, a signal to stop only ends the run in progress. Close it either way. */
bool judge_open(struct judge *judge);
void judge_close(struct judge *judge);
/* Once such a signal has come, it is in the result. */
bool judge_is_stopped(struct judge *judge);

struct judge_path judge_path(const struct judge *judge, const char *name);

/* For a trace that is as legal as the user's. Its GL errors and problems are forgiven from now on.
 */
enum judgement judge_original(struct judge *judge, const char *trace);
/* With `alters_inputs`, the drivers may differ only in pixels where they did before. */
enum judgement judge_candidate(struct judge *judge, const char *trace, bool alters_inputs);
/* The command alone. */
enum judgement judge_test(struct judge *judge, const char *trace);

#endif
