#include "output/calls/line_cache.h"

#define LONGEST_TEXT 2048
#define PLACE_MASK (LINE_CACHE_WORDS - 1U)

struct entry {
    uint32_t shape;
    uint32_t text_size;
    uint32_t words[]; /* the call's, and then the text */
};

static uint32_t shape_of(const struct trace_call *call)
{
    return call->word_count << 16 | call->signature->id;
}

/* Most calls have a word or two, too few to repay a call to a stronger hash. */
static uint64_t hash_call(const struct trace_call *call)
{
    uint64_t hash = shape_of(call);
    for (uint32_t i = 0; i < call->word_count; i++)
        hash = (hash << 23 | hash >> 41) + call->words[i];
    return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15U;
}

const char *line_cache_find(struct line_cache *memory, const struct trace_call *call, size_t *size)
{
    /* Their words do not tell all that is printed. */
    if (call->flags & (TRACE_RECORD_BULK | TRACE_RECORD_INCOMPLETE)) {
        memory->slot = NULL;
        return NULL;
    }
    uint64_t hash = hash_call(call);
    memory->slot = &memory->slots[(hash >> 48) % LINE_CACHE_SLOTS];
    memory->tag = (uint32_t)(hash >> 16) & ~PLACE_MASK;
    if (!*memory->slot || (*memory->slot & ~PLACE_MASK) != memory->tag)
        return NULL;

    const struct entry *entry =
        (const struct entry *)&memory->words[(*memory->slot & PLACE_MASK) - 1];
    if (entry->shape != shape_of(call) ||
        (call->word_count &&
         memcmp(entry->words, call->words, call->word_count * sizeof *call->words) != 0))
        return NULL;
    *size = entry->text_size;
    return (const char *)(entry->words + call->word_count);
}

void line_cache_keep(struct line_cache *memory, const struct trace_call *call, const char *text,
                     size_t size)
{
    if (!memory->slot || size > LONGEST_TEXT)
        return;
    uint32_t needed = (uint32_t)(sizeof(struct entry) + size + 3) / 4 + call->word_count;
    if (needed > LINE_CACHE_WORDS - memory->used) {
        memset(memory->slots, 0, sizeof memory->slots);
        memory->used = 0;
    }
    struct entry *entry = (struct entry *)&memory->words[memory->used];
    entry->shape = shape_of(call);
    entry->text_size = (uint32_t)size;
    if (call->word_count)
        memcpy(entry->words, call->words, call->word_count * sizeof *call->words);
    memcpy(entry->words + call->word_count, text, size);
    *memory->slot = memory->tag | (memory->used + 1);
    memory->used += needed;
}
