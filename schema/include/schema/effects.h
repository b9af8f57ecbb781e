/*
 * What each function does to GL's objects and state; specs/effects.py explains every word. These
 * tables are this build's, and are found by name, so they serve a trace of any format.
 */
#ifndef SCHEMA_EFFECTS_H
#define SCHEMA_EFFECTS_H

#include "schema/effect_enums.h"
#include "trace/schema.h"

enum effect_source {
    SOURCE_NONE,
    SOURCE_CONSTANT,
    SOURCE_ARGUMENT,      /* at that place; the result follows the last parameter */
    SOURCE_UNIT_ARGUMENT, /* the same, less GL_TEXTURE0 */
    SOURCE_ACTIVE_UNIT,
    SOURCE_CLIENT_UNIT,
    SOURCE_UNIT_OF_TARGET,
    SOURCE_OWN_TARGET,
    SOURCE_EVERY
};

struct effect_operand {
    unsigned source : 4;
    unsigned value : 28;
};

/* A name, a target and an index, in that order, say which object is meant. */
enum effect_role {
    OPERAND_SUBJECT_NAME,
    OPERAND_SUBJECT_TARGET,
    OPERAND_SUBJECT_INDEX,
    OPERAND_OBJECT_NAME,
    OPERAND_OBJECT_TARGET,
    OPERAND_OBJECT_INDEX,
    OPERAND_TARGET,
    OPERAND_INDEX,
    OPERAND_KEY,
    OPERAND_COUNT,
    OPERAND_MASK,
    OPERAND_VALUE,
    OPERAND_LEVEL,
    OPERAND_OFFSET,
    OPERAND_SIZE,
    OPERAND_DATA,
    EFFECT_OPERANDS
};

struct effect {
    enum effect_verb verb : 8;
    enum object_kind subject : 8; /* OBJECT_NONE is the current context */
    enum object_kind object : 8;
    enum effect_extent extent : 8;
    enum effect_scope scope : 8;
    enum shader_language language : 8;
    uint16_t given;  /* a bit for each operand that has a source */
    uint32_t values; /* a bit for each parameter that is part of a slot's value */
    struct effect_operand operands[EFFECT_OPERANDS];
};

struct function_effects {
    const char *name;
    const struct effect *effects;
    const uint8_t *kinds;  /* the enum object_kind that each parameter names, then the result's */
    const uint8_t *places; /* by enum argument, plus one; NULL if it gives none */
    uint8_t count;
    uint8_t param_count;
    uint32_t flags; /* enum function_flag */
};

/* One mask holds the bits of glPushAttrib, and above them those of glPushClientAttrib. */
#define SAVED_BY_CLIENT(bits) ((uint64_t)(bits) << 32)

struct effect_target {
    uint32_t value;
    uint32_t same_as; /* these two may be 0 */
    uint32_t also;
    enum object_kind kind : 8;
    enum object_kind holder : 8;
    enum object_kind indexed_holder : 8;
    enum effect_source unit : 7;
    bool is_proxy : 1;
    uint64_t binding_saved_by;
    uint64_t setting_saved_by;
};

/*
 * A search by name: keep the result. It is never NULL, but has no effects for an event, a function
 * of which the specs say nothing, or one with other parameters than theirs.
 */
const struct function_effects *effects_of(const struct trace_signature *signature);
/* The first with that verb, or NULL. */
const struct effect *effects_find(const struct function_effects *function, enum effect_verb verb);

/* Of the parameter that gives it, or -1. */
static inline int effects_place(const struct function_effects *function, enum argument argument)
{
    return function->places ? function->places[argument] - 1 : -1;
}

/* EVENT_NONE for a call, and for an event with other parameters than the specs give it. */
enum tracer_event event_of(const struct trace_signature *signature);

/* All zeros for a constant of which nothing is said. */
static inline const struct effect_target *effects_target(uint32_t value)
{
    extern const struct effect_target effect_targets[];
    extern const uint16_t effect_target_places[UINT16_MAX + 1];
    return &effect_targets[value <= UINT16_MAX ? effect_target_places[value] : 0];
}

enum function_api {
    API_NONE, /* an event, or what an import brought from another window system */
    API_GL,
    API_GLX,
    API_EGL
};

/* The registries keep a prefix for each API, so this also serves a function that is newer. */
static inline enum function_api api_of(const struct trace_signature *signature)
{
    const char *name = signature->name;
    if (name[0] == 'g' && name[1] == 'l')
        return name[2] == 'X' ? API_GLX : API_GL;
    return name[0] == 'e' && name[1] == 'g' && name[2] == 'l' ? API_EGL : API_NONE;
}

static inline bool is_of_window_system(const struct trace_signature *signature)
{
    return api_of(signature) > API_GL;
}

/* kinds is one of the OBJECTS_ masks, or the like. */
static inline bool object_kind_in(enum object_kind kind, uint64_t kinds)
{
    return kinds >> kind & 1;
}

#endif
