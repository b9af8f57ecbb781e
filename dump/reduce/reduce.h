/* Shrinks a trace while two drivers draw it differently, or a command succeeds on it. */
#ifndef DUMP_REDUCE_REDUCE_H
#define DUMP_REDUCE_REDUCE_H

#include "launch/driver.h"
#include "launch/ending.h"
#include "picture/difference.h"

struct reduce_request {
    const char *trace, *output;
    const char *test; /* a shell command, with {} for a candidate; NULL to compare two drivers */
    const struct driver *drivers;
    size_t driver_count; /* with a test, 0 is the one that our environment selects */
    unsigned tolerance;
    double timeout_seconds; /* for each run; 0 to go by the first */
    bool headless;
};

enum reduce_ending {
    REDUCE_FAILED,
    REDUCE_NOTHING_TO_KEEP, /* the error says why */
    REDUCE_FINISHED,
    REDUCE_INTERRUPTED
};

enum reduce_fault {
    FAULT_OF_TEST,
    FAULT_FRAME,
    FAULT_READBACK, /* the frames are alike, and what the program reads back is not */
    FAULT_ENDING    /* one of the drivers crashes or hangs */
};

struct reduce_result {
    uint64_t original_calls;
    uint64_t calls; /* with those of the set-up; 0 until the output is written */
    uint64_t bytes; /* of the output, without its times */
    uint64_t candidates, illegal, hung;
    enum reduce_fault fault;
    uint64_t frame;
    struct picture_difference difference;
    size_t failing; /* the driver that has the ending */
    struct replayer_ending ending;
    int signal; /* that interrupted it */
};

/* The driver that is known to get through the calls. */
static inline size_t reduce_sound_side(const struct reduce_result *result)
{
    return result->fault == FAULT_ENDING && !result->failing;
}

enum reduce_ending reduce_run(const struct reduce_request *request, struct reduce_result *result,
                              struct trace_error *error);

#endif
