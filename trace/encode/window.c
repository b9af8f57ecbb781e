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

static bool word_matches(const struct window *window, uint64_t address, const uint8_t *word)
{
    size_t place = address % WINDOW_SIZE;
    return address >= window->start && address + WORD <= window->end &&
           window->end - address <= REACH && place + WORD <= WINDOW_SIZE &&
           memcmp(window->ring + place, word, WORD) == 0;
}

static struct window_match extend(const struct window *window, uint64_t address,
                                  const uint8_t *data, size_t offset, size_t size)
{
    size_t after = 0, before = 0;
    while (offset + after + WORD <= size &&
           word_matches(window, address + after, data + offset + after))
        after += WORD;
    while (after && before + WORD <= offset && before + WORD <= address &&
           word_matches(window, address - before - WORD, data + offset - before - WORD))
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
        if (age <= REACH && age <= window->end) {
            struct window_match match = extend(window, window->end - age, data, offset, size);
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
