/* Tells the user what went wrong, once for each function and cause, and counts it. */
#ifndef REPLAY_PLAY_PROBLEMS_H
#define REPLAY_PLAY_PROBLEMS_H

#include "collections/map.h"

struct replay;

enum replay_problem {
    PROBLEM_WARNING, /* the replay may yet be true */
    PROBLEM_ALTERED, /* it goes on with other work than was recorded; only a warning */
    PROBLEM_MISSING, /* the driver lacks a function or a version */
    PROBLEM_SKIPPED, /* the call cannot be replayed */
    PROBLEM_REFUSED, /* the driver would not do what the recording's driver did */
    PROBLEM_FATAL,   /* the replay stops */
    PROBLEM_KIND_COUNT
};

struct replay_problems {
    struct map told;
    uint64_t causes[PROBLEM_KIND_COUNT];
    uint64_t calls[PROBLEM_KIND_COUNT];
    char lacking_version[64];
    uint64_t versions_lacked; /* of the calls that are missing */
    uint64_t unfaithful;      /* causes for which the times say nothing of the recorded work */
};

/* A line on stderr, with control characters made harmless. */
__attribute__((format(printf, 1, 2))) void replay_say(const char *format, ...);
/* The same, after the number and name of the call in progress. */
__attribute__((format(printf, 2, 3))) void replay_say_of_call(const struct replay *replay,
                                                              const char *format, ...);

/* Of the call in progress. Returns false, so that a failing function can return it. */
__attribute__((format(printf, 3, 4))) bool
replay_problem(struct replay *replay, enum replay_problem kind, const char *format, ...);
bool replay_out_of_memory(struct replay *replay);

#endif
