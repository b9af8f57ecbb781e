/* One trace as a sample in a comparison: what it is a run of, and its wall time. */
#ifndef DUMP_COMPARE_RUN_H
#define DUMP_COMPARE_RUN_H

#include "input/source.h"
#include "summary/warnings.h"

/* The first tenth of the frames, unless the selection says where to start. */
#define RUN_WARMUP_AUTOMATIC UINT64_MAX

enum run_fact {
    RUN_VENDOR,
    RUN_RENDERER,
    RUN_VERSION,
    RUN_PROGRAM,
    RUN_COMMAND_LINE,
    RUN_ORIGIN,
    RUN_SOURCE,
    RUN_MODE,
    RUN_GPU_MODE,
    RUN_CPU,
    RUN_ROUND,
    RUN_TURN,
    RUN_PICTURES,
    RUN_SNAPSHOTS,
    RUN_UNFAITHFUL,
    RUN_LIBRARY,
    RUN_BUILD_ID,
    RUN_WRONG_DRIVER, /* why it is not the one that the run's variables ask for */
    RUN_FACT_COUNT
};

/* Figures leave out the warm-up. One that was not measured is NAN. */
struct run {
    const char *path;
    uint8_t uuid[16];
    char *facts[RUN_FACT_COUNT]; /* empty if unknown */
    struct warnings warnings;
    bool swaps_only;
    size_t thumbnails;

    uint64_t frames; /* 0 once it is timed as a whole */
    uint64_t warmup_frames;
    double warmup_ns;
    /* The calls that the figures cover. */
    uint64_t first_call;
    uint64_t last_call;
    /* What divides the calls' totals into figures a frame; windows drawn in turn share a frame. */
    double periods;

    /* A frame, or for the whole run. */
    double time_ns;
    double quick_ns; /* the lower quartile */
    double p99_ns;
    double app_ns;
    double swap_ns;
    double tracer_ns;
    double calls;
    double draws;

    /* The wall time of each turn, or frame; or of several, if there are very many. */
    float *part_ns;
    size_t part_count;
};

/* These print the reason when they fail. Free the run either way. The path must outlive it. */
bool run_load(struct run *run, const char *path, const struct selection *selection,
              uint64_t warmup_frames);
/* For a program without frames: from its first GL call, past the window system's, to its last. */
bool run_time_as_a_whole(struct run *run, const struct selection *selection);
void run_free(struct run *run);

/* Opens the run again. Its warnings are not printed: the run holds them. */
struct source *run_reopen(const struct run *run, const struct selection *selection);

static inline bool run_covers(const struct run *run, uint64_t call)
{
    return call >= run->first_call && call <= run->last_call;
}

bool run_has_queries(const struct run *run);
bool runs_agree(const struct run *a, const struct run *b, enum run_fact fact);
bool runs_share_driver(const struct run *a, const struct run *b);

#endif
