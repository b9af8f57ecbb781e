#include "values.h"

#include "gl/readable.h"
#include "warn.h"

#define TRUSTED_BITS 10
#define WORDS_AT_ONCE (TRACE_INLINE_MAX / sizeof(uint64_t))

const struct gl_caps *tracer_caps(const struct tracer_thread *thread)
{
    const struct tracer_context *context = thread->context;
    if (!context || (context->timing.timer && gl_timer_in_block(context->timing.timer)))
        return NULL;
    return &context->caps;
}

static uint32_t *put_unread(uint32_t *cursor, const void *data)
{
    return trace_put_address(cursor, (uintptr_t)data);
}

/* An array that lies across two pages takes a system call to check, and comes again in each frame.
 * So one that was readable is trusted from then on, as one within a page always is. */
static size_t readable_across_pages(const void *data, uint64_t size)
{
    static _Atomic uint64_t trusted[1U << TRUSTED_BITS];
    uint64_t key = (uint64_t)(uintptr_t)data * GL_READABLE_PAGE + size;
    _Atomic uint64_t *entry = &trusted[key * 0x9e3779b97f4a7c15U >> (64 - TRUSTED_BITS)];
    bool is_small = size <= TRACE_INLINE_MAX;
    if (is_small && atomic_load_explicit(entry, memory_order_relaxed) == key)
        return (size_t)size;
    uint64_t begun = trace_lane_own_begin(&tracer_this_thread.lane);
    size_t readable = gl_probe_readable(data, size);
    trace_lane_own_end(&tracer_this_thread.lane, begun);
    if (is_small && readable == size)
        atomic_store_explicit(entry, key, memory_order_relaxed);
    return readable;
}

/* How many of the elements can be read, or -1 if none should be. */
static int64_t readable_count(const void *data, int64_t count, size_t element_size)
{
    uint64_t size;
    if (count < 0 || gl_address_is_low(data) ||
        __builtin_mul_overflow((uint64_t)count, element_size, &size))
        return -1;
    uintptr_t room = GL_READABLE_PAGE - ((uintptr_t)data - 1) % GL_READABLE_PAGE;
    size_t readable = size < room ? gl_readable(data, size) : readable_across_pages(data, size);
    if (__builtin_expect(readable == size, 1))
        return count;
    return readable < element_size ? -1 : (int64_t)(readable / element_size);
}

static uint32_t *put_data(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                          uint64_t size)
{
    if (size > TRACE_INLINE_MAX && !thread->capturing)
        return trace_put_omitted(cursor, size);
    return trace_lane_put_data(&thread->lane, cursor, data, size);
}

/* The record's check reads the data back at once, which stalls after the masked stores of libc's
 * memcpy: that was a quarter of a glUniform4fv's cost. */
static uint32_t *put_vectors(uint32_t *cursor, const void *data, size_t size)
{
    *cursor++ = TRACE_STORED_INLINE | (uint32_t)size << 8;
    for (size_t at = 0; at < size; at += sizeof(trace_quad)) {
        memcpy((char *)cursor + at, (const char *)data + at, sizeof(trace_quad));
        __asm__ volatile(""); /* or the loop would become a call of memcpy again */
    }
    return cursor + size / sizeof *cursor;
}

uint32_t *tracer_put_array(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                           int64_t count, size_t element_size)
{
    count = readable_count(data, count, element_size);
    if (count < 0)
        return put_unread(cursor, data);
    uint64_t size = (uint64_t)count * element_size;
    if (size <= TRACE_INLINE_MAX && size % sizeof(trace_quad) == 0)
        return put_vectors(cursor, data, (size_t)size);
    return put_data(thread, cursor, data, size);
}

static void widen(uint64_t *wide, const uintptr_t *words, size_t count, bool are_signed)
{
    for (size_t i = 0; i < count; i++)
        wide[i] = are_signed ? (uint64_t)(intptr_t)words[i] : words[i];
}

uint32_t *tracer_put_words(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                           int64_t count, bool are_signed)
{
    count = readable_count(data, count, sizeof(uintptr_t));
    if (count < 0)
        return put_unread(cursor, data);
    uint64_t wide[WORDS_AT_ONCE];
    uint64_t size = (uint64_t)count * sizeof *wide;
    if (size <= sizeof wide) {
        widen(wide, data, (size_t)count, are_signed);
        return trace_put_inline(cursor, wide, (size_t)size);
    }
    if (!thread->capturing || !trace_lane_start_bulk(&thread->lane, size))
        return trace_put_omitted(cursor, size);
    for (size_t done = 0; done < (size_t)count; done += WORDS_AT_ONCE) {
        size_t piece = (size_t)count - done < WORDS_AT_ONCE ? (size_t)count - done : WORDS_AT_ONCE;
        widen(wide, (const uintptr_t *)data + done, piece, are_signed);
        trace_lane_append_bulk(&thread->lane, wide, piece * sizeof *wide);
    }
    return trace_put_bulk_size(cursor, (uint32_t)size);
}

