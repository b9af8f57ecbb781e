/* The parts of buffers that a draw takes its vertices and indices from. */
#ifndef REPLAY_TRIM_VERTEX_RANGES_H
#define REPLAY_TRIM_VERTEX_RANGES_H

#include "gl/inspect/vertices.h"
#include "trace/reader.h"

#define MOST_VERTEX_RANGES (GL_MOST_VERTEX_ARRAYS + 1)

struct vertex_range {
    GLuint buffer;
    uint64_t offset, size;
};

/*
 * For a call that is about to be made. Returns how many there are; 0 if it is no draw, or one whose
 * arguments do not tell, such as an indirect one.
 */
size_t vertex_ranges_find(struct gl_inspector *inspector, const struct trace_signature *signature,
                          const struct trace_value *values,
                          struct vertex_range ranges[MOST_VERTEX_RANGES]);

#endif
