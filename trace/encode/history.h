/* One thread's records in the open chunk, and where among them the next one's counterpart lies. */
#ifndef TRACE_ENCODE_HISTORY_H
#define TRACE_ENCODE_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros is empty. */
struct history {
    /* For each record: its offset in the predictor's arena, and a byte of its hash. */
    uint32_t *offsets;
    uint8_t *digests;
    uint32_t length;
    uint32_t capacity;
    uint32_t frame_start;
    uint32_t frame_length; /* of the one before */
    uint32_t expected;     /* the distance of the next record's counterpart, or 0 */
    int32_t changes_to_next_check;
    int32_t changes_between_checks;
};

bool history_grow(struct history *history, uint32_t more);
/* Empties it. */
void history_restart(struct history *history);
void history_release(struct history *history);

void history_end_frame(struct history *history);
/* After a call that was not the expected one: has the next check come soon. */
void history_lose_step(struct history *history);
/* Moves expected if the latest records are more like others nearby than like their models. */
void history_check_drift(struct history *history);

static inline bool history_reaches_last_frame(const struct history *history, uint32_t distance)
{
    return distance > history->length - history->frame_start;
}

#endif
