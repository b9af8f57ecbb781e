#include "capture/changes.h"

#include <stdlib.h>

#include "context.h"
#include "gl/ids.h"
#include "gl/uncached.h"
#include "warn.h"

#define BLOCK ((size_t)64)
#define BITS 64
#define CHUNK (BLOCK * BITS) /* the blocks of one word */
/* Equal pieces of a large write are then stored once. */
#define MAX_PIECE ((size_t)1 << 20)
/* From this size on, to ask the kernel what was written costs far less than to compare. */
#define LARGE_RANGE ((size_t)1 << 20)
#define SLOW_RANGE ((size_t)16 << 20)

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t divide_up(size_t value, size_t unit)
{
    return (value + unit - 1) / unit;
}

void capture_changes_read(const struct capture_changes *changes, void *data, size_t start,
                          size_t end)
{
    if (changes->may_be_uncached)
        gl_copy_uncached(data, changes->address + start, end - start);
    else
        memcpy(data, changes->address + start, end - start);
}

static uint32_t *put_uncached(struct trace_lane *lane, uint32_t *cursor, const char *data,
                              size_t size)
{
    char piece[2 * CHUNK];
    if (size <= sizeof piece) {
        gl_copy_uncached(piece, data, size);
        return trace_lane_put_data(lane, cursor, piece, size);
    }
    if (!trace_lane_start_bulk(lane, size))
        return trace_put_omitted(cursor, size);
    for (size_t done = 0; done < size; done += sizeof piece) {
        gl_copy_uncached(piece, data + done, least(size - done, sizeof piece));
        trace_lane_append_bulk(lane, piece, least(size - done, sizeof piece));
    }
    return trace_put_bulk_size(cursor, (uint32_t)size);
}

void capture_changes_record(struct tracer_thread *thread, const struct capture_changes *changes,
                            const char *source, size_t start, size_t end)
{
    for (size_t at = start; at < end; at += MAX_PIECE) {
        size_t size = least(end - at, MAX_PIECE);
        const char *data = source ? source + (at - start) : changes->address + at;
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_mapped_write, 2 + TRACE_POINTER_WORDS);
        cursor = trace_put_u64(cursor, (uintptr_t)changes->address + at);
        if (!thread->capturing)
            cursor = trace_put_omitted(cursor, size);
        else if (!source && changes->may_be_uncached)
            cursor = put_uncached(&thread->lane, cursor, data, size);
        else
            cursor = trace_lane_put_data(&thread->lane, cursor, data, size);
        trace_lane_commit_event(&thread->lane, cursor, size);
    }
}

static bool allocate(struct capture_changes *changes)
{
    if (!changes->known)
        changes->known = calloc(divide_up(changes->length, CHUNK), sizeof *changes->known);
    if (changes->known && !changes->copy)
        changes->copy = malloc(changes->length);
    return changes->copy != NULL;
}

void capture_changes_free(struct capture_changes *changes)
{
    written_pages_release(changes->followed);
    free(changes->copy);
    free(changes->known);
    free(changes->clean);
}

static uint64_t bit_of(size_t number)
{
    return (uint64_t)1 << number % BITS;
}

static void note_unclean(struct capture_changes *changes, size_t offset)
{
    if (changes->clean)
        changes->clean[offset / CHUNK / BITS] &= ~bit_of(offset / CHUNK);
}

static void note_written(void *data, struct page_run written)
{
    struct capture_changes *changes = data;
    size_t start = written.start - (uintptr_t)changes->address;
    size_t end = written.end - (uintptr_t)changes->address;
    for (size_t at = start - start % CHUNK; at < end; at += CHUNK)
        note_unclean(changes, at);
}

static struct page_run run_of(const struct capture_changes *changes, size_t start, size_t end)
{
    return (struct page_run){(uintptr_t)changes->address + start,
                             (uintptr_t)changes->address + end};
}

/* Brings `clean` up to date for the range. False if it says nothing there. */
static bool find_clean(struct capture_changes *changes, size_t start, size_t end)
{
    if (end - start < LARGE_RANGE)
        return false;
    if (!changes->clean) {
        changes->clean = calloc(divide_up(changes->length, CHUNK * BITS), sizeof *changes->clean);
        if (changes->clean)
            changes->followed = written_pages_follow(run_of(changes, 0, changes->length));
    }
    if (changes->followed.end &&
        written_pages_take(changes->followed, run_of(changes, start, end), note_written, changes))
        return true;
    changes->followed = (struct page_run){0, 0};
    if (end - start >= SLOW_RANGE)
        tracer_note_once(TRACE_NOTE_WARNING,
                         "a large persistent mapping is compared whole at each use, which is slow: "
                         "bind less of it, flush it explicitly, or use GLXTRACE_MODE=calls");
    return false;
}

