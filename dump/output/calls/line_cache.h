/*
 * Remembers the text that recent calls' values gave. Frames repeat, so most calls have been printed
 * before. Without it, printing OpenArena's calls takes 8% to 17% longer.
 */
#ifndef DUMP_OUTPUT_CALLS_LINE_CACHE_H
#define DUMP_OUTPUT_CALLS_LINE_CACHE_H

#include "trace/reader.h"

#define LINE_CACHE_SLOTS (1 << 16)
#define LINE_CACHE_WORDS (1 << 20)

/* Ready when zeroed. When it is full, it forgets everything. */
struct line_cache {
    uint32_t *slot; /* of the call that was last looked for; NULL if it cannot be kept */
    uint32_t tag;
    uint32_t used;
    /* Each is a place in words, plus one, under a tag: bits of the hash that spare a miss a load.
     */
    uint32_t slots[LINE_CACHE_SLOTS];
    uint32_t words[LINE_CACHE_WORDS];
};

/* NULL if the call is not remembered. The text lasts until the next keeping. */
const char *line_cache_find(struct line_cache *memory, const struct trace_call *call, size_t *size);
/* For the call that was last looked for. */
void line_cache_keep(struct line_cache *memory, const struct trace_call *call, const char *text,
                     size_t size);

#endif
