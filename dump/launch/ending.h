/* How the driver ended a replay, if it did. A hang is told only under --patience. */
#ifndef DUMP_LAUNCH_ENDING_H
#define DUMP_LAUNCH_ENDING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct replayer_ending {
    bool has_crashed, has_hung;
    uint64_t call;
    char function[104]; /* empty if it was in no call */
};

/* From all that a tracereplay printed. The log may be NULL. */
struct replayer_ending replayer_read_ending(FILE *log);
static inline bool replayer_ended_badly(const struct replayer_ending *ending)
{
    return ending->has_crashed || ending->has_hung;
}

#endif