/* One pass over a range. Blocks that are to be recorded gather in a run. */
struct pass {
    struct tracer_thread *thread;
    struct capture_changes *changes;
    enum capture_pass kind;
    size_t start, end;
    size_t run_start, run_end;
    bool found_any;
};

/* From the copy, so that the two agree even if another thread is writing to the mapping. */
static void end_run(struct pass *pass)
{
    const char *source =
        pass->kind == CAPTURE_RECORD_LAST ? NULL : pass->changes->copy + pass->run_start;
    capture_changes_record(pass->thread, pass->changes, source, pass->run_start, pass->run_end);
    pass->run_start = pass->run_end;
}

static void add_to_run(struct pass *pass, size_t start, size_t end)
{
    if (start != pass->run_end) {
        end_run(pass);
        pass->run_start = start;
    }
    pass->run_end = end;
    pass->found_any = true;
}

static void pass_block(struct pass *pass, size_t start, size_t end, const char *now)
{
    struct capture_changes *changes = pass->changes;
    uint64_t *word = &changes->known[start / CHUNK], bit = bit_of(start / BLOCK);
    bool is_known = *word & bit;
    if (is_known && memcmp(now, changes->copy + start, end - start) == 0)
        return;
    if (pass->kind == CAPTURE_DROP) {
        *word &= ~bit;
        pass->found_any |= is_known;
        return;
    }
    if (pass->kind != CAPTURE_RECORD_LAST) {
        memcpy(changes->copy + start, now, end - start);
        *word |= bit;
    }
    if (pass->kind != CAPTURE_RECORD_KNOWN || is_known || start < pass->start || end > pass->end)
        add_to_run(pass, start, end);
}

/* Of whole blocks inside one chunk. */
static void pass_chunk(struct pass *pass, size_t start, size_t end)
{
    struct capture_changes *changes = pass->changes;
    uint64_t known = changes->known[start / CHUNK];
    if (!known && pass->kind == CAPTURE_RECORD_LAST)
        add_to_run(pass, start, end);
    if (!known && (pass->kind == CAPTURE_RECORD_LAST || pass->kind == CAPTURE_DROP))
        return;
    char fetched[CHUNK];
    const char *now = changes->address + start;
    if (changes->may_be_uncached) {
        gl_copy_uncached(fetched, now, end - start);
        now = fetched;
    }
    if (known == UINT64_MAX && memcmp(now, changes->copy + start, end - start) == 0)
        return;
    for (size_t at = start; at < end; at += BLOCK)
        pass_block(pass, at, least(at + BLOCK, end), now + (at - start));
}

static void judge_chunk(struct capture_changes *changes, size_t start, size_t end,
                        bool was_followed)
{
    struct page_run run = run_of(changes, start, end);
    if (changes->known[start / CHUNK] != UINT64_MAX)
        note_unclean(changes, start);
    else if (was_followed && end - start == CHUNK && run.start >= changes->followed.start &&
             run.end <= changes->followed.end)
        changes->clean[start / CHUNK / BITS] |= bit_of(start / CHUNK);
}

static size_t skip_clean(const struct capture_changes *changes, size_t at, size_t end)
{
    for (size_t chunk = at / CHUNK; at < end; at = chunk * CHUNK) {
        uint64_t word = changes->clean[chunk / BITS];
        if (!(word & bit_of(chunk)))
            break;
        chunk += word == UINT64_MAX ? BITS - chunk % BITS : 1;
    }
    return at;
}

bool capture_changes_pass(struct tracer_thread *thread, struct capture_changes *changes,
                          size_t start, size_t end, enum capture_pass kind)
{
    bool needs_copy = kind == CAPTURE_RECORD || kind == CAPTURE_RECORD_KNOWN;
    if (!changes->copy && !(needs_copy && allocate(changes))) {
        if (kind != CAPTURE_DROP)
            capture_changes_record(thread, changes, NULL, start, end);
        return kind != CAPTURE_DROP;
    }
    struct pass pass = {thread, changes, kind, start, end, 0, 0, false};
    start -= start % BLOCK;
    end = least(divide_up(end, BLOCK) * BLOCK, changes->length);
    /* What a GPU writes does not show in the processor's page tables. */
    bool is_followed = (needs_copy || changes->clean) &&
                       (kind != CAPTURE_DROP || thread->context->caps.renders_on_cpu) &&
                       find_clean(changes, start, end);
    for (size_t at = start; (at = is_followed ? skip_clean(changes, at, end) : at) < end;) {
        size_t next = least(at - at % CHUNK + CHUNK, end);
        pass_chunk(&pass, at, next);
        judge_chunk(changes, at, next, is_followed);
        at = next;
    }
    end_run(&pass);
    return pass.found_any;
}

void capture_changes_forget(struct capture_changes *changes, size_t start, size_t end)
{
    for (size_t at = start - start % BLOCK; changes->copy && at < end; at += BLOCK) {
        changes->known[at / CHUNK] &= ~bit_of(at / BLOCK);
        note_unclean(changes, at);
    }
}
