#include "encode/window.h"

#include <string.h>

/* Shorter runs cost more as extents than they save. */
#define SHORTEST_MATCH 128U
#define ANCHOR_SIZE 32U
/* One word in 16 is an anchor, chosen by content so that shifted data has the same ones. */
#define ANCHOR_CHOICE_SHIFT 60
#define WORD 4U
/* Adding what precedes a match must not push the match out. */
#define REACH (WINDOW_SIZE - (1U << 20))

static uint64_t load64(const uint8_t *bytes)
{
    uint64_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t reach_of(const struct window *window)
{
    return window->end - window->start < REACH ? (size_t)(window->end - window->start) : REACH;
}

/* A match ends where the ring wraps. */
static struct window_match extend(const struct window *window, size_t age, const uint8_t *data,
                                  size_t offset, size_t size)
{
    uint64_t address = window->end - age;
    size_t place = address % WINDOW_SIZE, after = 0, before = 0;
    const uint8_t *old = window->ring + place, *new = data + offset;
    size_t most_after = least(least(size - offset, age), WINDOW_SIZE - place);
    while (after + WORD <= most_after && memcmp(old + after, new + after, WORD) == 0)
        after += WORD;
    size_t most_before = after ? least(least(offset, place), reach_of(window) - age) : 0;
    while (before + WORD <= most_before &&
           memcmp(old - before - WORD, new - before - WORD, WORD) == 0)
        before += WORD;
    return (struct window_match){offset - before, before + after, address - before};
}

struct window_match window_find(struct window *window, const uint8_t *data, size_t size)
{
    const uint64_t multiplier = 0x9e3779b97f4a7c15U;
    for (size_t offset = 0; offset + ANCHOR_SIZE <= size; offset += WORD) {
        uint64_t hash = load64(data + offset) * multiplier;
        if (hash >> ANCHOR_CHOICE_SHIFT)
            continue;
        hash = ((hash ^ load64(data + offset + 8)) * multiplier ^ load64(data + offset + 24)) *
               multiplier;
        uint32_t *anchor = &window->anchors[hash >> (64 - WINDOW_ANCHOR_BITS)];
        uint32_t age = (uint32_t)window->end - *anchor;
        if (age <= reach_of(window)) {
            struct window_match match = extend(window, age, data, offset, size);
            if (match.size >= SHORTEST_MATCH)
                return match;
        }
        *anchor = (uint32_t)(window->end + offset);
    }
    return (struct window_match){.offset = size};
}

void window_add(struct window *window, const uint8_t *data, size_t size)
{
    size_t place = window->end % WINDOW_SIZE;
    size_t first = size < WINDOW_SIZE - place ? size : WINDOW_SIZE - place;
    memcpy(window->ring + place, data, first);
    memcpy(window->ring, data + first, size - first);
    window->end += size;
}

void window_skip(struct window *window, size_t size)
{
    window->start = window->end += size;
}
