/*
 * A copy of what a replay holds of a mapping, so that only changes are recorded. Offsets are from
 * the mapping's start, and ranges must lie inside it. No record may be open.
 */
#ifndef WRAPPERS_CAPTURE_CHANGES_H
#define WRAPPERS_CAPTURE_CHANGES_H

#include "capture/written_pages.h"
#include "thread.h"

struct capture_changes {
    const char *address;
    size_t length;
    bool may_be_uncached;

    /* These are made at first need. The copy's pages are touched as they are used. */
    char *copy;
    uint64_t *known; /* a bit for each block that the copy has */
    /* For a large mapping: a bit for each word of `known` whose blocks nobody has stored to. */
    uint64_t *clean;
    struct page_run followed;
};

enum capture_pass {
    /* Records the blocks that the copy lacks or that differ from it, and copies them. */
    CAPTURE_RECORD,
    /* The same, and the copy is left as it is: for the end of a mapping. */
    CAPTURE_RECORD_LAST,
    /* The same, but blocks that the copy lacks are only copied: the GPU is to overwrite them all.
     */
    CAPTURE_RECORD_KNOWN,
    /* Records nothing, and drops the blocks that differ: the GPU may have written them. */
    CAPTURE_DROP
};

/* Tells whether any block was recorded or dropped. */
bool capture_changes_pass(struct tracer_thread *thread, struct capture_changes *changes,
                          size_t start, size_t end, enum capture_pass pass);
/* For a range whose contents become undefined. */
void capture_changes_forget(struct capture_changes *changes, size_t start, size_t end);
void capture_changes_free(struct capture_changes *changes);

/* Records the range as @mapped_write, changed or not. A source of NULL is the mapping itself. */
void capture_changes_record(struct tracer_thread *thread, const struct capture_changes *changes,
                            const char *source, size_t start, size_t end);
void capture_changes_read(const struct capture_changes *changes, void *data, size_t start,
                          size_t end);

#endif
