/*
 * The shader programs of a trace. A number stands for one shader, one linking of a program or one
 * combination of stages. Several numbers may come to have one name, so merge by name.
 */
#ifndef DUMP_ATTRIBUTION_PROGRAMS_H
#define DUMP_ATTRIBUTION_PROGRAMS_H

#include "state/state.h"

#define PROGRAM_NONE 0U
#define PROGRAM_OTHER 1U
#define PROGRAM_FIXED_FUNCTION 2U
/* Numbers are below the limit. */
#define PROGRAM_LIMIT 131072U

enum program_kind {
    PROGRAM_SHADER,
    PROGRAM_LINKED,  /* its parts are shaders; it has none until it is linked */
    PROGRAM_UNKNOWN, /* used, but made before the recording began */
    PROGRAM_PIPELINE,
    PROGRAM_COMBINATION /* its parts are the programs of a draw's stages */
};

struct program {
    enum program_kind kind;
    enum shader_language language;
    uint32_t object; /* GL's name for it */
    uint32_t stage;  /* of a shader: GL_VERTEX_SHADER and so on */
    bool has_source; /* and so a hash; of a linked program, if all its shaders have */
    bool used;
    uint64_t hash;
    uint64_t source_call; /* of a shader: the number of the record that holds its source */
    /* Of a shader, the first program to link it; of a combination, its pipeline. */
    uint32_t owner;
    /* Private. */
    uint32_t label;
    uint32_t first_part;
    uint32_t part_count;
};

struct programs;

/*
 * Its label, else a hash of its sources; for a shader, that of the first program to link it. A
 * label may come late, so ask at the end. The text lasts as long as the tracker.
 */
const char *programs_name(struct programs *programs, uint32_t program);
/* Whether it is PROGRAM_NONE, or did not fit. */
bool programs_is_remainder(struct programs *programs, uint32_t program);

uint32_t programs_count(const struct programs *programs);
/* These two are valid until the next record is followed. */
struct program *programs_at(const struct programs *programs, uint32_t program);
const uint32_t *programs_parts(const struct programs *programs, uint32_t program, size_t *count);

/* The rest is for the tracker. What makes a number gives PROGRAM_OTHER if there is no room. */

/* NULL if memory ran out. */
struct programs *programs_create(void);
void programs_destroy(struct programs *programs);

uint32_t programs_add(struct programs *programs, enum program_kind kind, uint32_t object);
void programs_label(struct programs *programs, uint32_t program, const char *label);
/* Gives a shader the source of that call. One that had another source gets a new number. */
uint32_t programs_set_source(struct programs *programs, uint32_t shader,
                             enum shader_language language, struct state_text text, uint64_t call);
/* A program that was linked before, from other sources, gets a new number and keeps its label. */
uint32_t programs_link(struct programs *programs, uint32_t program, const uint32_t *shaders,
                       size_t count);
/* The same stages and pipeline, which may be PROGRAM_NONE, give the same number. */
uint32_t programs_combine(struct programs *programs, uint32_t pipeline, const uint32_t *stages,
                          size_t count);

#endif
