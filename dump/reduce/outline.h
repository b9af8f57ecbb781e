/* A trace's records: which of them go together, and the parts that reduce tries to leave out. */
#ifndef DUMP_REDUCE_OUTLINE_H
#define DUMP_REDUCE_OUTLINE_H

#include "trace/reader.h"

#define NO_RECORD UINT32_MAX
#define MOST_RECORDS (1U << 22)

/* From coarse to fine. */
enum grain {
    GRAIN_FRAMES,
    GRAIN_PASSES,
    GRAIN_DRAWS_WITH_STATE, /* each with the calls that lead up to it */
    GRAIN_DRAWS,
    GRAIN_OBJECTS,
    GRAIN_FUNCTIONS,
    GRAIN_CALLS,
    GRAIN_COUNT
};

const char *grain_name(enum grain grain);

struct outline_record {
    uint32_t leader;            /* records with one leader stay or go together */
    uint32_t enclosing;         /* it goes if that one does; or NO_RECORD */
    uint32_t storage;           /* of a write to a buffer: what made that without contents */
    uint32_t part[GRAIN_COUNT]; /* or NO_RECORD */
    bool is_call;               /* be it in the set-up */
    bool draws;                 /* or presents, or reads a picture back */
    bool is_left_to_shaders;    /* it makes a buffer without contents, which shaders may write */
};

struct outline {
    struct trace_reader *reader;
    struct outline_record *records;
    size_t count, capacity;
    uint32_t parts[GRAIN_COUNT];
};

/* Close it either way. */
bool outline_open(struct outline *outline, const char *path, struct trace_error *error);
void outline_close(struct outline *outline);

/* Also leaves out what goes with the records that are left out. */
void outline_close_over(const struct outline *outline, bool *kept);

#endif
