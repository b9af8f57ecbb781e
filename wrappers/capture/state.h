/*
 * What capture keeps for a context and for a share group. All zeros is the starting state.
 *
 * GL refuses some calls, and we may not ask whether it did. So hooks note only that something may
 * have changed, and whatever decides which memory is read comes from the driver.
 */
#ifndef WRAPPERS_CAPTURE_STATE_H
#define WRAPPERS_CAPTURE_STATE_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

#include "collections/map.h"

#define CAPTURE_KNOWN_VERTEX_ARRAYS 1024
#define CAPTURE_CACHED_VERTEX_ARRAYS 256

/* Each vertex array of a vertex array object has a bit in a mask. */
enum capture_slot {
    CAPTURE_VERTEX,
    CAPTURE_NORMAL,
    CAPTURE_COLOR,
    CAPTURE_SECONDARY_COLOR,
    CAPTURE_FOG_COORD,
    CAPTURE_INDEX,
    CAPTURE_EDGE_FLAG,
    CAPTURE_POINT_SIZE,
    CAPTURE_TEX_COORD, /* and one more for each further unit */
    CAPTURE_GENERIC = 32,
    CAPTURE_SLOT_COUNT = 64
};

enum capture_indexed_target {
    CAPTURE_UNIFORM,
    CAPTURE_STORAGE,
    CAPTURE_ATOMIC_COUNTER,
    CAPTURE_FEEDBACK,
    CAPTURE_INDEXED_TARGET_COUNT
};

#define CAPTURE_INDEXED_WORDS 4

struct capture_context {
    bool may_draw_client; /* false only if no enabled array is in client memory */

    /* Set if a buffer is taken to be bound. A wrong guess loses data, but reads no memory. */
    bool has_array_buffer;
    bool has_indirect_buffer;
    uint32_t vertex_array;

    bool has_drawn; /* with a mapping watched, since the last wait or swap */

    uint64_t epoch;        /* moves on when any vertex array object may have changed */
    uint64_t used_slots;   /* no other array can be enabled */
    uint64_t client_slots; /* no other array has had a client pointer */
    /* A bit for each indexed binding that must be asked for again. */
    uint64_t rebound[CAPTURE_INDEXED_TARGET_COUNT][CAPTURE_INDEXED_WORDS];

    struct capture_indexed *indexed;
    /* By name, modulo their size. The first has the name plus 1 if it has an element buffer. */
    uint32_t with_elements[CAPTURE_KNOWN_VERTEX_ARRAYS];
    struct capture_arrays *arrays[CAPTURE_CACHED_VERTEX_ARRAYS];
};

struct capture_group {
    /* Mappings that the program may write at any time, with no call to say so. */
    _Atomic unsigned watched_count;
    _Atomic unsigned mapping_count;
    _Atomic unsigned texture_buffer_count; /* never falls */

    pthread_mutex_t lock;
    struct map mappings;        /* of struct capture_mapping, by buffer */
    struct map texture_buffers; /* of struct capture_range, by texture */
    bool shaders_may_have_written;
};

#endif
