/* The texts that tracedump ctl mark left in a trace. */
#ifndef DUMP_SUMMARY_MARKS_H
#define DUMP_SUMMARY_MARKS_H

#include "trace/reader.h"

struct mark {
    int64_t frame; /* that it comes before, or lies in */
    int64_t call;  /* the next one */
    int64_t time_ns;
    const char *text; /* lasts as long as the reader */
};

/* In the order of time. Free items when done. */
struct marks {
    struct mark *items;
    size_t count;
};

/* Rewinds the frame rows. False if memory ran out. */
bool marks_read(struct marks *marks, struct trace_reader *reader);
/* The last that was made before that call, or NULL. */
const struct mark *marks_latest(const struct marks *marks, uint64_t call);
/* Goes through the marks in step with calls or frames. Ready when the rest is zeroed. */
struct mark_cursor {
    const struct marks *marks;
    size_t next;
    char joined[TRACE_NOTE_MAX];
};

const char *marks_join(struct mark_cursor *cursor, uint64_t frame, uint64_t call);

/* The texts, parted by "; ", of the marks not yet passed that lie in that frame before that call.
 */
static inline const char *marks_take(struct mark_cursor *cursor, uint64_t frame, uint64_t call)
{
    const struct marks *marks = cursor->marks;
    return cursor->next < marks->count && (uint64_t)marks->items[cursor->next].call <= call
               ? marks_join(cursor, frame, call)
               : NULL;
}

#endif
