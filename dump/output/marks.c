#include "output/marks.h"

#include "numbers/number.h"
#include "stream/escape.h"
#include "tables/table.h"

static const struct column columns[] = {
    {"frame", NULL, COLUMN_COUNT, offsetof(struct mark, frame)},
    {"call", NULL, COLUMN_COUNT, offsetof(struct mark, call)},
    {"time_ns", NULL, COLUMN_NS, offsetof(struct mark, time_ns)},
    {"text", NULL, COLUMN_TEXT, offsetof(struct mark, text)},
    {0},
};

void mark_text(struct out *out, const struct mark *mark)
{
    out_text(out, "mark \"");
    escape_text(out, ESCAPE_QUOTED, mark->text);
    out_printf(out, "\" at %s", number_as_duration(mark->time_ns).text);
    if (mark->frame >= 0)
        out_printf(out, ", frame %lld", (long long)mark->frame);
    out_char(out, '\n');
}

void marks_json(struct json *json, const struct marks *marks)
{
    table_json(json, "marks",
               &(struct table){columns, marks->items, sizeof *marks->items, marks->count});
}
