/* Which vertices a list of indices reaches. */
#ifndef GL_INDICES_H
#define GL_INDICES_H

#include "gl/api.h"
#include "gl/caps.h"

/* Both ends are included, so it is empty if last is below first. */
struct gl_span {
    int64_t first;
    int64_t last;
};

#define GL_EMPTY_SPAN ((struct gl_span){INT64_MAX / 2, -INT64_MAX / 2})

#define GL_NO_RESTART (-1)

struct gl_restart {
    bool at_highest; /* at the highest value of the indices' type, which wins */
    bool at_index;
    uint32_t index;
};

/* Asks the current context. */
struct gl_restart gl_restart_read(const struct gl_caps *caps);
/* The index that restarts primitives, or GL_NO_RESTART. */
int64_t gl_restart_index(struct gl_restart restart, GLenum type);
/* Leaves out the restart index. The size is in bytes. */
struct gl_span gl_indices_span(const void *indices, size_t size, GLenum type, int64_t restart);

#endif
