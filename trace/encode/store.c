#include "encode/store.h"

#include <errno.h>
#include <stdlib.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "encode/window.h"
#include "format/columns.h"

#define CHUNK_SIZE (256U << 10)
#define BUCKETS (1U << 15)
#define WAYS 4
/* A reader inflates a whole chunk for one piece, so small pieces are reused only while its cache
 * is likely to hold them. */
#define SMALL_PIECE_REACH (32U << 20)
/* After a chunk that deflate barely shrank, this many are stored without trying. */
#define CHUNKS_BETWEEN_TRIES 15
#define CHUNKS_BETWEEN_FILTER_TRIALS 2
/* Data that only the full deflate shrinks this well, as a level's may, is worth a stall. */
#define RATIO_WORTH_WAITING_FOR 24U
#define RATIO_WORTH_THE_LEAST_EFFORT 2U
#define CHUNKS_BETWEEN_FULL_TRIALS 63
/* The full effort takes some 10 ns a byte. */
#define NS_A_BYTE_OF_ALLOWANCE 25U
#define LARGEST_ALLOWANCE (6 << 20)
/* Other bytes draw on it too, so that a stream far too fast for the full effort gets none of it. */
#define QUICK_BYTES_A_FULL_BYTE 4U
/* A smaller piece is kept whole, so that its repeats take one extent each. */
#define SMALLEST_PIECE_TO_SEARCH 2048U
/* After this many bytes without a match, only some pieces are searched until there is one. */
#define SEARCH_PATIENCE (4U << 20)
#define PIECES_A_LATE_SEARCH 8U
/* To look a small piece up costs a cache miss, which is more than to deflate it quickly. After this
 * many in vain, a store in a hurry looks up only some until it finds one. */
#define LOOKUP_PATIENCE 2048U
#define PIECES_A_LATE_LOOKUP 16U

struct known_piece {
    XXH128_hash_t hash;
    uint64_t address;
};

struct store_bucket {
    struct known_piece pieces[WAYS]; /* the latest used comes first */
};

void store_init(struct store *store, struct output *output, uint64_t written)
{
    *store = (struct store){.output = output,
                            .written = written,
                            .buckets = calloc(BUCKETS, sizeof *store->buckets),
                            .window = calloc(1, sizeof *store->window)};
    if (store->buckets && store->window)
        store->window->start = store->window->end = written;
    else
        output->error = ENOMEM;
}

void store_release(struct store *store)
{
    free(store->buckets);
    free(store->window);
    bytes_release(&store->open);
    bytes_release(&store->filtered);
}

void store_limit_effort(struct store *store, enum store_effort effort, uint64_t now_ns)
{
    store->allowance += (int64_t)((now_ns - store->allowance_ns) / NS_A_BYTE_OF_ALLOWANCE);
    store->allowance_ns = now_ns;
    if (store->allowance > LARGEST_ALLOWANCE)
        store->allowance = LARGEST_ALLOWANCE;
    store->is_outpaced = store->allowance < CHUNK_SIZE;
    store->effort = effort == STORE_EFFORT_FULL && store->is_outpaced ? STORE_EFFORT_QUICK : effort;
}

/* Data of one kind comes in runs, so a trial's verdict is kept a while. */
static void choose_filter(struct store *store)
{
    const uint8_t *plain = store->open.data;
    size_t size = store->open.size;
    bool quick = store->effort != STORE_EFFORT_FULL;
    bool trial = store->chunks_to_next_filter_trial-- == 0;
    if (trial)
        store->chunks_to_next_filter_trial =
            quick ? CHUNKS_BETWEEN_FULL_TRIALS : CHUNKS_BETWEEN_FILTER_TRIALS;
    if (!trial && (quick || !store->filter.row_size))
        return;
    struct bulk_filter filter = bulk_filter_choose(plain, size);
    if (trial) {
        size_t part = size / (store->is_noise ? 16 : 4);
        const uint8_t *sample = plain + size - part;
        bulk_filter_apply(filter, sample, part, store->filtered.data);
        if (output_try_deflate(store->output, store->filtered.data, part) >=
            output_try_deflate(store->output, sample, part))
            filter = (struct bulk_filter){0};
    }
    store->filter = filter;
}

/* Returns the body to deflate. */
static const uint8_t *filter_if_better(struct store *store, struct chunk_header *header)
{
    if (store->open.size < BULK_FILTER_LEAST_SIZE ||
        !bytes_reserve(&store->filtered, store->open.size))
        return store->open.data;
    choose_filter(store);
    if (!store->filter.row_size)
        return store->open.data;
    header->filter = store->filter;
    bulk_filter_apply(store->filter, store->open.data, store->open.size, store->filtered.data);
    return store->filtered.data;
}

static enum packing choose_packing(const struct store *store)
{
    /* The full deflate is slowest on noise, and the quick one tells as well when that has ended. */
    if (store->is_noise)
        return store->chunks_to_store_plain ? PACKING_NONE : PACKING_QUICK;
    if (store->effort != STORE_EFFORT_FULL && !store->chunks_to_full_trial)
        return PACKING_FULL;
    if (store->chunks_to_store_plain)
        return PACKING_NONE;
    return store->effort == STORE_EFFORT_FULL ? PACKING_FULL : PACKING_QUICK;
}

