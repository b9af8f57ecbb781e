/*
 * A copy of what a trace holds of a mapping, so that only changes are recorded. Comparing needs no
 * page protection, which would break system calls that write there. Offsets are from the mapping's
 * start, and ranges must lie inside it. No record may be open.
 */
#ifndef WRAPPERS_CAPTURE_SHADOW_H
#define WRAPPERS_CAPTURE_SHADOW_H

#include "thread.h"

struct capture_shadow {
    const char *address;
    size_t length;
    /* NULL if the mapping is not watched, or memory ran out. Pages are touched as they are used. */
    char *copy;
    uint64_t *known; /* a bit for each block that the copy has */
};

void capture_shadow_allocate(struct capture_shadow *shadow);
void capture_shadow_free(struct capture_shadow *shadow);

/* Records the range as @mapped_write, changed or not. */
void capture_shadow_record(struct tracer_thread *thread, const struct capture_shadow *shadow,
                           size_t start, size_t end);
/*
 * Records what the trace lacks of the range, and tells whether there was any. Without `remember`
 * the copy is left as it is.
 */
bool capture_shadow_sync(struct tracer_thread *thread, struct capture_shadow *shadow, size_t start,
                         size_t end, bool remember);
/* For a range that GL itself changes. */
void capture_shadow_forget(struct capture_shadow *shadow, size_t start, size_t end);

#endif
