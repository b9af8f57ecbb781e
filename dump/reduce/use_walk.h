/* Shared by the two halves of uses.h: uses.c for objects, and contents.c. */
#ifndef DUMP_REDUCE_USE_WALK_H
#define DUMP_REDUCE_USE_WALK_H

#include "attribution/arguments.h"
#include "attribution/aspects.h"
#include "collections/hash.h"
#include "reduce/uses.h"

#define BARRIER_BITS 16

/* The first three are the aspects of an object's first image. */
enum image_part {
    IMAGE_COLOR,
    IMAGE_DEPTH,
    IMAGE_STENCIL,
    IMAGE_OTHERS,
    IMAGE_PARTS
};

/* The data of each state object. Records count from 1. */
struct origin {
    uint32_t created, linked, storage;
    uint32_t stored; /* the latest record whose shaders may have written to it */
    bool stores;     /* a shader or a program may use images, storage buffers or atomic counters */
    uint64_t build;  /* a hash of the records that made a shader, or prepared a program */
    /* 0 where the contents are defined; otherwise a hash of the writes since they were not. */
    uint64_t writes[IMAGE_PARTS];
};

struct use_walk {
    struct uses *uses;
    struct followed_call followed;
    struct map lookups;  /* a set of programs and locations */
    struct map surfaces; /* a hash of the size, by drawable; under 0, the API of EGL */
    uint32_t record;
    uint32_t barriers[BARRIER_BITS]; /* for each bit: the latest barrier that had it, from 1 */
    uint64_t required, inputs;       /* sums of hashes, for the record in progress */
    bool is_learning, failed;
    bool plays_list;
    bool is_new; /* the record in progress relies on something new */
};

#define HASH_OF(...) hash_bytes((uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}), 0)

static inline struct origin *origin_of(const struct state_object *object)
{
    return (struct origin *)object->data;
}

/* The same in any walk of the trace, unlike a serial number. */
static inline uint64_t identity_of(const struct state_object *object)
{
    return object ? HASH_OF(object->kind, object->name, origin_of(object)->created,
                            origin_of(object)->linked)
                  : 0;
}

/* The record in progress relies on this, but may do without it. */
void use_walk_rely(struct use_walk *walk, uint64_t hash);

/* For events that read or write an image. */
void contents_follow(struct use_walk *walk, const struct state_event *event);
/* A surface is first current, or has been shown. */
void contents_lose(struct state_object *drawable);
void contents_present(struct use_walk *walk, struct state_object *drawable);

#endif
