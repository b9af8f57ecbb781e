/* What a rule declares and what it is given. Each is a file in rules/ and a row in rules.c. */
#ifndef DUMP_ADVICE_RULE_H
#define DUMP_ADVICE_RULE_H

#include <stdio.h>

#include "advice/advice.h"
#include "advice/waste.h"
#include "collections/hash.h"
#include "numbers/number.h"
#include "schema/constants.h"
#include "state/state.h"

#define VERB(name) (1U << EFFECT_##name)
#define MOST_RULES 16

/* One rule at work on one trace. */
struct check {
    const struct rule *rule;
    void *own;      /* own_size bytes, zeroed at first */
    int64_t frames; /* those in range that have ended */
                    /* Private. */
    uint64_t last_frame;
    struct charges charges;
    size_t data_offset;
};

struct rule {
    const char *kind;
    size_t own_size;
    size_t object_size; /* for each object and context; see check_data */
    uint32_t verbs;     /* of the events that it is told */
    uint32_t flags;     /* enum function_flag: calls that it needs, though they have no effect */
    /* All but judge may be NULL. A call's events come before it, and a frame's end after it. */
    void (*on_event)(struct check *check, const struct moment *now,
                     const struct state_event *event);
    void (*on_call)(struct check *check, const struct moment *now);
    void (*on_frame)(struct check *check, const struct moment *now);
    void (*on_end)(struct check *check, struct state_object *object);
    /* After the last record. */
    void (*finish)(struct check *check, const struct state *state);
    /* Whether all that was charged to one function and variant is worth advice, and which. */
    bool (*judge)(const struct check *check, const struct waste *waste,
                  char advice[ADVICE_TEXT_ROOM]);
};

/* Ended by NULL. */
extern const struct rule *const rule_table[];

static inline void *check_data(const struct check *check, const struct state_object *object)
{
    return (char *)object->data + check->data_offset;
}

static inline void check_charge(struct check *check, struct waste waste)
{
    charges_add(&check->charges, &waste);
}

/* Whether it goes on through the run, as set-up, a loading screen and a screenshot do not. */
bool check_is_habit(const struct check *check, const struct waste *waste);

#endif
