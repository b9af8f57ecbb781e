#include "encode/store.h"

#include <errno.h>
#include <stdlib.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "format/columns.h"

#define CHUNK_SIZE (256U << 10)
#define BUCKETS (1U << 15)
#define WAYS 4
/* A reader inflates a whole chunk for one piece, so small pieces are reused only while its cache
 * is likely to hold them. */
#define SMALL_PIECE_REACH (32U << 20)
/* After a chunk that deflate barely shrank, this many are stored without trying. */
#define CHUNKS_BETWEEN_TRIES 15

struct known_piece {
    XXH128_hash_t hash;
    uint64_t address;
};

struct store_bucket {
    struct known_piece pieces[WAYS]; /* the latest used comes first */
};

void store_init(struct store *store, struct output *output, uint64_t written)
{
    *store = (struct store){
        .output = output, .written = written, .buckets = calloc(BUCKETS, sizeof *store->buckets)};
    if (!store->buckets)
        output->error = ENOMEM;
}

void store_release(struct store *store)
{
    free(store->buckets);
    bytes_release(&store->open);
}

void store_flush(struct store *store)
{
    size_t size = store->open.size;
    if (store->open.failed && !store->output->error)
        store->output->error = ENOMEM;
    if (!size)
        return;
    bool deflate = !store->hurried && !store->chunks_to_store_plain;
    struct chunk_header header = {
        .type = CHUNK_BULK, .first = store->written, .end = store->written + size};
    output_chunk(store->output, FILE_TRACE, &header, store->open.data, size, deflate);
    if (deflate && size == CHUNK_SIZE && header.stored_size > size - size / 8)
        store->chunks_to_store_plain = CHUNKS_BETWEEN_TRIES;
    else if (store->chunks_to_store_plain)
        store->chunks_to_store_plain--;
    store->written += size;
    store->open.size = 0;
}

static uint64_t store_end(const struct store *store)
{
    return store->written + store->open.size;
}

static void append(struct store *store, const uint8_t *data, size_t size)
{
    while (size) {
        size_t part = CHUNK_SIZE - store->open.size < size ? CHUNK_SIZE - store->open.size : size;
        bytes_append(&store->open, data, part);
        data += part;
        size -= part;
        if (store->open.size == CHUNK_SIZE)
            store_flush(store);
    }
}

static uint64_t add_piece(struct store *store, const uint8_t *data, size_t size)
{
    struct known_piece piece = {XXH3_128bits(data, size), store_end(store)};
    struct known_piece *pieces = store->buckets[piece.hash.low64 % BUCKETS].pieces;
    unsigned way = 0;
    while (way < WAYS - 1 && !XXH128_isEqual(pieces[way].hash, piece.hash))
        way++;
    if (XXH128_isEqual(pieces[way].hash, piece.hash) &&
        (size == STORE_PART_SIZE || piece.address - pieces[way].address < SMALL_PIECE_REACH))
        piece.address = pieces[way].address;
    else
        append(store, data, size);
    memmove(pieces + 1, pieces, way * sizeof *pieces);
    pieces[0] = piece;
    return piece.address;
}

void store_add(struct store *store, const void *data, size_t size, struct extent_list *list)
{
    if (store->output->error)
        return;
    for (size_t done = 0; done < size; done += STORE_PART_SIZE) {
        size_t part = size - done < STORE_PART_SIZE ? size - done : STORE_PART_SIZE;
        extent_list_add(
            list, (struct extent){add_piece(store, (const uint8_t *)data + done, part), part});
    }
}

void store_fold_list(struct store *store, struct extent_list *list)
{
    struct bytes encoded = {0};
    extent_list_encode(list, &(struct extent_ends){0}, &encoded);
    list->prefix = (struct extent){store_end(store), encoded.size};
    store->open.failed |= encoded.failed;
    append(store, encoded.data, encoded.size);
    bytes_release(&encoded);
}
