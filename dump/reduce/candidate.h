/* Writes the traces that reduce tries, as edits of another. Calls keep their numbers. */
#ifndef DUMP_REDUCE_CANDIDATE_H
#define DUMP_REDUCE_CANDIDATE_H

#include "collections/map.h"
#include "trace/copy.h"

/* The record that is being copied. */
struct rewrite {
    uint32_t index;
    const struct trace_call *call;
    bool is_dropped;
    /* Private. */
    struct trace_excerpt excerpt;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    const struct trace_schema *schema;
    struct map ids;
    void *data;
    uint64_t calls;
    bool is_changed, failed;
};

/* To look at, without bulk data. */
const struct trace_value *rewrite_peek(struct rewrite *rewrite);
/* To change. NULL if the trace is damaged. */
struct trace_value *rewrite_values(struct rewrite *rewrite);
/* After that: zeros, which replace a value's data. The old data stays valid. May be NULL. */
void *rewrite_data(struct rewrite *rewrite, unsigned place, uint64_t size);
/* For a record that makes a buffer without contents. */
void rewrite_zero_buffer(struct rewrite *rewrite);
/* Puts a call to the set-up before the record. Each of its parameters is one word. */
void rewrite_insert(struct rewrite *rewrite, const char *function, const uint32_t *words,
                    uint32_t count);

struct edit {
    void (*visit)(struct rewrite *rewrite, void *user); /* may be NULL */
    void *user;
    bool inserts;
    /* A shader gets other values, and may well divide by a zero among them. */
    bool alters_inputs;
    bool thins;          /* it leaves out data, which is not worth a difference too small to see */
    bool draws_the_same; /* unless it has lost the cause */
    const char *note;    /* a TRACE_NOTE_TRIMMED, which overrides any that is copied; or NULL */
};

/* Without the recorded pictures, which would no longer hold. It counts the set-up's calls too. */
bool candidate_write(const char *from, const char *to, const struct edit *edit, uint64_t *calls,
                     struct trace_error *error);

/* For a visit: clears each surface once it is current, so that any draw to it can go. */
struct clearing {
    struct map met;
    bool is_due;
};

#define CLEARING ((struct clearing){.met = MAP_OF(char, 1U << 24)})

void clearing_visit(struct rewrite *rewrite, struct clearing *clearing);

#endif
