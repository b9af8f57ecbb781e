#include "encode/predictor.h"

#include <stdlib.h>

#define RECORDS_A_RESERVATION 256U
#define FIRST_CAPACITY 1024U
/* How many records may be left out of a frame, or put in, with the rest still found. */
#define LOOK_AHEAD 16U
#define DRIFT_REACH 32U
#define DRIFT_SAMPLE 16U
#define DRIFT_MARGIN 2
#define LEAST_CHANGES_BETWEEN_CHECKS 4
#define MOST_CHANGES_BETWEEN_CHECKS 128

typedef uint8_t digest_vector __attribute__((vector_size(16), aligned(1), may_alias));

static void release_history(struct predictor_thread *thread)
{
    free(thread->history);
    free(thread->digests);
    *thread = (struct predictor_thread){0};
}

void predictor_restart(struct predictor *predictor)
{
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++) {
        struct predictor_thread *thread = &predictor->threads[lane];
        /* Or 256 lanes could each hold a chunk's worth. */
        if (thread->length < CALLS_MAX_RECORDS / 16)
            release_history(thread);
        *thread = (struct predictor_thread){
            .history = thread->history, .digests = thread->digests, .capacity = thread->capacity};
    }
    predictor->current = NULL;
    predictor->thread_count = 0;
    predictor->last_site = 0;
    predictor->arena.size = 0;
}

void predictor_release(struct predictor *predictor)
{
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++)
        release_history(&predictor->threads[lane]);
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

static bool grow_history(struct predictor_thread *thread)
{
    uint32_t capacity = thread->capacity ? 2 * thread->capacity : FIRST_CAPACITY;
    uint32_t *history = realloc(thread->history, capacity * sizeof *history);
    if (history)
        thread->history = history;
    uint8_t *digests = history ? realloc(thread->digests, capacity) : NULL;
    if (digests) {
        thread->digests = digests;
        thread->capacity = capacity;
    }
    return digests;
}

/* Pages that stay untouched cost nothing, so this allows for records of the largest size. */
static bool make_room(struct predictor *predictor, struct predictor_thread *thread)
{
    const size_t records = RECORDS_A_RESERVATION, words = records * TRACE_MAX_WORDS;
    struct bytes *columns = predictor->columns;
    if (!predictor->room && bytes_reserve(&columns[CALLS_OPERATIONS], records) &&
        bytes_reserve(&columns[CALLS_THREADS], records * (1 + VARINT_MAX_BYTES)) &&
        bytes_reserve(&columns[CALLS_MASKS], words / 8) &&
        bytes_reserve(&predictor->differences, words * sizeof(uint32_t)) &&
        bytes_reserve(&predictor->arena, records * sizeof(struct model) + words * sizeof(uint32_t)))
        predictor->room = records;
    return predictor->room && (thread->length < thread->capacity || grow_history(thread));
}

/* For each of the places from first on, how many of the digests there are as the latest. */
static void count_likeness(const uint8_t *first, const uint8_t *latest,
                           uint8_t likeness[2 * DRIFT_REACH])
{
    for (unsigned place = 0; place < 2 * DRIFT_REACH; place += sizeof(digest_vector)) {
        digest_vector alike = {0};
        /* A true comparison of vectors is -1. */
        for (unsigned i = 0; i < DRIFT_SAMPLE; i++)
            alike -= (digest_vector)(*(const digest_vector *)(first + place + i) == latest[i]);
        *(digest_vector *)(likeness + place) = alike;
    }
}

void predictor_check_drift(struct predictor_thread *thread)
{
    uint32_t farthest = thread->expected + DRIFT_REACH;
    if (thread->expected > DRIFT_REACH && farthest + DRIFT_SAMPLE <= thread->length) {
        const uint8_t *latest = thread->digests + thread->length - DRIFT_SAMPLE;
        uint8_t likeness[2 * DRIFT_REACH], most = 0;
        count_likeness(latest - farthest, latest, likeness);
        for (unsigned place = 0; place < sizeof likeness; place++)
            most = likeness[place] > most ? likeness[place] : most;
        if (most >= likeness[DRIFT_REACH] + DRIFT_MARGIN) {
            thread->expected =
                farthest -
                (uint32_t)((uint8_t *)memchr(likeness, most, sizeof likeness) - likeness);
            thread->changes_between_checks = 0;
        }
    }
    int32_t between = 2 * thread->changes_between_checks + LEAST_CHANGES_BETWEEN_CHECKS;
    if (between <= MOST_CHANGES_BETWEEN_CHECKS)
        thread->changes_between_checks = between;
    thread->changes_to_next_check = thread->changes_between_checks;
}

struct search {
    const struct predictor *predictor;
    const struct predictor_thread *thread;
    const struct trace_record *record;
};

static bool is_same_call(const struct search *search, uint32_t distance)
{
    return distance - 1 < search->thread->length &&
           model_is_of(predictor_model(search->predictor, search->thread, distance),
                       search->record);
}

