#include "encode/predictor.h"

#include "trace/words.h"

/* A changed record of this many words is worth looking up by its content. */
#define LONG_WORDS 8U
/* How many records may be left out of a frame, with the next still found at once. */
#define LOOK_AHEAD 16U
#define COST_OF_NEW_DISTANCE 2U
#define PLACE_MASK (CALLS_MAX_RECORDS - 1)
#define INLINE static inline __attribute__((always_inline))

void predictor_restart(struct predictor *predictor)
{
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++) {
        struct predictor_thread *thread = &predictor->threads[lane];
        history_restart(&thread->history);
        *thread = (struct predictor_thread){.history = thread->history};
    }
    predictor->current = NULL;
    predictor->thread_count = 0;
    predictor->last_site = 0;
    predictor->arena.size = 0;
}

void predictor_release(struct predictor *predictor)
{
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++)
        history_release(&predictor->threads[lane].history);
    columns_release(predictor->columns, CALLS_COLUMN_COUNT);
    bytes_release(&predictor->arena);
    bytes_release(&predictor->differences);
}

static uint32_t fold(uint32_t difference)
{
    return difference << 1 ^ (0 - (difference >> 31));
}

/* Loops of a fixed length are the ones that compilers vectorise. */
static void part_into_plane(uint8_t *restrict plane, const uint32_t *restrict differences,
                            size_t count, unsigned shift)
{
    size_t done = 0;
    for (; done + 64 <= count; done += 64)
        for (size_t i = 0; i < 64; i++)
            plane[done + i] = (uint8_t)(fold(differences[done + i]) >> shift);
    for (; done < count; done++)
        plane[done] = (uint8_t)(fold(differences[done]) >> shift);
}

void predictor_finish(struct predictor *predictor)
{
    size_t count = predictor->differences.size / sizeof(uint32_t);
    for (unsigned plane = 0; plane < 4; plane++) {
        uint8_t *bytes = bytes_extend(&predictor->columns[CALLS_PLANES + plane], count);
        if (bytes)
            part_into_plane(bytes, (const uint32_t *)predictor->differences.data, count, 8 * plane);
    }
    predictor->differences.size = 0;
}

/* Pages that stay untouched cost nothing, so this allows for records of the largest size. */
static bool make_room(struct predictor *predictor)
{
    const size_t records = PREDICTOR_MAX_RUN, words = records * TRACE_MAX_WORDS;
    struct bytes *columns = predictor->columns;
    predictor->room = bytes_reserve(&columns[CALLS_OPERATIONS], records) &&
                              bytes_reserve(&columns[CALLS_MASKS], words / 8) &&
                              bytes_reserve(&predictor->differences, words * sizeof(uint32_t)) &&
                              bytes_reserve(&predictor->arena, records * sizeof(struct model) +
                                                                   words * sizeof(uint32_t))
                          ? records
                          : 0;
    return predictor->room;
}

INLINE bool is_same_head(struct record_head a, struct record_head b)
{
    return a.shape == b.shape && a.site == b.site;
}

INLINE uint32_t hash_of(struct record_head head, uint32_t sum)
{
    return (sum + (uint32_t)head.site) * 0x9e3779b1U;
}

INLINE uint32_t *entry_of(uint32_t *table, uint32_t hash)
{
    return &table[hash >> (32 - PREDICTOR_TABLE_BITS)];
}

INLINE uint32_t entry_for(uint32_t hash, uint32_t place)
{
    return (hash << PREDICTOR_TABLE_BITS & ~PLACE_MASK) | (place & PLACE_MASK);
}

/* The distance from that place to what the entry has for the hash, or 0. */
INLINE uint32_t entry_distance(uint32_t entry, uint32_t hash, uint32_t place)
{
    return (entry & ~PLACE_MASK) == entry_for(hash, 0) ? place - (entry & PLACE_MASK) : 0;
}

/* Where the masks and the differences go on. */
struct changes {
    uint8_t *masks;
    uint32_t *differences;
};

INLINE struct changes open_changes(const struct predictor *predictor)
{
    const struct bytes *masks = &predictor->columns[CALLS_MASKS], *words = &predictor->differences;
    return (struct changes){masks->data + masks->size, (uint32_t *)(words->data + words->size)};
}

INLINE void close_changes(struct predictor *predictor, struct changes changes)
{
    struct bytes *masks = &predictor->columns[CALLS_MASKS], *words = &predictor->differences;
    masks->size = (size_t)(changes.masks - masks->data);
    words->size = (size_t)((uint8_t *)changes.differences - words->data);
}

/* Returns whether there is one. */
INLINE unsigned put_difference(struct changes *changes, uint32_t word, uint32_t from)
{
    *changes->differences = word - from;
    changes->differences += word != from;
    return word != from;
}

