/* The fake calls that tell glretrace what our events tell our replayer. */
#ifndef EXCHANGE_EXPORT_FAKES_H
#define EXCHANGE_EXPORT_FAKES_H

#include "export/calls.h"
#include "export/immediate.h"
#include "model/contexts.h"

struct fakes {
    struct call_writer *writer;
    struct trace_schema *schema; /* our own: a trace may declare only what it calls */
    struct map signatures;       /* by the hashes of their names */
    struct map vertices; /* by thread: the position of the vertex that glArrayElement will make */
};

struct fakes fakes_start(struct call_writer *writer);
void fakes_release(struct fakes *fakes);

/* These take an event's values. False means that apitrace has no way to say the same. */
bool fakes_client_array(struct fakes *fakes, uint32_t thread, const struct context *context,
                        const struct trace_value *event);
void fakes_mapped_write(struct fakes *fakes, uint32_t thread, const struct trace_value *event);
/* If the thread has begun a vertex in a glBegin block, finishing it stands for glArrayElement. */
bool fakes_has_vertex(const struct fakes *fakes, uint32_t thread);
bool fakes_finish_vertex(struct fakes *fakes, uint32_t thread);
/* For the drawable of the thread's current context, unless that size was the last told. */
bool fakes_drawable_size(struct fakes *fakes, uint32_t thread, struct context *context,
                         int32_t width, int32_t height);

#endif
