/* The header and the chunks that both files are made of. docs/format.md describes them. */
#ifndef TRACE_FORMAT_CONTAINER_H
#define TRACE_FORMAT_CONTAINER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "format/bulk_filter.h"

#define FORMAT_VERSION 2
#define TRACE_MAGIC "GLXTRACE"
#define TIME_MAGIC "GLXTIMES"
#define TIME_SUFFIX ".time"
#define SPOOL_SUFFIX ".spool"

/* For a chunk both stored and inflated. */
#define CHUNK_MAX_SIZE (32U << 20)

struct file_header {
    char magic[8];
    uint32_t version;
    uint32_t write_error; /* the errno that ended the writing, or 0 */
    uint8_t uuid[16];
    uint64_t run_id;
    uint32_t reserved;
    uint32_t crc;
};

#define FOURCC(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)

enum chunk_type {
    CHUNK_SCHEMA = FOURCC('S', 'C', 'H', 'M'),
    CHUNK_NOTES = FOURCC('N', 'O', 'T', 'E'),
    CHUNK_BULK = FOURCC('B', 'U', 'L', 'K'),
    CHUNK_CALLS = FOURCC('C', 'A', 'L', 'L'),
    CHUNK_CPU = FOURCC('C', 'P', 'U', 'T'),
    CHUNK_GPU = FOURCC('G', 'P', 'U', 'T'),
    CHUNK_FRAMES = FOURCC('F', 'R', 'A', 'M'),
    CHUNK_USAGE = FOURCC('U', 'S', 'E', 'D'),
    CHUNK_STACKS = FOURCC('S', 'T', 'A', 'K'),
    CHUNK_TOTALS = FOURCC('S', 'U', 'M', 'S'),
    CHUNK_END = FOURCC('D', 'O', 'N', 'E')
};

struct chunk_header {
    uint32_t type;
    uint32_t stored_size;
    uint32_t size;
    uint32_t stored_crc;
    /* The call numbers that the chunk covers; for bulk, the addresses. */
    uint64_t first;
    uint64_t end;
    union {
        struct {
            uint64_t first_frame;
            uint32_t swaps;
            uint32_t incomplete;
            uint32_t threads; /* in the trace so far */
        } __attribute__((packed, aligned(4))) calls;
        struct {
            uint32_t unit_ns;
            /* The tracer's fixed cost for a call, and the part of it between the clock readings. */
            uint32_t call_cost_ns;
            uint32_t inner_cost_ns;
            uint32_t has_waits;
        } cpu;
        struct {
            uint32_t measured;
            uint32_t lost;
        } gpu;
        struct {
            uint32_t rows;
        } frames;
        struct bulk_filter filter;
        struct {
            uint32_t recovered;
        } ending;
        uint32_t facts[7];
    };
    uint32_t crc;
};

_Static_assert(sizeof(struct file_header) == 48, "the file header has no padding");
_Static_assert(sizeof(struct chunk_header) == 64, "the chunk header has no padding");

/* For any struct whose last four bytes are the CRC-32 of the rest. */
void container_seal(void *block, size_t size);
bool container_is_sealed(const void *block, size_t size);

/* False on an error or a short file. */
bool container_read(int descriptor, void *data, size_t size, uint64_t offset);

#endif
