#include "compare/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "trace/reader.h"

/* Out of 255. Drivers round and filter differently, which moves a cell's mean by a few. */
#define CELL_TOLERANCE 12

struct tally {
    size_t compared;
    size_t differing;
    unsigned long long first_frame;
};

static long channel_at(const char *digits)
{
    return strtol((char[]){digits[0], digits[1], '\0'}, NULL, 16);
}

static bool cells_differ(const char *a, const char *b)
{
    size_t length = strlen(a);
    if (length != strlen(b))
        return true;
    for (size_t i = 0; i + 1 < length; i += 2)
        if (labs(channel_at(a + i) - channel_at(b + i)) > CELL_TOLERANCE)
            return true;
    return false;
}

/* A thumbnail is a frame's number, a tab, and the colours of its cells in hexadecimal. */
static void compare_thumbnail(struct tally *tally, const char *thumbnail,
                              const struct trace_reader *other)
{
    size_t prefix = strcspn(thumbnail, "\t") + 1;
    size_t count;
    const struct trace_note *notes = trace_reader_notes(other, &count);
    for (size_t i = 0; thumbnail[prefix - 1] && i < count; i++) {
        if (strcmp(notes[i].key, TRACE_NOTE_THUMBNAIL) != 0 ||
            strncmp(notes[i].value, thumbnail, prefix) != 0)
            continue;
        tally->compared++;
        if (cells_differ(thumbnail + prefix, notes[i].value + prefix) && !tally->differing++)
            tally->first_frame = strtoull(thumbnail, NULL, 10);
        return;
    }
}

void pictures_check(struct names *warnings, const char *base_path, const char *new_path)
{
    struct trace_error error;
    struct trace_reader *base = base_path ? trace_reader_open(base_path, &error) : NULL;
    struct trace_reader *new = new_path ? trace_reader_open(new_path, &error) : NULL;
    struct tally tally = {0};
    size_t count = 0;
    const struct trace_note *notes = base && new ? trace_reader_notes(base, &count) : NULL;
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, TRACE_NOTE_THUMBNAIL) == 0)
            compare_thumbnail(&tally, notes[i].value, new);

    if (tally.differing)
        names_format(warnings,
                     "the drivers draw different pictures in %zu of %zu frames checked, first in "
                     "frame %llu; tracereplay --snapshots shows them",
                     tally.differing, tally.compared, tally.first_frame);
    else if (!tally.compared && (!base || trace_reader_summary(base)->frames))
        names_format(warnings, "the drivers' pictures could not be checked against each other");
    if (base)
        trace_reader_close(base);
    if (new)
        trace_reader_close(new);
}
