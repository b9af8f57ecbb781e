#include "encode/history.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 1024U
/* A shorter history gives its memory back, or 256 threads could each hold a chunk's worth. */
#define LEAST_LENGTH_TO_KEEP 16384U
#define DRIFT_REACH 32U
#define DRIFT_SAMPLE 12U
#define DRIFT_MARGIN 2
#define LEAST_CHANGES_BETWEEN_CHECKS 6
#define MOST_CHANGES_BETWEEN_CHECKS 128

typedef int8_t digest_vector __attribute__((vector_size(16), aligned(1), may_alias));

enum {
    DRIFT_VECTORS = DRIFT_REACH / sizeof(digest_vector) * 2
};

bool history_grow(struct history *history, uint32_t more)
{
    size_t capacity = 2 * (size_t)history->capacity + more + FIRST_CAPACITY;
    uint32_t *offsets = realloc(history->offsets, capacity * sizeof *offsets);
    if (offsets)
        history->offsets = offsets;
    uint8_t *digests = offsets ? realloc(history->digests, capacity) : NULL;
    if (digests) {
        history->digests = digests;
        history->capacity = (uint32_t)capacity;
    }
    return digests;
}

void history_release(struct history *history)
{
    free(history->offsets);
    free(history->digests);
    *history = (struct history){0};
}

void history_restart(struct history *history)
{
    if (history->length < LEAST_LENGTH_TO_KEEP)
        history_release(history);
    *history = (struct history){
        .offsets = history->offsets, .digests = history->digests, .capacity = history->capacity};
}

void history_end_frame(struct history *history)
{
    history->expected = history->frame_length = history->length - history->frame_start;
    history->frame_start = history->length;
}

void history_lose_step(struct history *history)
{
    history->changes_to_next_check = history->changes_between_checks = LEAST_CHANGES_BETWEEN_CHECKS;
}

/* Of the places from first on, the one whose digests are most like the latest; or DRIFT_REACH,
 * unless one is clearly more so than that. */
static unsigned find_most_alike(const int8_t *first, const int8_t *latest)
{
    union {
        digest_vector vectors[DRIFT_VECTORS];
        int8_t places[2 * DRIFT_REACH];
    } alike = {0};
    /* A true comparison of vectors is -1. */
    for (unsigned i = 0; i < DRIFT_SAMPLE; i++)
#pragma GCC unroll 4
        for (unsigned v = 0; v < DRIFT_VECTORS; v++)
            alike.vectors[v] -= ((const digest_vector *)(first + i))[v] == latest[i];
    uint8_t most = 0;
    for (unsigned place = 0; place < sizeof alike; place++)
        most = (uint8_t)alike.places[place] > most ? (uint8_t)alike.places[place] : most;
    if (most < alike.places[DRIFT_REACH] + DRIFT_MARGIN)
        return DRIFT_REACH;
    return (unsigned)((int8_t *)memchr(alike.places, most, sizeof alike) - alike.places);
}

void history_check_drift(struct history *history)
{
    uint32_t expected = history->expected, farthest = expected + DRIFT_REACH;
    if (expected > DRIFT_REACH && farthest + DRIFT_SAMPLE <= history->length) {
        const int8_t *latest = (const int8_t *)history->digests + history->length - DRIFT_SAMPLE;
        history->expected = farthest - find_most_alike(latest - farthest, latest);
    }
    if (history->expected != expected || !history->changes_between_checks)
        history_lose_step(history);
    else if (history->changes_between_checks <= MOST_CHANGES_BETWEEN_CHECKS / 2)
        history->changes_between_checks *= 2;
    history->changes_to_next_check = history->changes_between_checks;
}
