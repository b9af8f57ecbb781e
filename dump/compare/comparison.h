/* Two sets of runs compared: the verdict, what accounts for it, and what to beware of. */
#ifndef DUMP_COMPARE_COMPARISON_H
#define DUMP_COMPARE_COMPARISON_H

#include <time.h>

#include "collections/names.h"
#include "compare/culprits.h"
#include "compare/pictures.h"

struct side_request {
    const char *name; /* NULL for base or new */
    char *const *paths;
    size_t count;
    /* What bench knows beyond the runs; each may be NULL. */
    const char *setting;      /* as given to --driver */
    const char *wrong_driver; /* why the runs did not get what that asks for */
    const char *flaw;         /* what the driver did not replay */
};

/*
 * Timer queries change a driver's speed. So where both sides have runs with and without them, those
 * without give the verdict and the CPU times, and the others, which follow, only the GPU times.
 */
struct comparison_side {
    const char *name;
    const char *setting; /* NULL outside a bench */
    bool wrong_driver;
    struct run *runs;
    size_t count;         /* of those that give the verdict */
    size_t first_for_gpu; /* count, or 0 if the same runs give all */
    size_t total;
};

struct comparison {
    struct comparison_side sides[SIDE_COUNT];
    bool by_frame;      /* else each run is timed as a whole */
    bool paired;        /* all runs are profiles of one trace, so call numbers match */
    bool gpu_compared;  /* the runs for GPU times used one mode */
    bool calls_present; /* no run holds only its swaps */
    struct verdict verdict;
    struct evidence evidence;
    char changed_pass[256]; /* for BASIS_SHARE */
    struct picture_tally pictures;
    const char *withheld; /* why the times say nothing, whatever they are; or NULL */
    struct culprits culprits;
    struct names warnings; /* numbered from 1 to texts.count */
    /* Of a bench, and otherwise NULL or 0. */
    const char *workload;
    const char *series; /* the new side's name, if there were other new sides */
    const char *trace;
    bool headless;
    time_t date;
};

/* --threshold, --warmup and --tolerance, which comparison_make obeys. */
extern const struct cli_option comparison_options[];
double comparison_threshold_percent(void);
unsigned comparison_tolerance(void);

/* Prints the reason when it fails. Free it either way. The names and paths must outlive it. */
bool comparison_make(struct comparison *comparison, const struct side_request sides[SIDE_COUNT],
                     const struct selection *selection);
/* Loads a run as comparison_make would. */
bool comparison_load_run(struct run *run, const char *path, const struct selection *selection);
void comparison_free(struct comparison *comparison);

/* Why it fails the gate, or NULL. Unless it is strict, only a regression does. */
const char *comparison_failure(const struct comparison *comparison, bool strict);

static inline bool comparison_takes_gpu_of(const struct comparison *comparison, enum side side,
                                           size_t run)
{
    return comparison->gpu_compared && run >= comparison->sides[side].first_for_gpu;
}

/* Each run's figure, from the offset of a double in struct run; unmeasured ones are left out. */
struct run_values comparison_side_values(const struct comparison_side *side, size_t offset);
/* NAN if no run has the figure. */
double comparison_side_mean(const struct comparison_side *side, size_t offset);
/* The run whose time is nearest the mean. */
const struct run *comparison_typical_run(const struct comparison_side *side);

#endif