static bool is_exact(const struct search *search, uint32_t distance)
{
    return is_same_call(search, distance) &&
           trace_words_equal(predictor_model(search->predictor, search->thread, distance)->words,
                             search->record->words, search->record->word_count);
}

/* The distance of the same call among those expected soon, or 0. */
static uint32_t look_ahead(const struct search *search)
{
    uint32_t expected = search->thread->expected;
    for (uint32_t skipped = 1; skipped <= LOOK_AHEAD && skipped < expected; skipped++)
        if (is_same_call(search, expected - skipped))
            return expected - skipped;
    return 0;
}

static bool is_in_last_frame(const struct predictor_thread *thread, uint32_t distance)
{
    return distance > thread->length - thread->last_swap;
}

/* Returns the distance of the model to use, or 0; and says what to expect after it. */
static uint32_t choose_model(const struct search *search, struct predictor_thread *thread,
                             uint32_t by_content, uint32_t by_head)
{
    uint32_t expected = thread->expected;
    bool in_step = is_same_call(search, expected);
    if (in_step &&
        (search->record->word_count < PREDICTOR_LONG_WORDS || is_exact(search, expected)))
        return expected;
    if (!in_step) {
        thread->changes_between_checks = 0;
        thread->changes_to_next_check = LEAST_CHANGES_BETWEEN_CHECKS;
    }
    if (search->record->word_count >= PREDICTOR_LONG_WORDS && is_exact(search, by_content)) {
        if (is_in_last_frame(thread, by_content) || !is_in_last_frame(thread, expected))
            thread->expected = by_content;
        return by_content;
    }
    if (in_step)
        return expected;
    uint32_t distance = look_ahead(search);
    if (distance)
        return thread->expected = distance;
    distance = is_same_call(search, by_head) ? by_head : 0;
    /* A call that the last frame lacked leaves its counterparts one further back. */
    if (expected && is_in_last_frame(thread, expected))
        thread->expected++;
    else if (distance)
        thread->expected = distance;
    return distance;
}

static unsigned put_thread(struct predictor *predictor, struct predictor_thread *thread,
                           uint32_t number)
{
    if (thread->alias)
        return predictor_put_thread(predictor, thread);
    thread->alias = ++predictor->thread_count;
    predictor_put_thread(predictor, thread);
    bytes_put_varint(&predictor->columns[CALLS_THREADS], number);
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

static unsigned put_head(struct predictor *predictor, const struct trace_record *record)
{
    struct bytes *column = &predictor->columns[CALLS_HEADS];
    bytes_put_varint(column, record->signature);
    bytes_put_varint(column, record->flags);
    bytes_put_varint(column, record->word_count);
    bytes_put_difference(column, record->site, predictor->last_site);
    predictor->last_site = record->site;
    return MODEL_NEW_HEAD;
}

static unsigned put_changes(struct predictor *predictor, const struct trace_record *record,
                            const uint32_t *from)
{
    uint32_t count = record->word_count;
    if (trace_words_equal(from, record->words, count))
        return 0;
    for (uint32_t done = 0; done < count; done += 8)
        predictor_put_changes(predictor, record->words + done, from + done,
                              count - done < 8 ? count - done : 8, true);
    return OPERATION_CHANGED;
}

void predictor_search(struct predictor *predictor, struct predictor_thread *thread,
                      const struct trace_record *record)
{
    static const uint32_t zeros[TRACE_MAX_WORDS];
    if (!make_room(predictor, thread)) {
        predictor->columns[CALLS_OPERATIONS].failed = true;
        return;
    }
    const unsigned shift = 32 - PREDICTOR_TABLE_BITS;
    uint32_t sum = trace_words_sum(record->words, record->word_count), place = thread->length;
    uint32_t *by_content = &predictor->by_content[predictor_hash(record, sum) >> shift];
    uint32_t lane = (uint32_t)(thread - predictor->threads);
    uint32_t *by_head =
        &predictor
             ->by_head[predictor_hash(record, (record->word_count << 8 | lane) << 12) >> shift];
    uint32_t distance = choose_model(&(struct search){predictor, thread, record}, thread,
                                     place - *by_content, place - *by_head);
    *by_head = place;
    if (record->word_count >= PREDICTOR_LONG_WORDS)
        *by_content = place;

    unsigned operation = put_thread(predictor, thread, record->thread);
    operation |= distance ? put_distance(predictor, thread, distance) : put_head(predictor, record);
    operation |= put_changes(
        predictor, record, distance ? predictor_model(predictor, thread, distance)->words : zeros);
    predictor_keep(predictor, thread, record, operation);

    if (record->flags & TRACE_RECORD_SWAP) {
        thread->expected = thread->length - thread->last_swap;
        thread->last_swap = thread->length;
    } else if (operation & OPERATION_CHANGED && --thread->changes_to_next_check < 0) {
        predictor_check_drift(thread);
    }
}