uint32_t *tracer_put_upload(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                            int64_t size)
{
    if (thread->capturing)
        size = readable_count(data, size, 1);
    if (size < 0 || gl_address_is_low(data))
        return put_unread(cursor, data);
    thread->details.upload_bytes += (uint64_t)size;
    if (!thread->capturing)
        return trace_put_omitted(cursor, (uint64_t)size);
    if (size > TRACE_MAX_BULK)
        tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "a call's data was over 2 GB, and is left out");
    return trace_lane_put_data(&thread->lane, cursor, data, (uint64_t)size);
}

uint32_t *tracer_put_readback(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                              struct gl_pixel_layout layout)
{
    int64_t size = layout.extent;
    if (size < 0 || gl_address_is_low(data))
        return put_unread(cursor, data);
    if (!thread->capturing)
        return trace_put_omitted(cursor, (uint64_t)size);
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    if (readable_count((const char *)data + layout.skip, size - layout.skip, 1) ==
        size - layout.skip)
        cursor = trace_put_hash(cursor, (uint64_t)size, gl_readback_hash(data, layout));
    else
        cursor = put_unread(cursor, data);
    trace_lane_own_end(&thread->lane, begun);
    return cursor;
}

static size_t text_length(const void *text, int64_t length)
{
    if (gl_address_is_low(text))
        return 0;
    return length < 0 ? gl_readable_text(text, UINT32_MAX) : gl_readable(text, (uint64_t)length);
}

uint32_t *tracer_put_text(struct tracer_thread *thread, uint32_t *cursor, const void *text,
                          int64_t length)
{
    if (gl_address_is_low(text))
        return put_unread(cursor, text);
    return trace_lane_put_data(&thread->lane, cursor, text, text_length(text, length));
}

uint32_t *tracer_put_text_output(struct tracer_thread *thread, uint32_t *cursor, const void *text,
                                 int64_t room)
{
    if (room <= 0 || gl_address_is_low(text))
        return put_unread(cursor, text);
    size_t length = gl_readable_text(text, (uint64_t)room - 1);
    return trace_lane_put_data(&thread->lane, cursor, text, length);
}

/* A call that is refused may come with something that is no list of pointers at all. */
static bool are_texts(const char *const *each, int64_t count, const int32_t *lengths)
{
    if (count < 0 || readable_count(each, count, sizeof *each) != count ||
        (lengths && readable_count(lengths, count, sizeof *lengths) != count))
        return false;
    for (int64_t i = 0; i < count; i++)
        if (each[i] && !(lengths && lengths[i] == 0) && !gl_probe_readable(each[i], 1))
            return false;
    return true;
}

uint32_t *tracer_put_texts(struct tracer_thread *thread, uint32_t *cursor, const void *texts,
                           int64_t count, const int32_t *lengths)
{
    const char *const *each = texts;
    if (!are_texts(each, count, lengths))
        return put_unread(cursor, texts);

    uint64_t size = 0;
    for (int64_t i = 0; i < count; i++)
        size += sizeof(uint32_t) + text_length(each[i], lengths ? lengths[i] : -1);
    if (size == 0)
        return trace_put_inline(cursor, "", 0);
    if (!trace_lane_start_bulk(&thread->lane, size))
        return trace_put_omitted(cursor, size);
    for (int64_t i = 0; i < count; i++) {
        uint32_t length = (uint32_t)text_length(each[i], lengths ? lengths[i] : -1);
        trace_lane_append_bulk(&thread->lane, &length, sizeof length);
        if (length)
            trace_lane_append_bulk(&thread->lane, each[i], length);
    }
    return trace_put_bulk_size(cursor, (uint32_t)size);
}

void tracer_note_unruled(struct tracer_thread *thread, enum gl_id call)
{
    (void)thread;
    tracer_note_once(TRACE_NOTE_WARNING,
                     "%s has a pointer of unknown size: only its address is kept",
                     gl_command_name(call));
}

void tracer_commit_detailed(struct tracer_thread *thread, uint32_t *cursor)
{
    trace_lane_commit_detailed(&thread->lane, cursor, &thread->details);
    thread->details = (struct trace_lane_details){0};
}

void tracer_commit_definition(struct tracer_thread *thread, uint32_t *cursor)
{
    thread->details = (struct trace_lane_details){0};
    trace_lane_commit_event(&thread->lane, cursor, 0);
}
