/* The C file in the making, shared by the files of this folder. */
#ifndef DUMP_REPRODUCER_DRAFT_H
#define DUMP_REPRODUCER_DRAFT_H

#include <inttypes.h>
#include <stdio.h>

#include "attribution/aspects.h"
#include "collections/hash.h"
#include "schema/constants.h"

#define MOST_ITEMS (1U << 24)

/* In the order of the file. */
enum section {
    SECTION_ENUMS,
    SECTION_FUNCTIONS,
    SECTION_VARIABLES,
    SECTION_TEXTS,
    SECTION_CALLS,
    SECTION_PLAY,
    SECTION_DATA,
    SECTION_FILLS, /* statements that complete the data */
    SECTION_COUNT
};

/* The parts of embedded/reproducer.c that a file has only if it needs them. */
enum use {
    USE_EGL,
    USE_RESIZE,
    USE_REPEAT,
    USE_BITS,
    USE_COUNT
};

struct identifier {
    char text[96];
};

struct draft {
    FILE *sections[SECTION_COUNT];
    FILE *calls; /* one of those */
    struct followed_call followed;
    const struct function_effects *function;
    /* What the events of the call in progress showed. */
    bool uses_buffer, moves_arrays;
    struct state_place array; /* that it points, if the target is not 0 */
    uint64_t mapped;          /* the serial number of the buffer that it maps, or 0 */
    uint32_t index_type;      /* as which draws read the buffer that it writes, or 0 */
    bool failed;
    const char *obstacle; /* what the call in progress needs, and C cannot give it */
    bool uses[USE_COUNT];

    struct map declared;  /* a set of hashes of identifiers and other things that are said once */
    struct map variables; /* of struct identifier */
    struct map data;      /* of struct identifier, by a hash of the contents */
    unsigned namesakes;   /* variables that got a number to set them apart */
    uint64_t output_bytes, spelled_bytes;
    /* What events have said of the next call, by index. */
    struct map null_texts, client_indices;
    struct memory *memory;
    struct windows *windows;
};

static inline struct state_object *draft_context(const struct draft *draft)
{
    return state_context(draft->followed.state, draft->followed.call->thread);
}

/* Whether this is the first time for that key. */
static inline bool draft_is_first(struct draft *draft, const char *key, uint64_t kind)
{
    uint64_t hash = hash_bytes(key, strlen(key), kind);
    if (map_find(&draft->declared, hash))
        return false;
    draft->failed |= !map_add(&draft->declared, hash);
    return true;
}

static inline uint64_t draft_number(const struct draft *draft, unsigned place)
{
    return place <= draft->followed.call->signature->param_count
               ? state_number(&draft->followed.values[place])
               : 0;
}

/* The name of the array or text that has this hash. */
struct identifier *draft_name_data(struct draft *draft, const char *prefix, uint64_t hash,
                                   bool *is_new);
/* Puts a comment in the call's place, and warns. */
void draft_leave_out(struct draft *draft, const char *reason);

#endif
