/* Which writes to examine: reading each one's result would take far longer than a replay. */
#include <stdlib.h>

#include "diff/writes.h"

/* For each resource, in a stretch of the trace. A longer replay pays for more of them. */
#define FEWEST_EXAMINED 96U
#define MOST_EXAMINED 1024U
#define UPLOADS_EXAMINED 8U

struct tally {
    uint32_t count, seen;
};

static uint64_t allowance(const struct writes *writes, uint32_t resource, bool is_closer)
{
    uint64_t frames = writes->items[writes->count - 1].frame - writes->items[1].frame;
    if (!is_closer && !writes->resources[resource].is_computed)
        return UPLOADS_EXAMINED;
    return frames < FEWEST_EXAMINED ? FEWEST_EXAMINED
           : frames > MOST_EXAMINED ? MOST_EXAMINED
                                    : frames;
}

static bool examine(struct writes *writes, uint32_t index)
{
    bool is_new = index && !writes->items[index].is_examined;
    writes->items[index].is_examined = true;
    return is_new;
}

/* Evenly spread, and always a resource's last. Returns whether any is new. */
static bool examine_some(struct writes *writes, uint32_t first, uint32_t end, bool is_closer)
{
    struct tally *tallies = calloc(writes->resource_count, sizeof *tallies);
    for (uint32_t i = first; tallies && i < end; i++)
        tallies[writes->items[i].resource].count += writes->items[i].is_needed;
    bool any = false;
    for (uint32_t i = first; i < end; i++) {
        const struct write *write = &writes->items[i];
        if (!write->is_needed)
            continue;
        struct tally *tally = tallies ? &tallies[write->resource] : &(struct tally){1, 0};
        uint64_t most = allowance(writes, write->resource, is_closer), before = tally->seen++;
        if (before * most / tally->count != tally->seen * most / tally->count)
            any |= examine(writes, i);
    }
    free(tallies);
    return any;
}

void writes_choose(struct writes *writes, uint32_t shown)
{
    struct write *items = writes->items;
    uint32_t frame_start = shown;
    for (uint32_t i = 0; i < writes->count; i++)
        items[i].is_examined = items[i].is_needed = i == shown;
    for (uint32_t i = shown; i; i--) {
        const struct write *write = &items[i];
        frame_start = write->frame == items[shown].frame ? i : frame_start;
        if (!write->is_needed)
            continue;
        items[write->previous].is_needed = true;
        items[write->tested[0]].is_needed = items[write->tested[1]].is_needed = true;
        for (uint32_t k = 0; k < write->input_count; k++)
            items[writes->inputs[write->first_input + k]].is_needed = true;
    }
    examine_some(writes, 1, frame_start, false);
    examine_some(writes, frame_start, shown, false);
}

uint32_t writes_first_since_examined(const struct writes *writes, uint32_t write)
{
    for (uint32_t before;
         (before = writes->items[write].previous) && !writes->items[before].is_examined;)
        write = before;
    return write;
}

bool writes_look_closer(struct writes *writes, uint32_t index)
{
    uint32_t first = writes_first_since_examined(writes, index);
    bool any = first != index && examine_some(writes, first, index, true);
    for (uint32_t i = index; i >= first; i = writes->items[i].previous) {
        const struct write *write = &writes->items[i];
        for (uint32_t k = 0; k < write->input_count + 2; k++) {
            uint32_t input = k < 2 ? write->tested[k] : writes->inputs[write->first_input + k - 2];
            if (input < first || first == index)
                any |= examine(writes, input);
        }
    }
    return any;
}
