/* All the workloads of one bench. */
#ifndef DUMP_BENCH_SUITE_H
#define DUMP_BENCH_SUITE_H

#include "bench/rounds.h"
#include "compare/gate.h"

struct suite {
    /* Set these. The workload is a model for all, and has the program if there is one. */
    struct workload workload;
    const struct selection *selection;
    const struct driver *drivers;
    size_t driver_count;
    struct rounds_plan plan; /* its time is for all the workloads together */
    const char *folder;      /* NULL for a new one */
    /* Private. */
    struct contest *contests;
    size_t count, capacity;
    bool has_folder_of_traces;
};

/* These print the reason when they fail. The path is a trace's, or that of a folder of them. */
bool suite_add(struct suite *suite, const char *path);
bool suite_add_program(struct suite *suite);
/* Whether it is a suite in the output's sense: a folder is one, even with a single trace. */
bool suite_has_several(const struct suite *suite);
/* Whether writing to that path would harm one of its traces. */
bool suite_reads(const struct suite *suite, const char *path);
/* Fills the gate, which must not outlive the suite. Free the gate either way. */
bool suite_run(struct suite *suite, struct gate *gate);
void suite_free(struct suite *suite);

#endif
