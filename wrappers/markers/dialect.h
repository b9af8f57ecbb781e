/* How each viewer wants its markers spelled. Each function makes one write. */
#ifndef WRAPPERS_MARKERS_DIALECT_H
#define WRAPPERS_MARKERS_DIALECT_H

#include "markers/markers.h"

/* Text that no dialect can take for anything but a name. */
struct marker_name {
    char text[128];
};

/* A slice that has been begun. All zeros is none. */
struct marker_slice {
    enum markers_dialect dialect;
    uint32_t id;
};

/* A longer label is cut. A negative length is that of a terminated text. */
void marker_name_set(struct marker_name *name, const char *label, int32_t length);

/* In the dialect now chosen; none if that is off. */
struct marker_slice marker_begin(const char *name);
/* In the dialect that began it, and leaves none. */
void marker_end(struct marker_slice *slice, const char *name);
/* Work that is over. The start is on CLOCK_MONOTONIC. */
void marker_gpu_work(const char *name, int64_t start_ns, int64_t duration_ns);

#endif
