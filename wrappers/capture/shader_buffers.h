/* The buffers that shaders reach: those at indexed bindings, and those behind buffer textures. */
#ifndef WRAPPERS_CAPTURE_SHADER_BUFFERS_H
#define WRAPPERS_CAPTURE_SHADER_BUFFERS_H

#include "thread.h"

/* Records what has changed in those that the programs in use can read. Needs the group's lock. */
void capture_shader_buffers_use(struct tracer_thread *thread);

/* A hook. */
void capture_beginning_query(struct tracer_thread *thread);

#endif
