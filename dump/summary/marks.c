#include "summary/marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void find_frames(struct marks *marks, struct trace_reader *reader)
{
    trace_reader_rewind_frames(reader);
    const struct trace_frame *row = trace_reader_next_frame(reader);
    int64_t next_frame = row ? 0 : TRACE_UNMEASURED;
    for (struct mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        for (; row && row->last_call < (uint64_t)mark->call; row = trace_reader_next_frame(reader))
            next_frame = (int64_t)row->number + 1;
        mark->frame = row ? (int64_t)row->number : next_frame;
    }
    trace_reader_rewind_frames(reader);
}

bool marks_read(struct marks *marks, struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    *marks = (struct marks){.items = calloc(count + 1, sizeof *marks->items)};
    for (size_t i = 0; marks->items && i < count; i++)
        if (strcmp(notes[i].key, TRACE_NOTE_MARK) == 0)
            marks->items[marks->count++] =
                (struct mark){.call = (int64_t)(notes[i].call & INT64_MAX),
                              .time_ns = notes[i].time_ns,
                              .text = notes[i].value};
    if (marks->count)
        find_frames(marks, reader);
    return marks->items != NULL;
}

const struct mark *marks_latest(const struct marks *marks, uint64_t call)
{
    size_t low = 0, high = marks->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if ((uint64_t)marks->items[middle].call <= call)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &marks->items[low - 1] : NULL;
}

const char *marks_join(struct mark_cursor *cursor, uint64_t frame, uint64_t call)
{
    size_t used = 0;
    for (const struct mark *mark;
         cursor->next < cursor->marks->count &&
         (uint64_t)(mark = &cursor->marks->items[cursor->next])->call <= call;
         cursor->next++)
        if ((mark->frame < 0 || (uint64_t)mark->frame == frame) && used < sizeof cursor->joined)
            used += (size_t)snprintf(cursor->joined + used, sizeof cursor->joined - used, "%s%s",
                                     used ? "; " : "", mark->text);
    return used ? cursor->joined : NULL;
}
