/* Whether the two sides of a comparison drew the same. */
#ifndef DUMP_COMPARE_PICTURES_H
#define DUMP_COMPARE_PICTURES_H

#include "compare/evidence.h"
#include "picture/difference.h"

struct picture_tally {
    uint64_t compared, differing, gross; /* frames */
    uint64_t worst_frame;
    struct picture_difference worst;
    bool thumbnails_only;
    char stem[PATH_MAX]; /* of the worst frame's files; empty if none were written */
};

/* Returns whether that frame is now the worst. */
bool picture_tally_add(struct picture_tally *tally, uint64_t frame,
                       const struct picture_difference *difference);

/*
 * The value of TRACE_NOTE_PICTURES, by which the runs of a bench remember what it saw: the bench's
 * id and, but for the base's runs, the tally. The caller frees it; NULL if memory ran out.
 */
char *picture_tally_note(const char *bench_id, const struct picture_tally *tally);

/* From those notes, or else from the profiles' snapshots, or else from their thumbnails. */
void pictures_of_runs(struct picture_tally *tally, const struct run_set sides[SIDE_COUNT],
                      unsigned tolerance);

#endif
