#include "report/series.h"

#include <stdlib.h>

#include "collections/array.h"

/* An hour at 60 frames a second is 216,000. */
#define MOST_FRAMES 240000
#define MOST_BYTES 5500000
/* Above this many frames, times are rounded to save room. */
#define MOST_EXACT_FRAMES 50000

#define FIRST_DIGIT 63
#define DIGIT_BITS 5
#define DIGIT_BASE (1U << DIGIT_BITS)
#define MOST_DIGITS 13

#define FIELD(name) #name, offsetof(struct trace_frame, name)
static const struct {
    const char *key;
    size_t offset;
    int64_t rounded_unit;
} fields[SERIES_COLUMNS] = {
    {FIELD(number), 1},       {FIELD(surface), 1},      {FIELD(start_ns), 1000000},
    {FIELD(frame_ns), 1000},  {FIELD(gl_ns), 1000},     {FIELD(swap_ns), 1000},
    {FIELD(tracer_ns), 1000}, {FIELD(gpu_ns), 1000},    {FIELD(calls), 1},
    {FIELD(draws), 1},        {FIELD(upload_bytes), 1},
};

static int against_hitch(const void *number, const void *item)
{
    int64_t wanted = (int64_t) * (const uint64_t *)number;
    int64_t frame = ((const struct hitch *)item)->frame;
    return (wanted > frame) - (wanted < frame);
}

static int against_frame(const void *number, const void *item)
{
    uint64_t wanted = *(const uint64_t *)number;
    uint64_t frame = ((const struct trace_frame *)item)->number;
    return (wanted > frame) - (wanted < frame);
}

static bool is_hitch(const struct hitch_result *hitches, const struct trace_frame *frame)
{
    return hitches->count && bsearch(&frame->number, hitches->hitches, hitches->count,
                                     sizeof *hitches->hitches, against_hitch);
}

static bool choose_frames(struct series *series, struct source *source,
                          const struct hitch_result *hitches)
{
    source_rewind(source);
    series->count = 0;
    uint64_t seen = 0;
    bool replaceable = false;
    for (const struct trace_frame *frame; (frame = source_next_frame(source));) {
        if (frame->frame_ns < 0)
            continue;
        bool hitch = is_hitch(hitches, frame);
        bool begins_group = seen++ % series->group == 0;
        if (begins_group || hitch || !replaceable) {
            if (!array_reserve((void *)&series->frames, &series->capacity, series->count + 1,
                               sizeof *frame))
                return false;
            series->frames[series->count++] = *frame;
            replaceable = !hitch;
        } else if (frame->frame_ns > series->frames[series->count - 1].frame_ns) {
            series->frames[series->count - 1] = *frame;
        }
    }
    return true;
}

static char *pack_difference(char *cursor, int64_t difference)
{
    uint64_t folded = difference < 0 ? ~((uint64_t)difference << 1) : (uint64_t)difference << 1;
    for (; folded >= DIGIT_BASE; folded >>= DIGIT_BITS)
        *cursor++ = (char)(FIRST_DIGIT + DIGIT_BASE + folded % DIGIT_BASE);
    *cursor++ = (char)(FIRST_DIGIT + folded);
    return cursor;
}

static bool pack_column(struct series *series, size_t index)
{
    struct series_column *column = &series->columns[index];
    free(column->digits);
    *column = (struct series_column){
        .key = fields[index].key,
        .unit = series->count > MOST_EXACT_FRAMES ? fields[index].rounded_unit : 1,
        .digits = malloc(series->count * MOST_DIGITS + 1),
    };
    if (!column->digits)
        return false;
    char *cursor = column->digits;
    int64_t before = 0;
    for (size_t i = 0; i < series->count; i++) {
        int64_t value;
        memcpy(&value, (const char *)&series->frames[i] + fields[index].offset, sizeof value);
        value =
            value < 0 ? -1 : value / column->unit + (2 * (value % column->unit) >= column->unit);
        cursor = pack_difference(cursor, (int64_t)((uint64_t)value - (uint64_t)before));
        before = value;
    }
    column->size = (size_t)(cursor - column->digits);
    series->packed_size += column->size;
    return true;
}

bool series_read(struct series *series, struct source *source, uint64_t total,
                 const struct hitch_result *hitches)
{
    for (series->group = total / MOST_FRAMES + 1;; series->group += series->group / 4 + 1) {
        if (!choose_frames(series, source, hitches))
            return false;
        series->packed_size = 0;
        for (size_t i = 0; i < SERIES_COLUMNS; i++)
            if (!pack_column(series, i))
                return false;
        if (series->packed_size <= MOST_BYTES)
            return true;
    }
}

void series_free(struct series *series)
{
    free(series->frames);
    for (size_t i = 0; i < SERIES_COLUMNS; i++)
        free(series->columns[i].digits);
}

const struct trace_frame *series_find(const struct series *series, uint64_t number)
{
    if (!series->count)
        return NULL;
    return bsearch(&number, series->frames, series->count, sizeof *series->frames, against_frame);
}
