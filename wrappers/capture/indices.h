/* Which vertices a list of indices reaches. */
#ifndef WRAPPERS_CAPTURE_INDICES_H
#define WRAPPERS_CAPTURE_INDICES_H

#include "gl/api.h"
#include "gl/caps.h"

/* Both ends are included, so it is empty if last is below first. */
struct capture_span {
    int64_t first;
    int64_t last;
};

#define CAPTURE_EMPTY_SPAN ((struct capture_span){INT64_MAX / 2, -INT64_MAX / 2})

/* Leaves out the index that restarts primitives, for which it asks the current context. */
struct capture_span capture_indices_span(const struct gl_caps *caps, const void *indices,
                                         size_t size, GLenum type);

#endif
