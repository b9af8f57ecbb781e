/* Gets the most that the runs' times hold: by pairs if they were made in rounds, else as sets. */
#ifndef DUMP_COMPARE_EVIDENCE_H
#define DUMP_COMPARE_EVIDENCE_H

#include "compare/run.h"
#include "compare/verdict.h"

struct run_set {
    const struct run *runs;
    size_t count; /* from 1 to VERDICT_MAX_RUNS */
};

struct evidence {
    size_t rounds;            /* that gave the verdict; 0 if the runs were not paired */
    uint64_t frames_a_turn;   /* 0 unless those were played in step */
    bool machines_are_shared; /* there are several, and each made runs of both sides */
};

struct verdict evidence_judge(struct evidence *evidence, const struct run_set sides[SIDE_COUNT],
                              double threshold_percent);

#endif
