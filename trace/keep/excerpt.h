/* Copies a trace from some chunk on into new files, behind a prologue that makes it stand alone. */
#ifndef TRACE_KEEP_EXCERPT_H
#define TRACE_KEEP_EXCERPT_H

#include "encode/encoder.h"
#include "trace/keep.h"

/* The prologue's bulk data has the addresses below this. */
#define EXCERPT_FIRST_ADDRESS ((uint64_t)1 << 32)

/* A place between two flushes. No later chunk refers to an earlier one, but for the schema. */
struct cut {
    uint64_t file_size[FILE_COUNT];
    uint64_t call;
    uint64_t frame;
    uint64_t threads;
    struct run_totals totals; /* their duration is its time */
};

struct excerpt {
    char path[PATH_MAX];
    uint8_t source_uuid[16];
    int source[FILE_COUNT];
    struct cut from; /* with a call of 0, the start */
    uint64_t end[FILE_COUNT];
    const struct bytes *schema_chunk;
    void (*carry_over)(struct trace_prologue *prologue);

    int target[FILE_COUNT];
    uint8_t uuid[16];
    uint64_t run_id;
    bool is_final; /* nothing will be added to the copy */
    uint64_t size[FILE_COUNT];
};

/* Each returns an errno, and sets the sizes. */
int excerpt_write(struct excerpt *excerpt);
/* Adds what the source has gained, up to those sizes. */
int excerpt_extend(struct excerpt *excerpt, const uint64_t end[FILE_COUNT]);

#endif
