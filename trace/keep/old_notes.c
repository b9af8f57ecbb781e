#include "keep/old_notes.h"

#include <stdlib.h>
#include <string.h>

/* Of a key that keeps coming, as for threads or libraries, so many of the first and last stay. */
#define KEPT_AT_EACH_END 512

static int compare_texts(const void *left, const void *right)
{
    const struct trace_note *a = *(const struct trace_note *const *)left;
    const struct trace_note *b = *(const struct trace_note *const *)right;
    int order = strcmp(a->key, b->key);
    order = order ? order : strcmp(a->value, b->value);
    return order ? order : (a > b) - (a < b);
}

static int compare_places(const void *left, const void *right)
{
    const struct trace_note *a = *(const struct trace_note *const *)left;
    const struct trace_note *b = *(const struct trace_note *const *)right;
    return (a > b) - (a < b);
}

/* Takes one key's notes, sorted by text, and puts those that stay at kept. Returns how many. */
static size_t thin_out(const struct trace_note **notes, size_t count,
                       const struct trace_note **kept)
{
    bool are_marks = strcmp((*notes)->key, TRACE_NOTE_MARK) == 0;
    size_t distinct = 0;
    if (strcmp((*notes)->key, TRACE_NOTE_LEFT_OUT) == 0)
        return 0;
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || strcmp(notes[i]->value, notes[i + 1]->value) != 0)
            notes[distinct++] = notes[i];
    qsort((void *)notes, distinct, sizeof *notes, compare_places);
    size_t staying = 0;
    for (size_t i = 0; i < distinct; i++)
        if (are_marks ? i + 1 == distinct
                      : i < KEPT_AT_EACH_END || distinct - i <= KEPT_AT_EACH_END)
            kept[staying++] = notes[i];
    return staying;
}

bool old_notes_write(const struct trace_reader *reader, uint64_t call, struct encoder *encoder)
{
    size_t all, count = 0, kept = 0;
    const struct trace_note *notes = trace_reader_notes(reader, &all);
    const struct trace_note **old = (const struct trace_note **)calloc(all + 1, sizeof *old);
    if (!old)
        return false;
    for (size_t i = 0; i < all; i++)
        if (notes[i].call < call)
            old[count++] = &notes[i];
    qsort((void *)old, count, sizeof *old, compare_texts);
    for (size_t first = 0, end = 1; first < count; end++) {
        if (end < count && strcmp(old[first]->key, old[end]->key) == 0)
            continue;
        kept += thin_out(old + first, end - first, old + kept);
        first = end;
    }
    qsort((void *)old, kept, sizeof *old, compare_places);
    for (size_t i = 0; i < kept; i++) {
        encoder->state.tally.next_call = old[i]->call;
        encoder_note(encoder, old[i]->key, old[i]->value, old[i]->time_ns);
    }
    encoder->state.tally.next_call = call;
    free((void *)old);
    return true;
}
