#include "compare/pictures.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Out of 255. Drivers round and filter differently, which moves a cell's mean by a few. */
#define CELL_TOLERANCE 12
#define CELLS ((size_t)TRACE_THUMBNAIL_SIDE * TRACE_THUMBNAIL_SIDE)

bool picture_tally_add(struct picture_tally *tally, uint64_t frame,
                       const struct picture_difference *difference)
{
    tally->compared++;
    tally->differing += picture_differs(difference);
    tally->gross += difference->likeness == PICTURE_GROSSLY_DIFFERENT;
    if (!picture_difference_exceeds(difference, &tally->worst))
        return false;
    tally->worst = *difference;
    tally->worst_frame = frame;
    return true;
}

char *picture_tally_note(const char *bench_id, const struct picture_tally *tally)
{
    if (!tally)
        return strdup(bench_id);
    const struct picture_difference *worst = &tally->worst;
    char *text;
    int length = asprintf(&text,
                          "%s\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%u\t%" PRIu64
                          "\t%" PRIu64 "\t%" PRIu64 "\t%u\t%s",
                          bench_id, tally->compared, tally->differing, tally->gross,
                          tally->worst_frame, worst->likeness, worst->pixels, worst->changed,
                          worst->differing, worst->largest, tally->stem);
    return length < 0 ? NULL : text;
}

static uint64_t next_field(char **at)
{
    return strtoull(*at, at, 10);
}

static void read_note(struct picture_tally *tally, char *at)
{
    *tally = (struct picture_tally){0};
    tally->compared = next_field(&at);
    tally->differing = next_field(&at);
    tally->gross = next_field(&at);
    tally->worst_frame = next_field(&at);
    tally->worst.likeness = (enum picture_likeness)next_field(&at);
    tally->worst.pixels = next_field(&at);
    tally->worst.changed = next_field(&at);
    tally->worst.differing = next_field(&at);
    tally->worst.largest = (unsigned)next_field(&at);
    snprintf(tally->stem, sizeof tally->stem, "%s", at + (*at == '\t'));
}

static bool has_base_of_bench(const struct run_set *side, const char *id, size_t length)
{
    for (const struct run *run = side->runs; run < side->runs + side->count; run++)
        if (strlen(run->facts[RUN_PICTURES]) == length &&
            memcmp(run->facts[RUN_PICTURES], id, length) == 0)
            return true;
    return false;
}

/* Of runs that were merged from several benches, the worst counts. */
static void recall_notes(struct picture_tally *tally, const struct run_set sides[SIDE_COUNT])
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < sides[side].count; i++) {
            char *note = sides[side].runs[i].facts[RUN_PICTURES];
            char *fields = strchr(note, '\t');
            if (!fields || !has_base_of_bench(&sides[!side], note, (size_t)(fields - note)))
                continue;
            struct picture_tally noted;
            read_note(&noted, fields);
            if (!tally->compared || picture_difference_exceeds(&noted.worst, &tally->worst))
                *tally = noted;
        }
    }
}

static const char *snapshots_of(const struct run_set *side, struct stat *status)
{
    for (const struct run *run = side->runs; run < side->runs + side->count; run++)
        if (stat(run->facts[RUN_SNAPSHOTS], status) == 0)
            return run->facts[RUN_SNAPSHOTS];
    return NULL;
}

static void compare_snapshots(struct picture_tally *tally, const struct run_set sides[SIDE_COUNT],
                              unsigned tolerance)
{
    struct stat status[SIDE_COUNT];
    const char *base = snapshots_of(&sides[SIDE_BASE], &status[SIDE_BASE]);
    const char *new = snapshots_of(&sides[SIDE_NEW], &status[SIDE_NEW]);
    if (!base || !new ||
        (status[SIDE_BASE].st_dev == status[SIDE_NEW].st_dev &&
         status[SIDE_BASE].st_ino == status[SIDE_NEW].st_ino))
        return;
    struct source *source = run_reopen(sides->runs, NULL);
    for (const struct trace_frame *frame; source && (frame = source_next_frame(source));) {
        struct picture a, b = {0};
        struct trace_error absence;
        if (picture_read_png(&a, picture_of_frame(base, frame->number).text, &absence) &&
            picture_read_png(&b, picture_of_frame(new, frame->number).text, &absence)) {
            struct picture_difference difference = picture_compare(&a, &b, tolerance);
            picture_tally_add(tally, frame->number, &difference);
        }
        free(a.pixels);
        free(b.pixels);
    }
    if (source)
        source_close(source);
}

/* A thumbnail is a frame's number, a tab, and the colours of its cells in hexadecimal. */
static bool read_thumbnail(const struct trace_note *note, uint64_t *frame, uint8_t *pixels)
{
    if (strcmp(note->key, TRACE_NOTE_THUMBNAIL) != 0)
        return false;
    char *digits;
    *frame = strtoull(note->value, &digits, 10);
    if (strlen(digits++) != 1 + 6 * CELLS)
        return false;
    for (size_t i = 0; pixels && i < 3 * CELLS; i++)
        pixels[i / 3 * PICTURE_PIXEL_BYTES + i % 3] =
            (uint8_t)strtol((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

static void compare_thumbnails(struct picture_tally *tally, const struct trace_reader *base,
                               const struct trace_reader *new)
{
    uint8_t pixels[SIDE_COUNT][CELLS * PICTURE_PIXEL_BYTES] = {0};
    const struct picture a = {pixels[SIDE_BASE], TRACE_THUMBNAIL_SIDE, TRACE_THUMBNAIL_SIDE};
    const struct picture b = {pixels[SIDE_NEW], TRACE_THUMBNAIL_SIDE, TRACE_THUMBNAIL_SIDE};
    size_t base_count, new_count, next = 0;
    const struct trace_note *base_notes = trace_reader_notes(base, &base_count);
    const struct trace_note *new_notes = trace_reader_notes(new, &new_count);
    uint64_t frame, other = 0;
    for (size_t i = 0; i < base_count; i++) {
        if (!read_thumbnail(&base_notes[i], &frame, a.pixels))
            continue;
        while (next < new_count &&
               (!read_thumbnail(&new_notes[next], &other, b.pixels) || other < frame))
            next++;
        if (next < new_count && other == frame) {
            struct picture_difference difference = picture_compare(&a, &b, CELL_TOLERANCE);
            picture_tally_add(tally, frame, &difference);
            tally->thumbnails_only = true;
        }
    }
}

static const struct run *with_most_thumbnails(const struct run_set *side)
{
    const struct run *best = side->runs;
    for (const struct run *run = best; run < side->runs + side->count; run++)
        best = run->thumbnails > best->thumbnails ? run : best;
    return best;
}

void pictures_of_runs(struct picture_tally *tally, const struct run_set sides[SIDE_COUNT],
                      unsigned tolerance)
{
    *tally = (struct picture_tally){0};
    recall_notes(tally, sides);
    if (!tally->compared)
        compare_snapshots(tally, sides, tolerance);
    if (tally->compared)
        return;
    struct source *base = run_reopen(with_most_thumbnails(&sides[SIDE_BASE]), NULL);
    struct source *new = run_reopen(with_most_thumbnails(&sides[SIDE_NEW]), NULL);
    if (base && new)
        compare_thumbnails(tally, source_reader(base), source_reader(new));
    if (base)
        source_close(base);
    if (new)
        source_close(new);
}
