/* Where the chunks of a trace, its sidecar and a dead process's spool are, and what state they are
 * in. */
#ifndef TRACE_READ_INDEX_H
#define TRACE_READ_INDEX_H

#include <limits.h>

#include "encode/output.h"
#include "trace/reader.h"

#define INDEX_MAX_WARNINGS 8

struct chunk {
    struct chunk_header header;
    uint64_t offset; /* of the header */
    int descriptor;
    enum file_role file;
    /* The highest end up to this chunk and the lowest first from it on, within its list. */
    uint64_t end_so_far;
    uint64_t first_from_here;
};

enum chunk_list {
    LIST_SCHEMA,
    LIST_NOTES,
    LIST_BULK,
    LIST_CALLS,
    LIST_CPU,
    LIST_GPU,
    LIST_FRAMES,
    LIST_USAGE,
    LIST_STACKS,
    LIST_TOTALS, /* the last one holds */
    LIST_UNKNOWN,
    LIST_COUNT
};

struct index {
    char path[PATH_MAX];
    struct file_header header;
    int descriptors[FILE_COUNT];
    int overlays[FILE_COUNT]; /* in memory: the chunks that a spool gave */
    uint64_t file_size[FILE_COUNT];
    bool ended[FILE_COUNT];
    enum trace_ending ending;
    struct bytes lists[LIST_COUNT];
    struct trace_error warnings[INDEX_MAX_WARNINGS];
    size_t warning_count;
    struct trace_error damage; /* the first; empty if none */
    struct libdeflate_decompressor *inflater;
    struct bytes stored;
};

/* Returns the descriptor, or -1 if path is not a trace that this version reads. */
int index_open_trace(const char *path, struct file_header *header, struct trace_error *error);
/* Release it whatever the result. */
bool index_build(struct index *index, const char *path, struct trace_error *error);
void index_release(struct index *index);

static inline struct chunk *index_list(const struct index *index, enum chunk_list list,
                                       size_t *count)
{
    *count = index->lists[list].size / sizeof(struct chunk);
    return (struct chunk *)index->lists[list].data;
}

/* The place of the list's first chunk whose end is above that. */
size_t index_search(const struct index *index, enum chunk_list list, uint64_t key);

/* Each returns false on damage, which it notes. */
bool index_check(struct index *index, const struct chunk *chunk);
bool index_inflate(struct index *index, const struct chunk *chunk, struct bytes *body);
bool index_damage(struct index *index, const struct chunk *chunk, const char *what);

__attribute__((format(printf, 2, 3))) void index_warn(struct index *index, const char *format, ...);

#endif
