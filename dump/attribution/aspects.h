/* Which aspects of a framebuffer's images a call uses: colour, depth or stencil. */
#ifndef DUMP_ATTRIBUTION_ASPECTS_H
#define DUMP_ATTRIBUTION_ASPECTS_H

#include "state/state.h"

enum aspect {
    ASPECT_COLOR = 1 << 0, /* also all of a buffer */
    ASPECT_DEPTH = 1 << 1,
    ASPECT_STENCIL = 1 << 2,
    ASPECT_ALL = (1 << 3) - 1
};

struct followed_call {
    struct state *state;
    const struct trace_call *call;
    const struct trace_value *values;
};

/* The value of the parameter of that name, or -1. */
int64_t followed_argument(const struct followed_call *followed, const char *name);

bool may_be_on(const struct state_object *context, uint32_t capability);

/* Of what is attached at that point. */
unsigned aspects_at(uint32_t point);
/* Those that a draw may test, and write, besides colour. */
unsigned aspects_tested(const struct state_object *context);
/* Those that a clear names; negative if the call is none, or is of one colour image of several. */
int aspects_of_clear(const struct followed_call *followed, const struct state_object *framebuffer);
/* Those that a clear would replace whole, in the buffers that are drawn to. */
unsigned aspects_clearable(const struct state_object *context);
/* Those that the call is sure to replace whole. Colour is that of the first attachment only. */
unsigned aspects_cleared(const struct followed_call *followed, const struct state_event *event);

#endif
