/* One frame, draw by draw: each call that draws, clears, copies or computes, with its state. */
#ifndef DUMP_INSPECT_STEPS_H
#define DUMP_INSPECT_STEPS_H

#include "input/walk.h"
#include "inspect/states.h"

#define STEPS_MOST 20000

struct step {
    uint64_t call;
    const char *name;
    uint32_t pass, program; /* the walk's */
    int64_t cpu_ns, gpu_ns; /* each may be TRACE_UNMEASURED */
};

/* Ready when zeroed. */
struct steps {
    uint64_t frame;
    struct step *items;
    size_t count;
    uint64_t left_out; /* those after the first STEPS_MOST */
    struct walk walk;
    FILE *states; /* for states_next, in the order of the calls; NULL if there is no step */
    /* Private. */
    size_t capacity;
    uint64_t first_call;
};

/* Prints the reason if it fails. Free it either way. */
bool steps_read(struct steps *steps, const struct state_replay *replay, uint64_t frame);
void steps_free(struct steps *steps);

#endif
