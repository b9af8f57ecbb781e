#include "capture/shadow.h"

#include <sys/mman.h>

#include "gl/ids.h"

#define BLOCK ((size_t)64)
#define BLOCKS_A_WORD 64
#define WORD_SPAN (BLOCK * BLOCKS_A_WORD)
/* Equal pieces of a large write are then stored once. */
#define MAX_PIECE ((size_t)1 << 20)

static size_t word_count(const struct capture_shadow *shadow)
{
    return (shadow->length + WORD_SPAN - 1) / WORD_SPAN;
}

static size_t allocated_size(const struct capture_shadow *shadow)
{
    return word_count(shadow) * (WORD_SPAN + sizeof *shadow->known);
}

void capture_shadow_allocate(struct capture_shadow *shadow)
{
    void *memory = mmap(NULL, allocated_size(shadow), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return;
    shadow->copy = memory;
    shadow->known = (uint64_t *)(shadow->copy + word_count(shadow) * WORD_SPAN);
}

void capture_shadow_free(struct capture_shadow *shadow)
{
    if (shadow->copy)
        munmap(shadow->copy, allocated_size(shadow));
    shadow->copy = NULL;
}

static void record(struct tracer_thread *thread, const struct capture_shadow *shadow,
                   const char *source, size_t start, size_t end)
{
    while (start < end) {
        size_t size = end - start < MAX_PIECE ? end - start : MAX_PIECE;
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_mapped_write, 2 + TRACE_POINTER_WORDS);
        cursor = trace_put_u64(cursor, (uintptr_t)shadow->address + start);
        cursor = thread->capturing
                     ? trace_lane_put_data(&thread->lane, cursor, source + start, size)
                     : trace_put_omitted(cursor, size);
        trace_lane_commit_event(&thread->lane, cursor, size);
        start += size;
    }
}

void capture_shadow_record(struct tracer_thread *thread, const struct capture_shadow *shadow,
                           size_t start, size_t end)
{
    record(thread, shadow, shadow->address, start, end);
}

static uint64_t *word_of(const struct capture_shadow *shadow, size_t offset)
{
    return &shadow->known[offset / WORD_SPAN];
}

static uint64_t bit_of(size_t offset)
{
    return (uint64_t)1 << offset / BLOCK % BLOCKS_A_WORD;
}

static bool is_equal(const struct capture_shadow *shadow, size_t offset, size_t size)
{
    size_t rest = shadow->length - offset;
    return memcmp(shadow->address + offset, shadow->copy + offset, size < rest ? size : rest) == 0;
}

static bool is_recorded(const struct capture_shadow *shadow, size_t block)
{
    return *word_of(shadow, block) & bit_of(block) && is_equal(shadow, block, BLOCK);
}

static size_t skip_recorded(const struct capture_shadow *shadow, size_t block, size_t end)
{
    while (block < end) {
        if (block % WORD_SPAN == 0 && end - block >= WORD_SPAN &&
            *word_of(shadow, block) == UINT64_MAX && is_equal(shadow, block, WORD_SPAN))
            block += WORD_SPAN;
        else if (is_recorded(shadow, block))
            block += BLOCK;
        else
            break;
    }
    return block;
}

/* From the copy, so that the two agree even if another thread is writing to the mapping. */
static void remember_and_record(struct tracer_thread *thread, struct capture_shadow *shadow,
                                size_t start, size_t end)
{
    memcpy(shadow->copy + start, shadow->address + start, end - start);
    for (size_t block = start; block < end; block += BLOCK)
        *word_of(shadow, block) |= bit_of(block);
    record(thread, shadow, shadow->copy, start, end);
}

bool capture_shadow_sync(struct tracer_thread *thread, struct capture_shadow *shadow, size_t start,
                         size_t end, bool remember)
{
    if (!shadow->copy) {
        capture_shadow_record(thread, shadow, start, end);
        return true;
    }
    bool changed = false;
    for (size_t run = start - start % BLOCK; (run = skip_recorded(shadow, run, end)) < end;) {
        size_t run_end = run + BLOCK;
        while (run_end < end && !is_recorded(shadow, run_end))
            run_end += BLOCK;
        run_end = run_end < shadow->length ? run_end : shadow->length;
        if (remember)
            remember_and_record(thread, shadow, run, run_end);
        else
            capture_shadow_record(thread, shadow, run, run_end);
        run = run_end;
        changed = true;
    }
    return changed;
}

void capture_shadow_forget(struct capture_shadow *shadow, size_t start, size_t end)
{
    for (size_t block = start - start % BLOCK; shadow->copy && block < end; block += BLOCK)
        *word_of(shadow, block) &= ~bit_of(block);
}
