/* The enabled vertex arrays, as the driver describes them. */
#ifndef WRAPPERS_CAPTURE_ARRAYS_H
#define WRAPPERS_CAPTURE_ARRAYS_H

#include "capture/state.h"
#include "gl/api.h"
#include "thread.h"

/* As @client_array has it. */
enum capture_variety {
    CAPTURE_PLAIN,
    CAPTURE_NORMALIZED,
    CAPTURE_INTEGER,
    CAPTURE_DOUBLE
};

struct capture_array {
    GLenum array;
    GLuint index;
    GLint size;
    GLenum type;
    enum capture_variety variety;
    uint32_t item_size;
    uint32_t stride; /* in effect: 0 only if all vertices share one item */
    uint32_t divisor;
    GLuint buffer; /* 0 for client memory */
    uintptr_t pointer;
};

struct capture_arrays {
    uint32_t vertex_array;
    uint64_t epoch;
    bool has_client;
    unsigned capacity;
    unsigned count;
    struct capture_array enabled[];
};

/*
 * Those of the bound vertex array object. It asks the driver only if they may have changed, and
 * between glBegin and glEnd gives what it last saw. NULL if there is neither that nor memory.
 */
const struct capture_arrays *capture_arrays_current(struct tracer_thread *thread);
void capture_arrays_free(struct capture_context *capture);

#endif