static void learn_from(struct store *store, const struct chunk_header *header, enum packing packing)
{
    uint32_t size = header->size, stored_size = header->stored_size;
    if (store->chunks_to_full_trial && --store->chunks_to_full_trial == 0)
        store->chunks_to_next_filter_trial = 0;
    if (store->chunks_to_store_plain)
        store->chunks_to_store_plain--;
    bool is_full = store->effort == STORE_EFFORT_FULL && packing == PACKING_FULL;
    int64_t drawn = is_full ? size : size / QUICK_BYTES_A_FULL_BYTE;
    store->allowance = store->allowance > drawn ? store->allowance - drawn : 0;
    if (packing == PACKING_NONE)
        return;
    uint32_t ratio = size / (stored_size + 1);
    if (packing == PACKING_QUICK) {
        store->quick_ratio = ratio;
    } else if (ratio >= RATIO_WORTH_WAITING_FOR && ratio / 2 > store->quick_ratio) {
        store->chunks_to_store_plain = 0;
        /* Now and then the quick one is tried again. */
        store->chunks_to_full_trial =
            store->written / CHUNK_SIZE % CHUNKS_BETWEEN_FULL_TRIALS ? 0 : 1;
    } else {
        store->chunks_to_full_trial = CHUNKS_BETWEEN_FULL_TRIALS;
    }
    store->is_noise = size == CHUNK_SIZE && stored_size > size - size / 6 &&
                      store->last_match_at <= store->written;
    bool poor = store->effort == STORE_EFFORT_LEAST ? ratio < RATIO_WORTH_THE_LEAST_EFFORT
                                                    : store->is_noise;
    if (poor && size == CHUNK_SIZE)
        store->chunks_to_store_plain = CHUNKS_BETWEEN_TRIES;
}

void store_flush(struct store *store)
{
    size_t size = store->open.size;
    if (store->open.failed && !store->output->error)
        store->output->error = ENOMEM;
    if (!size || store->output->error)
        return;
    enum packing packing = choose_packing(store);
    struct chunk_header header = {
        .type = CHUNK_BULK, .first = store->written, .end = store->written + size};
    const uint8_t *body =
        packing == PACKING_NONE ? store->open.data : filter_if_better(store, &header);
    output_packed_chunk(store->output, FILE_TRACE, &header, body, size, packing);
    learn_from(store, &header, packing);
    store->written += size;
    store->open.size = 0;
}

static uint64_t store_end(const struct store *store)
{
    return store->written + store->open.size;
}

static void append(struct store *store, const uint8_t *data, size_t size)
{
    while (size && !store->output->error) {
        size_t part = CHUNK_SIZE - store->open.size < size ? CHUNK_SIZE - store->open.size : size;
        if (store->is_outpaced)
            window_skip(store->window, part);
        else
            window_add(store->window, data, part);
        bytes_append(&store->open, data, part);
        data += part;
        size -= part;
        if (store->open.size == CHUNK_SIZE)
            store_flush(store);
    }
}

static bool is_worth_searching(const struct store *store, size_t size, XXH128_hash_t hash)
{
    return size >= SMALLEST_PIECE_TO_SEARCH && store->effort == STORE_EFFORT_FULL &&
           !store->chunks_to_store_plain &&
           (store_end(store) - store->last_match_at < SEARCH_PATIENCE ||
            hash.high64 % PIECES_A_LATE_SEARCH == 0);
}

static bool is_worth_looking_up(const struct store *store, size_t size, XXH128_hash_t hash)
{
    return size >= SMALLEST_PIECE_TO_SEARCH || store->effort == STORE_EFFORT_FULL ||
           store->lookups_in_vain < LOOKUP_PATIENCE || hash.high64 % PIECES_A_LATE_LOOKUP == 0;
}

/* Returns whether all of it was new, and so lies together. */
static bool add_unknown(struct store *store, const uint8_t *data, size_t size, bool search,
                        struct extent_list *list)
{
    bool together = true;
    while (size) {
        struct window_match match =
            search ? window_find(store->window, data, size) : (struct window_match){.offset = size};
        if (match.offset)
            extent_list_add(list, (struct extent){store_end(store), match.offset});
        append(store, data, match.offset);
        if (match.size) {
            extent_list_add(list, (struct extent){match.address, match.size});
            store->last_match_at = store_end(store);
            together = false;
        }
        data += match.offset + match.size;
        size -= match.offset + match.size;
    }
    return together;
}

static void add_piece(struct store *store, const uint8_t *data, size_t size,
                      struct extent_list *list)
{
    struct known_piece piece = {XXH3_128bits(data, size), store_end(store)};
    if (!is_worth_looking_up(store, size, piece.hash)) {
        add_unknown(store, data, size, false, list);
        return;
    }
    store->lookups_in_vain += size < SMALLEST_PIECE_TO_SEARCH;
    struct known_piece *pieces = store->buckets[piece.hash.low64 % BUCKETS].pieces;
    unsigned way = 0;
    while (way < WAYS - 1 && !XXH128_isEqual(pieces[way].hash, piece.hash))
        way++;
    if (XXH128_isEqual(pieces[way].hash, piece.hash) &&
        (size == STORE_PART_SIZE || piece.address - pieces[way].address < SMALL_PIECE_REACH)) {
        piece.address = pieces[way].address;
        if (size < SMALLEST_PIECE_TO_SEARCH)
            store->lookups_in_vain = 0;
        extent_list_add(list, (struct extent){piece.address, size});
    } else if (!add_unknown(store, data, size, is_worth_searching(store, size, piece.hash), list)) {
        return;
    }
    memmove(pieces + 1, pieces, way * sizeof *pieces);
    pieces[0] = piece;
}

void store_add(struct store *store, const void *data, size_t size, struct extent_list *list)
{
    for (size_t done = 0; done < size && !store->output->error; done += STORE_PART_SIZE)
        add_piece(store, (const uint8_t *)data + done,
                  size - done < STORE_PART_SIZE ? size - done : STORE_PART_SIZE, list);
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
