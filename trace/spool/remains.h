/* The spool of a dead process, checked and mapped privately, so that draining leaves it as it is.
 */
#ifndef TRACE_SPOOL_REMAINS_H
#define TRACE_SPOOL_REMAINS_H

#include "encode/output.h"
#include "trace/error.h"

enum remains_state {
    REMAINS_NONE,
    REMAINS_LIVE,
    REMAINS_FOREIGN, /* of another run, or of a process that died while making it */
    REMAINS_LOST,    /* a stub stands for a spool that is gone */
    REMAINS_UNUSABLE,
    REMAINS_READY
};

struct remains {
    const char *path; /* of the trace */
    int beside;       /* the spool, or the stub for it */
    int shared;       /* the spool that a stub stands for, or -1 */
    struct spool *spool;
    const struct spool_checkpoint *checkpoint;
    /* How much of each file the spool goes on from. What lies beyond is made again. */
    uint64_t file_size[FILE_COUNT];
};

/*
 * The error says why for all states but the first and the last. Close it whatever the state.
 * With exclusive, this waits for other readers, and keeps them out.
 */
enum remains_state remains_open(struct remains *remains, const char *path, const uint8_t uuid[16],
                                bool exclusive, struct trace_error *error);
/* Once its calls are in the files. */
void remains_remove(struct remains *remains, const uint8_t uuid[16]);
void remains_close(struct remains *remains);

/* Writes the rest of each file at the given offset. On damage, it writes what came before. */
bool remains_drain(struct remains *remains, const int descriptors[FILE_COUNT],
                   const uint64_t offsets[FILE_COUNT], struct trace_error *error);

#endif
