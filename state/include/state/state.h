/*
 * GL's state as a stream of calls leaves it, worked out from their declared effects, with no GL.
 * Calls are taken to succeed. Past a million live objects, or without memory, effects are dropped.
 */
#ifndef STATE_STATE_H
#define STATE_STATE_H

#include "collections/map.h"
#include "schema/effects.h"
#include "trace/reader.h"

#define STATE_NO_INDEX UINT32_MAX
/* Later threads count as the last of these. */
#define THREAD_LIMIT 16384U

/* A width of 0 is not known. */
struct state_image {
    int32_t width, height, depth, levels, samples;
};

/* A lifetime, and not a name: it lasts while it is named, bound, attached, pushed or current. */
struct state_object {
    enum object_kind kind; /* OBJECT_NONE for the state's own tables and stacks */
    uint32_t target;       /* of a texture, a query or an assembly program; a shader's type */
    uint64_t name;         /* 0 for a default object */
    uint64_t serial;       /* never given again */
    char *label;           /* or NULL */
    bool is_deleted;
    struct map slots;          /* struct state_slot: its bindings or attachments, and settings */
    struct state_object *next; /* the next younger one */
    void *data;                /* the client's own, zeroed at first */
    /* Of a texture or a renderbuffer, if writes are followed. */
    struct state_image image; /* its first level */
    bool has_many_images;     /* it may have further levels, layers or faces */
    /* Of a context. Those that share objects have the same share group. */
    struct state_object *share_group, *drawable, *open_list;
    bool only_compiles; /* calls go into the open list and do nothing else */
    bool in_primitive;  /* between glBegin and glEnd, in a list too; no event tells of it */
    /* Private. */
    uint32_t references;
    struct state_object *previous, *names, *named_in;
    struct step *steps;
    size_t step_count, step_capacity;
};

struct state_place {
    uint32_t target, index, key;
    bool is_setting;
};

struct state_value {
    uint64_t hash;      /* of all of it; 0 if it is not known */
    int32_t numbers[4]; /* the first integers of it */
};

/* A setting that has no slot has its initial value, or is not known. */
struct state_slot {
    struct state_place place;
    struct state_object *object; /* or NULL */
    struct state_value value;
};

struct state_text {
    const char *bytes; /* NULL if there is none */
    size_t size;
    bool has_lengths; /* it is TRACE_TYPE_TEXTS */
};

/* An effect on one object or slot. An operand that the effect lacks is 0. */
struct state_event {
    const struct effect *effect;
    struct state_object *context;
    struct state_object *subject; /* for a slot, its holder */
    struct state_object *object;  /* or NULL */
    /* The slot that was filled; else the target that the call gave for its subject. */
    struct state_place place;
    bool is_unchanged;               /* the slot had that very object and value */
    const uint64_t *operands;        /* by enum effect_role */
    const struct state_image *image; /* what a write to a texture or a renderbuffer covers */
    struct state_text data;          /* none for what a display list plays */
};

struct state_client {
    /*
     * Which effects to follow, besides those on contexts and lists; NULL is all. For a slot it is
     * asked with a target of 0, and then at each call with the target.
     */
    bool (*wants)(const struct effect *effect, uint32_t target);
    /* These may be NULL. An event comes after its effect. What ends must be looked at alone. */
    void (*on_event)(void *user, const struct state_event *event);
    void (*on_end)(void *user, struct state_object *object);
    void *user;
    size_t context_data_size, object_data_size;
};

struct state;

/* NULL if memory ran out. */
struct state *state_create(const struct state_client *client);
/* It calls on_end for what is left. */
void state_destroy(struct state *state);

/* Whether such calls have an effect that is followed, so that their values are worth loading. */
bool state_needs(struct state *state, const struct trace_signature *signature);
/* values are as trace_reader_values gives them. */
void state_follow(struct state *state, uint32_t thread, const struct trace_signature *signature,
                  const struct trace_value *values);

/* Never NULL: a thread without a context has a stand-in. */
struct state_object *state_context(struct state *state, uint32_t thread);
struct state_object *state_oldest(const struct state *state);
/* What a name means in a context now, or NULL. */
struct state_object *state_named(struct state *state, struct state_object *context,
                                 enum object_kind kind, uint64_t name);
/* The default object, or else NULL, if nothing is bound. */
struct state_object *state_bound(struct state *state, struct state_object *context,
                                 enum object_kind kind, uint32_t target, uint32_t index);
/* NULL if nothing is attached there. */
struct state_object *state_attached(const struct state_object *holder, uint32_t target,
                                    uint32_t index);
/* NULL if it has no slot. */
const struct state_value *state_setting(const struct state_object *holder, uint32_t target,
                                        uint32_t index, uint32_t key);
/* The unit that GL_ACTIVE_TEXTURE or GL_CLIENT_ACTIVE_TEXTURE selects, from 0. */
uint32_t state_unit(const struct state_object *context, uint32_t selector);

static inline uint32_t thread_within_limit(uint32_t thread)
{
    return thread < THREAD_LIMIT ? thread : THREAD_LIMIT - 1;
}

/* These read a value safely, whatever type the trace's own schema gives it. */
static inline uint64_t state_number(const struct trace_value *value)
{
    return value->form == TRACE_FORM_SCALAR || value->form == TRACE_FORM_ADDRESS ? value->u : 0;
}

static inline int64_t state_given(const struct function_effects *function,
                                  const struct trace_value *values, enum argument argument,
                                  int64_t fallback)
{
    int place = effects_place(function, argument);
    return place < 0 ? fallback : (int64_t)state_number(&values[place]);
}

static inline struct state_text state_text(const struct trace_signature *signature,
                                           const struct trace_value *values, unsigned place)
{
    if (place >= signature->param_count || values[place].form != TRACE_FORM_DATA)
        return (struct state_text){0};
    return (struct state_text){values[place].data, values[place].data ? values[place].size : 0,
                               signature->params[place].type == TRACE_TYPE_TEXTS};
}

#endif
