/*
 * Follows the GL state that apitrace's fake calls depend on or disturb. Unlike our events they are
 * ordinary calls, so they act on the current bindings and must leave them as they were.
 */
#ifndef EXCHANGE_MODEL_CONTEXTS_H
#define EXCHANGE_MODEL_CONTEXTS_H

#include "trace/reader.h"

#define CLIENT_STACK_DEPTH 16

struct client_state {
    uint32_t array_buffer;
    uint32_t texture_unit; /* the client's active one, from 0 */
};

struct context {
    uint64_t drawable;
    int32_t told_size[2]; /* of that drawable, by the exporter */
    uint32_t draw_framebuffer;
    bool in_block;     /* between glBegin and glEnd */
    bool has_viewport; /* until then, it is the first drawable's size */
    int32_t viewport[4];
    struct client_state client;
    unsigned stack_depth;
    struct {
        bool holds_arrays;
        struct client_state client;
    } stack[CLIENT_STACK_DEPTH];
};

struct contexts;

/* NULL if memory is short. */
struct contexts *contexts_create(const struct trace_schema *schema);
void contexts_destroy(struct contexts *contexts);

/* Takes each call, with one of the schema's signatures. */
void contexts_follow(struct contexts *contexts, uint32_t thread,
                     const struct trace_signature *signature, const struct trace_value *values);
/*
 * Valid until the next call of either. Threads that are not known to have a context share one.
 * NULL past 65,536 live contexts, or if memory is short.
 */
struct context *contexts_current(struct contexts *contexts, uint32_t thread);

#endif
