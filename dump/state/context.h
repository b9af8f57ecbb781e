/* The GL contexts of a trace, and which of them each thread has current. */
#ifndef DUMP_STATE_CONTEXT_H
#define DUMP_STATE_CONTEXT_H

#include "collections/map.h"
#include "state/passes.h"

/* Later threads count as the last of these. */
#define THREAD_LIMIT 16384U

enum assembly_stage {
    ASSEMBLY_VERTEX,
    ASSEMBLY_FRAGMENT,
    ASSEMBLY_STAGES
};

struct context {
    uint32_t number;
    uint32_t share_group;
    unsigned references;
    /* Bindings, by GL's names. */
    uint32_t program;
    uint32_t pipeline;
    uint32_t assembly[ASSEMBLY_STAGES];
    uint32_t assembly_enabled[ASSEMBLY_STAGES];
    uint32_t open_list;
    bool only_compiling; /* calls go into the open list and do nothing else */
    bool in_primitive;   /* between glBegin and glEnd */
    /* What a draw uses, as worked out at that generation of the shader objects; 0 if stale. */
    uint32_t draw_program;
    uint64_t draw_generation;
    struct pass_stack passes;
};

struct contexts {
    struct map by_handle;
    uint32_t count;
    struct context spare; /* stands in when there is no room for another */
    struct context *current[THREAD_LIMIT];
};

void contexts_init(struct contexts *contexts);
void contexts_free(struct contexts *contexts);

/* shared is the handle of the context whose objects it shares, or 0. */
void contexts_add(struct contexts *contexts, uint64_t handle, uint64_t shared);
/* It lives on while it is current. Its open groups count as never popped. */
void contexts_remove(struct contexts *contexts, uint64_t handle, struct passes *passes);
/* A handle of 0 leaves the thread a context of its own, as it has before its first. */
struct context *contexts_make_current(struct contexts *contexts, uint32_t thread, uint64_t handle);
/* At the end of the trace: all open groups count as never popped. */
void contexts_end(struct contexts *contexts, struct passes *passes);

static inline uint32_t thread_within_limit(uint32_t thread)
{
    return thread < THREAD_LIMIT ? thread : THREAD_LIMIT - 1;
}

/* Never NULL. */
static inline struct context *contexts_current(struct contexts *contexts, uint32_t thread)
{
    struct context *context = contexts->current[thread_within_limit(thread)];
    return context ? context : contexts_make_current(contexts, thread, 0);
}

#endif
