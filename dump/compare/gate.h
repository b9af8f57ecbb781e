/* All the comparisons of one command, which pass or fail together. */
#ifndef DUMP_COMPARE_GATE_H
#define DUMP_COMPARE_GATE_H

#include "compare/comparison.h"

/* For a table of options; target is a bool. */
#define GATE_STRICT_OPTION(target)                                                                 \
    {                                                                                              \
        "strict", NULL,                                                                            \
            "also fail on an inconclusive verdict, a differing picture or a wrong driver",         \
            .flag = &(target)                                                                      \
    }

/* A workload of a suite that could not be compared. */
struct gate_error {
    const char *workload;
    const char *reason;
};

struct gate {
    struct comparison *comparisons;
    size_t count;
    struct gate_error *errors;
    size_t error_count;
    bool is_suite; /* of several workloads */
    bool strict;
};

/* The worst: a regression, else inconclusive, else an improvement. */
enum verdict_kind gate_verdict(const struct gate *gate);
/* The exit status. A workload that failed the gate counts before one that could not be run. */
int gate_status(const struct gate *gate);
void gate_free(struct gate *gate);

#endif
