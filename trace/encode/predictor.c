#include "encode/predictor.h"

/* Rough costs in bytes, to choose among models. */
#define COST_OF_NEW_DISTANCE 3U
#define COST_OF_MASK 1U
#define COST_UNUSABLE UINT32_MAX

struct search {
    struct predictor *predictor;
    struct predictor_thread *thread;
    const struct trace_record *record;
    uint64_t shape;
    uint32_t distance; /* of the best model so far, or 0 */
    uint32_t cost;
};

void predictor_restart(struct predictor *predictor)
{
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++) {
        struct predictor_thread *thread = &predictor->threads[lane];
        /* Only the busiest thread keeps its memory, or 256 lanes could each hold a chunk's worth.
         */
        if (thread != predictor->current)
            bytes_release(&thread->history);
        thread->history.size = 0;
        *thread = (struct predictor_thread){.history = thread->history};
    }
    predictor->current = NULL;
    predictor->thread_count = 0;
    predictor->last_site = 0;
    predictor->arena.size = 0;
    memset(predictor->by_content, 0, sizeof predictor->by_content);
    memset(predictor->by_head, 0, sizeof predictor->by_head);
}

void predictor_release(struct predictor *predictor)
{
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++)
        bytes_release(&predictor->threads[lane].history);
    columns_release(predictor->columns, CALLS_COLUMN_COUNT);
    bytes_release(&predictor->arena);
}

static uint32_t folded_difference(uint32_t word, uint32_t from)
{
    uint32_t difference = word - from;
    return difference << 1 ^ (0 - (difference >> 31));
}

static uint32_t cost_of_changes(const struct model *model, const struct trace_record *record)
{
    uint32_t i = 0;
    trace_quad costs = {0};
    for (; i + TRACE_QUAD_WORDS <= record->word_count; i += TRACE_QUAD_WORDS) {
        trace_quad folded = TRACE_QUAD_AT(record->words + i) - TRACE_QUAD_AT(model->words + i);
        folded = folded << 1 ^ (0 - (folded >> 31));
        /* A true comparison of vectors is -1. */
        costs += 4 + (trace_quad)((folded == 0) + (folded >> 8 == 0) + (folded >> 16 == 0) +
                                  (folded >> 24 == 0));
    }
    uint32_t cost = costs[0] + costs[1] + costs[2] + costs[3];
    for (; i < record->word_count; i++) {
        uint32_t difference = folded_difference(record->words[i], model->words[i]);
        cost += (uint32_t)(difference != 0) + (difference >> 8 != 0) + (difference >> 16 != 0) +
                (difference >> 24 != 0);
    }
    return cost ? cost + COST_OF_MASK : 0;
}

static void consider(struct search *search, uint32_t distance, uint32_t cost)
{
    if (!distance || distance == search->distance || cost >= search->cost)
        return;
    const struct model *model = predictor_model(search->predictor, search->thread, distance);
    if (model->shape != search->shape || model->site != search->record->site)
        return;
    cost += cost_of_changes(model, search->record);
    if (cost < search->cost) {
        search->cost = cost;
        search->distance = distance;
    }
}

static void consider_entry(struct search *search, uint32_t entry, uint32_t cost)
{
    if (!entry)
        return;
    const struct model *model = (const struct model *)(search->predictor->arena.data + entry - 1);
    if (model->shape == search->shape)
        consider(search, predictor_history_length(search->thread) - model->last_use, cost);
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return ((hash << 5 | hash >> 59) ^ value) * 0x9e3779b97f4a7c15U;
}

static uint8_t encode_thread(struct predictor *predictor, struct predictor_thread *thread,
                             uint32_t number)
{
    if (thread == predictor->current)
        return 0;
    predictor->current = thread;
    struct bytes *column = &predictor->columns[CALLS_THREADS];
    if (thread->alias) {
        bytes_put(column, (uint8_t)(thread->alias - 1));
    } else {
        bytes_put(column, (uint8_t)predictor->thread_count);
        bytes_put_varint(column, number);
        thread->alias = ++predictor->thread_count;
    }
    return OPERATION_SWITCH_THREAD;
}

void predictor_add_repeats(struct predictor *predictor, unsigned lane, uint32_t count)
{
    struct predictor_thread *thread = &predictor->threads[lane];
    thread->history.size += count * sizeof(uint32_t);
    uint8_t *operations = bytes_extend(&predictor->columns[CALLS_OPERATIONS], count);
    if (!operations)
        return;
    operations[0] = MODEL_SAME_DISTANCE | encode_thread(predictor, thread, 0);
    if (count > 1)
        memset(operations + 1, MODEL_SAME_DISTANCE, count - 1);
}

static uint8_t encode_distance(struct predictor *predictor, struct predictor_thread *thread,
                               uint32_t distance)
{
    if (distance == thread->distance[0])
        return MODEL_SAME_DISTANCE;
    bool known = distance == thread->distance[1];
    thread->distance[1] = thread->distance[0];
    thread->distance[0] = distance;
    if (known)
        return MODEL_OTHER_DISTANCE;
    bytes_put_varint(&predictor->columns[CALLS_DISTANCES], distance);
    return MODEL_NEW_DISTANCE;
}

