/* Reading one chunk of an index. */
#include <inttypes.h>
#include <libdeflate.h>

#include "read/index.h"

/* Deflate cannot do better, so a larger claim is refused before memory is spent on it. */
#define BEST_DEFLATE_RATIO 1040U

bool index_damage(struct index *index, const struct chunk *chunk, const char *what)
{
    if (index->damage.message[0])
        return false;
    if (chunk->descriptor == index->overlays[chunk->file])
        return trace_fail(&index->damage, "%s" SPOOL_SUFFIX " is damaged: %s", index->path, what);
    return trace_fail(&index->damage, "%s%s is damaged at offset %" PRIu64 ": %s", index->path,
                      chunk->file == FILE_TIME ? TIME_SUFFIX : "", chunk->offset, what);
}

bool index_check(struct index *index, const struct chunk *chunk)
{
    index->stored.size = 0;
    void *stored = bytes_extend(&index->stored, chunk->header.stored_size);
    if (!stored || !container_read(chunk->descriptor, stored, index->stored.size,
                                   chunk->offset + sizeof chunk->header))
        return index_damage(index, chunk, "a chunk cannot be read");
    return libdeflate_crc32(0, stored, index->stored.size) == chunk->header.stored_crc ||
           index_damage(index, chunk, "a chunk fails its checksum");
}

bool index_inflate(struct index *index, const struct chunk *chunk, struct bytes *body)
{
    body->size = 0;
    if (!index_check(index, chunk))
        return false;
    if (chunk->header.size / BEST_DEFLATE_RATIO <= chunk->header.stored_size &&
        bytes_extend(body, chunk->header.size) &&
        libdeflate_zlib_decompress(index->inflater, index->stored.data, index->stored.size,
                                   body->data, body->size, NULL) == LIBDEFLATE_SUCCESS)
        return true;
    body->size = 0;
    return index_damage(index, chunk, "a chunk cannot be inflated");
}

size_t index_search(const struct index *index, enum chunk_list list, uint64_t key)
{
    size_t low = 0, high;
    const struct chunk *chunks = index_list(index, list, &high);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (chunks[middle].end_so_far > key)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
