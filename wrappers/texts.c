#include "texts.h"

#include "gl/bindings.h"
#include "gl/ids.h"
#include "gl/readable.h"

void tracer_note_null_texts(struct tracer_thread *thread, const void *texts, int64_t count)
{
    const char *const *each = texts;
    uint64_t size = (uint64_t)count * sizeof *each;
    if (count <= 0 || gl_address_is_low(texts) || gl_readable(texts, size) != size)
        return;
    for (uint32_t i = 0; i < count; i++) {
        if (each[i])
            continue;
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_null_text, 1);
        trace_lane_commit_event(&thread->lane, trace_put_u32(cursor, i), 0);
    }
}
