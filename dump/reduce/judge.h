/* Runs a candidate, to see whether it is legal GL and still shows what the user is after. */
#ifndef DUMP_REDUCE_JUDGE_H
#define DUMP_REDUCE_JUDGE_H

#include "reduce/candidate.h"
#include "reduce/reduce.h"
#include "reduce/runs.h"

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
    struct runs runs;
    uint64_t halt; /* with a test: the call that our own replays do not come back from, or 0 */
    /* Private. */
    char replayer[PATH_MAX];
    double test_seconds, replay_seconds; /* that the latest original took */
    struct picture_difference original;
    struct judge_side {
        struct map errors; /* a set of hashes, for the GL errors and problems that are not ours */
        int status;
        struct replayer_ending ending;
        struct picture picture; /* of the candidate that was last kept */
    } sides[2];
};

struct judge_option {
    char text[48];
};

/* Close it either way. */
bool judge_open(struct judge *judge);
void judge_close(struct judge *judge);

/* For a replay of the user's own calls, whose length is not known. */
struct judge_option judge_patience(const struct judge *judge);
struct replayer_ending judge_read_ending(const struct judge *judge, size_t side);

/* For a trace that is as legal as the user's. Its errors and problems are forgiven from now on. */
enum judgement judge_original(struct judge *judge, const char *trace);
/* The edit is the one that made it. */
enum judgement judge_candidate(struct judge *judge, const char *trace, const struct edit *edit);
/* The command alone. */
enum judgement judge_test(struct judge *judge, const char *trace, bool is_original);
/* Replays one that was kept, to write the file "reads" of tracereplay --reads. */
enum judgement judge_list_reads(struct judge *judge, const char *trace);

/* From the latest replays: whether the drivers differ. For judge.c. */
bool judge_readbacks_differ(const struct judge *judge, const char *trace);
bool judge_frames_differ(struct judge *judge, const struct edit *edit);

#endif
