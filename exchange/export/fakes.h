/* The fake calls that tell glretrace what our events tell our replayer. */
#ifndef EXCHANGE_EXPORT_FAKES_H
#define EXCHANGE_EXPORT_FAKES_H

#include "export/calls.h"
#include "export/immediate.h"
#include "state/state.h"

/* The data of a context: the size that glretrace was last told, and the first, for its viewport. */
struct told {
    uint64_t drawable;
    int32_t width, height;
    int32_t viewport[4];
};

struct fakes {
    struct call_writer *writer;
    const struct trace_schema *of_trace;
    struct trace_schema *schema; /* our own, for what the trace does not declare; or NULL */
    struct map signatures;       /* by the hashes of their names */
    struct map vertices; /* by thread: the position of the vertex that glArrayElement will make */
};

struct fakes fakes_start(struct call_writer *writer, const struct trace_schema *of_trace);
void fakes_release(struct fakes *fakes);

uint32_t fakes_array_buffer(const struct state_object *context);

/* These take an event's values. False means that apitrace has no way to say the same. */
bool fakes_client_array(struct fakes *fakes, uint32_t thread, const struct state_object *context,
                        const struct trace_value *event);
void fakes_mapped_write(struct fakes *fakes, uint32_t thread, const struct trace_value *event);
/* If the thread has begun a vertex in a glBegin block, finishing it stands for glArrayElement. */
bool fakes_has_vertex(const struct fakes *fakes, uint32_t thread);
bool fakes_finish_vertex(struct fakes *fakes, uint32_t thread);
/* For the drawable of the thread's current context. */
bool fakes_drawable_size(struct fakes *fakes, uint32_t thread, struct state_object *context,
                         int32_t width, int32_t height);

#endif