static uint8_t encode_head(struct predictor *predictor, const struct trace_record *record)
{
    struct bytes *column = &predictor->columns[CALLS_HEADS];
    bytes_put_varint(column, record->signature);
    bytes_put_varint(column, record->flags);
    bytes_put_varint(column, record->word_count);
    bytes_put_difference(column, record->site, predictor->last_site);
    predictor->last_site = record->site;
    return MODEL_NEW_HEAD;
}

static void encode_changes(struct predictor *predictor, const uint32_t *from,
                           const struct trace_record *record)
{
    struct bytes *planes = &predictor->columns[CALLS_PLANES];
    uint32_t count = record->word_count;
    if (!count)
        return;
    uint8_t *masks = bytes_extend(&predictor->columns[CALLS_MASKS], (count + 7) / 8);
    uint8_t *out[4];
    for (int plane = 0; plane < 4; plane++) {
        if (!masks || !bytes_reserve(&planes[plane], count))
            return;
        out[plane] = planes[plane].data + planes[plane].size;
    }
    const uint32_t *words = record->words;
    size_t changed = 0;
    for (uint32_t first = 0; first < count; first += 8) {
        unsigned mask = 0;
        for (uint32_t i = first + 8 < count ? first + 8 : count; i-- > first;)
            mask = mask << 1 | (words[i] != from[i]);
        *masks++ = (uint8_t)mask;
        for (; mask; mask &= mask - 1, changed++) {
            uint32_t i = first + (uint32_t)__builtin_ctz(mask);
            uint32_t difference = folded_difference(words[i], from[i]);
            out[0][changed] = (uint8_t)difference;
            out[1][changed] = (uint8_t)(difference >> 8);
            out[2][changed] = (uint8_t)(difference >> 16);
            out[3][changed] = (uint8_t)(difference >> 24);
        }
    }
    for (int plane = 0; plane < 4; plane++)
        planes[plane].size += changed;
}

/* The arena has room. */
static struct model *add_model(const struct search *search)
{
    const struct trace_record *record = search->record;
    size_t size = record->word_count * sizeof(uint32_t);
    struct model *model = bytes_extend(&search->predictor->arena, sizeof *model + size);
    model->site = record->site;
    model->shape = search->shape;
    if (size)
        memcpy(model->words, record->words, size);
    return model;
}

/* The two recent distances were not exact: looks further, and encodes what differs. */
static struct model *encode_novelty(struct search *search, uint8_t *operation)
{
    static const uint32_t zeros[TRACE_MAX_WORDS];
    struct predictor *predictor = search->predictor;
    const struct trace_record *record = search->record;

    uint64_t hash = mix(mix(0, search->shape), record->site);
    uint32_t *by_head = &predictor->by_head[hash >> (64 - PREDICTOR_TABLE_BITS)];
    for (uint32_t i = 0; i < record->word_count; i++)
        hash = (hash << 7 | hash >> 57) + (uint64_t)record->words[i] * 0x9e3779b1U;
    uint32_t *by_content = &predictor->by_content[mix(hash, 0) >> (64 - PREDICTOR_TABLE_BITS)];
    consider(search, search->thread->frame_length, 1);
    consider_entry(search, *by_content, COST_OF_NEW_DISTANCE - 1);
    consider_entry(search, *by_head, COST_OF_NEW_DISTANCE);

    struct model *model = NULL;
    if (search->distance) {
        *operation |= encode_distance(predictor, search->thread, search->distance);
        model = predictor_model(predictor, search->thread, search->distance);
    } else {
        *operation |= encode_head(predictor, record);
    }
    if (!model || !model_equals(model, search->shape, record)) {
        *operation |= OPERATION_CHANGED;
        encode_changes(predictor, model ? model->words : zeros, record);
        model = add_model(search);
    }
    *by_content = *by_head = (uint32_t)((uint8_t *)model - predictor->arena.data) + 1;
    return model;
}

void predictor_search(struct predictor *predictor, unsigned lane, const struct trace_record *record)
{
    if (!bytes_reserve(&predictor->arena,
                       sizeof(struct model) + TRACE_MAX_WORDS * sizeof(uint32_t)))
        predictor->columns[CALLS_OPERATIONS].failed = true;
    if (predictor->columns[CALLS_OPERATIONS].failed) {
        bytes_put(&predictor->columns[CALLS_OPERATIONS], 0);
        return;
    }
    struct predictor_thread *thread = &predictor->threads[lane];
    uint8_t operation = encode_thread(predictor, thread, record->thread);
    struct search search = {predictor, thread,       record, predictor_shape(lane, record),
                            0,         COST_UNUSABLE};
    consider(&search, thread->distance[0], 0);
    consider(&search, thread->distance[1], 0);

    struct model *model;
    if (search.cost == 0) {
        operation |= encode_distance(predictor, thread, search.distance);
        model = predictor_model(predictor, thread, search.distance);
    } else {
        model = encode_novelty(&search, &operation);
    }
    predictor_remember(predictor, thread, model, operation);

    if (record->flags & TRACE_RECORD_SWAP) {
        thread->frame_length = predictor_history_length(thread) - thread->last_swap;
        thread->last_swap += thread->frame_length;
    }
}
