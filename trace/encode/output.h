/* Appends chunks to the two files. After the first failure it writes nothing more. */
#ifndef TRACE_ENCODE_OUTPUT_H
#define TRACE_ENCODE_OUTPUT_H

#include "encode/quick_deflate.h"
#include "format/container.h"

enum file_role {
    FILE_TRACE,
    FILE_TIME,
    FILE_COUNT
};

struct output {
    uint32_t version; /* of the format */
    int descriptor[FILE_COUNT];
    uint64_t inode[FILE_COUNT];
    uint64_t size[FILE_COUNT];
    int error;    /* an errno */
    bool hurried; /* deflate long columns quickly, and less well */
    struct bytes joined;
    struct bytes packed;
    struct libdeflate_compressor *deflater;
    struct libdeflate_compressor *storer;
    struct quick_deflate quick;
};

/* The descriptors stay the caller's. Writing goes on from the given sizes. */
void output_init(struct output *output, uint32_t version, const int descriptors[FILE_COUNT],
                 const uint64_t sizes[FILE_COUNT]);
void output_release(struct output *output);

void output_file_headers(struct output *output, const uint8_t uuid[16], uint64_t run_id);
/* Leaves the error in the trace's header, which needs no more room on the disk. */
void output_mark_failure(struct output *output);

enum packing {
    PACKING_NONE,
    PACKING_QUICK,
    PACKING_FULL
};

/* The size that deflate makes of the data. */
size_t output_try_deflate(struct output *output, const void *data, size_t size);

/* These fill in the header's sizes and checksums. */
void output_packed_chunk(struct output *output, enum file_role file, struct chunk_header *header,
                         const void *body, size_t size, enum packing packing);
void output_chunk(struct output *output, enum file_role file, struct chunk_header *header,
                  const void *body, size_t size, bool deflate);
/* Empties the columns. */
void output_columns(struct output *output, enum file_role file, struct chunk_header *header,
                    struct bytes *columns, size_t count);

#endif
