/* The records that carry data to buffers, textures and client arrays, and how those are used. */
#ifndef DUMP_REDUCE_PAYLOADS_H
#define DUMP_REDUCE_PAYLOADS_H

#include "reduce/survey.h"

struct payload {
    uint32_t record;
    unsigned place;        /* of the data */
    uint64_t size;         /* 0 for an image that is only given room */
    enum object_kind kind; /* OBJECT_NONE for a client array */
    uint64_t owner;        /* the object's serial number; of a client array, its draw's record */
    uint64_t offset;       /* in the buffer or the client array */
    uint64_t stride;       /* of a client array */
    bool is_storage;
    /* As units in rows. A texel is the unit of an image, if `is_image`. */
    uint64_t unit, columns, rows, pitch;
    uint64_t alignment;
    bool is_image;
    uint64_t variety; /* the bytes that differ from those of the unit before */
};

struct usage {
    bool holds_indices;
    bool is_opaque; /* used in ways that we cannot follow, which makes its size and all of it count
                     */
    uint64_t end;   /* of what is read of a buffer, and written in parts */
    uint64_t side;  /* the longest that a texture has had */
};

/* As tracereplay --reads lists them. */
struct read {
    uint64_t record;
    uint64_t owner; /* as in a payload, once surveyed */
    bool is_client;
    uint64_t offset, size;
};

struct payloads {
    struct survey survey;
    struct payload *items;
    size_t count, capacity;
    struct map usages; /* by serial number */
    struct read *reads;
    size_t read_count, read_capacity;
    bool fetches_texels; /* some shader may address texels by number */
    /* Private. */
    struct map mappings;
    size_t next_read, next_array;
};

/* Of the reduction's base. Without `lists_reads`, no draw's reads are known. Free it either way. */
enum judgement payloads_find(struct payloads *payloads, struct reduction *reduction,
                             bool lists_reads);
void payloads_free(struct payloads *payloads);

/* The one of that record, or NULL. */
const struct payload *payloads_at(const struct payloads *payloads, uint32_t record);
struct usage payloads_usage(const struct payloads *payloads, const struct payload *payload);

static inline uint64_t aligned_up(uint64_t size, uint64_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

#endif
