/*
 * How wrappers store what pointers point to. Each function stores one value at the cursor, in at
 * most TRACE_POINTER_WORDS words, and returns the cursor after it. A negative count, or memory that
 * cannot be read, leaves the address alone.
 */
#ifndef WRAPPERS_VALUES_H
#define WRAPPERS_VALUES_H

#include "context.h"
#include "gate.h"
#include "gl/bindings.h"
#include "gl/readback.h"

/* NULL where the context must not be asked anything. */
const struct gl_caps *tracer_caps(const struct tracer_thread *thread);

/* size is at most TRACE_INLINE_MAX. */
TRACER_INLINE uint32_t *tracer_put_fixed(uint32_t *cursor, const void *data, size_t size)
{
    if (__builtin_expect(gl_address_is_low(data), 0))
        return trace_put_address(cursor, (uintptr_t)data);
    return trace_put_inline(cursor, data, size);
}

uint32_t *tracer_put_array(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                           int64_t count, size_t element_size);
/* Elements as wide as a pointer, which take 64 bits in a trace. */
uint32_t *tracer_put_words(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                           int64_t count, bool are_signed);
/* Bulk data for the driver. It counts as uploaded, and a light mode keeps only its size. */
uint32_t *tracer_put_upload(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                            int64_t size);
/* Bulk data from the driver, as a hash. */
uint32_t *tracer_put_readback(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                              struct gl_pixel_layout layout);

/* It ends at its terminator if length is negative. */
uint32_t *tracer_put_text(struct tracer_thread *thread, uint32_t *cursor, const void *text,
                          int64_t length);
/* What the driver wrote into this much room. */
uint32_t *tracer_put_text_output(struct tracer_thread *thread, uint32_t *cursor, const void *text,
                                 int64_t room);
/* lengths may be NULL. */
uint32_t *tracer_put_texts(struct tracer_thread *thread, uint32_t *cursor, const void *texts,
                           int64_t count, const int32_t *lengths);

/* A hook for a command that is newer than the overlay, and has a pointer with no rule. */
void tracer_note_unruled(struct tracer_thread *thread, enum gl_id call);

/* Commits the open record with thread->details, and clears those. */
void tracer_commit_detailed(struct tracer_thread *thread, uint32_t *cursor);

void tracer_commit_definition(struct tracer_thread *thread, uint32_t *cursor);

/* As tracer_commit_detailed, but in the cheap way if there are no details. */
TRACER_INLINE void tracer_commit(struct tracer_thread *thread, uint32_t *cursor)
{
    if (thread->details.ticket | thread->details.upload_bytes)
        tracer_commit_detailed(thread, cursor);
    else
        trace_lane_commit(&thread->lane, cursor);
}

#endif