static struct changes put_changes(struct changes changes, const uint32_t *words,
                                  const uint32_t *from, size_t count)
{
    for (; count >= 8; count -= 8, words += 8, from += 8) {
        unsigned mask = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            mask |= put_difference(&changes, words[i], from[i]) << i;
        *changes.masks++ = (uint8_t)mask;
    }
    unsigned mask = 0;
    for (size_t i = 0; i < count; i++)
        mask |= put_difference(&changes, words[i], from[i]) << i;
    if (count)
        *changes.masks++ = (uint8_t)mask;
    return changes;
}

static unsigned put_thread(struct predictor *predictor, struct predictor_thread *thread,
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

static unsigned put_distance(struct predictor *predictor, struct predictor_thread *thread,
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

static unsigned put_head(struct predictor *predictor, struct record_head head)
{
    struct bytes *column = &predictor->columns[CALLS_HEADS];
    bytes_put_varint(column, head_signature(head));
    bytes_put_varint(column, head_flags(head));
    bytes_put_varint(column, head_word_count(head));
    bytes_put_difference(column, head.site, predictor->last_site);
    predictor->last_site = head.site;
    return MODEL_NEW_HEAD;
}

/*
 * Takes records for as long as each is of the expected call, and returns how many. Which values
 * change from frame to frame cannot be foreseen, so a short record's path does not branch on them.
 */
__attribute__((noinline)) static size_t add_expected(struct predictor *predictor,
                                                     struct history *history,
                                                     const struct predictor_record *record,
                                                     size_t count, uint8_t *operations)
{
    uint8_t *arena = predictor->arena.data, *digests = history->digests + history->length;
    uint32_t *offsets = history->offsets + history->length;
    const uint32_t *models = offsets - history->expected;
    struct changes changes = open_changes(predictor);
    size_t end = predictor->arena.size, done = 0;
    int32_t changes_left = history->changes_to_next_check;
    for (; done < count && changes_left >= 0; done++, record++) {
        const struct model *model = (const struct model *)(arena + models[done]);
        struct model *kept = (struct model *)(arena + end);
        const uint32_t *words = record->words;
        if (!is_same_head(model->head, record->head))
            break;
        kept->head = record->head;
        size_t word_count = head_word_count(record->head);
        uint32_t hash, changed;
        if (word_count < LONG_WORDS) {
            uint32_t sum = 0, mask = 0;
            for (size_t i = 0; i < word_count; i++) {
                uint32_t word = kept->words[i] = words[i];
                mask |= put_difference(&changes, word, model->words[i]) << i;
                sum += word;
            }
            changed = mask != 0;
            *changes.masks = (uint8_t)mask;
            changes.masks += changed;
            hash = hash_of(record->head, sum);
        } else {
            hash = hash_of(record->head, trace_words_copy(kept->words, words, word_count));
            uint32_t *entry = entry_of(predictor->by_content, hash);
            uint32_t place = history->length + (uint32_t)done;
            __builtin_prefetch(entry);
            changed = !trace_words_equal(model->words, words, word_count);
            if (changed && entry_distance(*entry, hash, place))
                break;
            *entry = entry_for(hash, place);
            if (changed)
                changes = put_changes(changes, words, model->words, word_count);
        }
        offsets[done] = (uint32_t)end;
        end += sizeof *kept + word_count * sizeof(uint32_t);
        digests[done] = (uint8_t)(hash >> 24);
        operations[done] = (uint8_t)(changed * OPERATION_CHANGED);
        changes_left -= (int32_t)changed;
    }
    close_changes(predictor, changes);
    predictor->arena.size = end;
    history->length += (uint32_t)done;
    history->changes_to_next_check = changes_left;
    return done;
}

struct search {
    const uint8_t *arena;
    struct history *history;
    const struct predictor_record *record;
};

/* The record that far back, if there is one and it is of the same call. */
INLINE const struct model *same_call_at(struct search search, uint32_t distance)
{
    const struct history *history = search.history;
    if (distance - 1 >= history->length)
        return NULL;
    const struct model *model =
        (const struct model *)(search.arena + history->offsets[history->length - distance]);
    return is_same_head(model->head, search.record->head) ? model : NULL;
}

/* Returns the distance of the model to use, or 0; and sets what to expect after it. */
static uint32_t choose_in_step(struct search search, uint32_t by_content, uint32_t by_head)
{
    struct history *history = search.history;
    uint32_t expected = history->expected;
    bool in_step = same_call_at(search, expected);
    if (!in_step)
        history_lose_step(history);
    const struct model *twin = same_call_at(search, by_content);
    if (twin && trace_words_equal(twin->words, search.record->words, head_word_count(twin->head))) {
        if (history_reaches_last_frame(history, by_content) ||
            !history_reaches_last_frame(history, expected))
            history->expected = by_content;
        else
            history->expected += !in_step;
        return by_content;
    }
    if (in_step)
        return expected;
    for (uint32_t skipped = 1; skipped <= LOOK_AHEAD && skipped < expected; skipped++)
        if (same_call_at(search, expected - skipped))
            return history->expected = expected - skipped;
    uint32_t distance = same_call_at(search, by_head) ? by_head : 0;
    /* A call that the last frame lacked leaves the counterparts one further back. */
    if (history_reaches_last_frame(history, expected))
        history->expected++;
    else if (distance)
        history->expected = distance;
    return distance;
}

/* Roughly, in bytes. */
static uint32_t cost_of_model(struct search search, const struct predictor_thread *thread,
                              uint32_t distance)
{
    const struct model *model = same_call_at(search, distance);
    if (!model)
        return UINT32_MAX;
    uint32_t cost = 0;
    for (size_t i = 0; i < head_word_count(model->head); i++) {
        uint32_t difference = fold(search.record->words[i] - model->words[i]);
        cost += (uint32_t)(difference != 0) + (difference >> 8 != 0) + (difference >> 16 != 0) +
                (difference >> 24 != 0);
    }
    bool known = distance == thread->distance[0] || distance == thread->distance[1];
    return cost + (cost != 0) + (known ? 0 : COST_OF_NEW_DISTANCE);
}

/* Returns the distance of the cheapest of the likely models, or 0. */
static uint32_t choose_cheapest(struct search search, const struct predictor_thread *thread,
                                uint32_t by_content, uint32_t by_head)
{
    const uint32_t distances[] = {thread->distance[0], thread->distance[1],
                                  search.history->frame_length, by_content, by_head};
    uint32_t best = 0, least = UINT32_MAX;
    for (size_t i = 0; i < sizeof distances / sizeof *distances && least; i++) {
        uint32_t cost = cost_of_model(search, thread, distances[i]);
        if (cost < least) {
            least = cost;
            best = distances[i];
        }
    }
    return search.history->expected = best;
}

/* Returns its operation. */
static unsigned add_by_search(struct predictor *predictor, struct predictor_thread *thread,
                              const struct predictor_record *record)
{
    static const uint32_t zeros[TRACE_MAX_WORDS];
    struct history *history = &thread->history;
    struct search search = {predictor->arena.data, history, record};
    struct model *kept = (struct model *)(predictor->arena.data + predictor->arena.size);
    uint32_t word_count = head_word_count(record->head), place = history->length;
    kept->head = record->head;
    uint32_t hash = hash_of(record->head, trace_words_copy(kept->words, record->words, word_count));
    uint32_t head_hash =
        hash_of(record->head, (uint32_t)record->head.shape * 31 +
                                  (uint32_t)(thread - predictor->threads) * 0x1000193);
    uint32_t *by_content = entry_of(predictor->by_content, hash);
    uint32_t *by_head = entry_of(predictor->by_head, head_hash);
    uint32_t twin = entry_distance(*by_content, hash, place);
    uint32_t namesake = entry_distance(*by_head, head_hash, place);
    uint32_t distance = predictor->hurried
                            ? choose_in_step(search, word_count >= LONG_WORDS ? twin : 0, namesake)
                            : choose_cheapest(search, thread, twin, namesake);
    *by_head = entry_for(head_hash, place);
    *by_content = entry_for(hash, place);

    const struct model *model = same_call_at(search, distance);
    const uint32_t *from = model ? model->words : zeros;
    unsigned operation =
        model ? put_distance(predictor, thread, distance) : put_head(predictor, record->head);
    if (!trace_words_equal(from, record->words, word_count)) {
        operation |= OPERATION_CHANGED;
        close_changes(predictor,
                      put_changes(open_changes(predictor), record->words, from, word_count));
        history->changes_to_next_check -= predictor->hurried;
    }
    history->offsets[place] = (uint32_t)predictor->arena.size;
    history->digests[history->length++] = (uint8_t)(hash >> 24);
    predictor->arena.size += sizeof *kept + word_count * sizeof(uint32_t);
    return operation;
}

void predictor_add(struct predictor *predictor, unsigned lane, uint32_t thread_number,
                   const struct predictor_record *records, size_t count)
{
    struct predictor_thread *thread = &predictor->threads[lane];
    struct history *history = &thread->history;
    struct bytes *column = &predictor->columns[CALLS_OPERATIONS];
    if ((predictor->room < count && !make_room(predictor)) ||
        (history->capacity - history->length < count && !history_grow(history, (uint32_t)count))) {
        column->failed = true;
        return;
    }
    uint8_t *operations = column->data + column->size;
    column->size += count;
    predictor->room -= count;
    for (size_t done = 0; done < count;) {
        if (history->changes_to_next_check < 0)
            history_check_drift(history);
        size_t taken =
            history->expected && predictor->hurried
                ? add_expected(predictor, history, records + done, count - done, operations + done)
                : 0;
        if (taken)
            operations[done] |= (uint8_t)put_distance(predictor, thread, history->expected);
        done += taken;
        if (done < count && history->changes_to_next_check >= 0) {
            operations[done] = (uint8_t)add_by_search(predictor, thread, records + done);
            done++;
        }
    }
    operations[0] |= (uint8_t)put_thread(predictor, thread, thread_number);
    if (head_flags(records[count - 1].head) & TRACE_RECORD_SWAP)
        history_end_frame(history);
}
