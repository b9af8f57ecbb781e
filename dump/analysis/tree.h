/* The frame, its nested passes and their calls, merged over frames, in bounded memory. */
#ifndef DUMP_ANALYSIS_TREE_H
#define DUMP_ANALYSIS_TREE_H

#include "attribution/tracker.h"

/* What the calls of a pass are grouped by. */
enum tree_leaves {
    TREE_OF_FUNCTIONS,
    TREE_OF_SITES,
    TREE_OF_PROGRAMS
};

enum tree_kind {
    TREE_FRAME,
    TREE_PASS,
    TREE_CALL,
    TREE_PROGRAM,
    TREE_MARK,
    TREE_OTHER /* what did not fit */
};

/* Of a node's children. */
enum tree_order {
    TREE_PASSES_AS_RUN, /* passes in the order of their first run, then the rest, heaviest first */
    TREE_HEAVIEST_FIRST
};

/* Figures take in the nodes below. Times may be TRACE_UNMEASURED, and shares NAN. */
struct tree_node {
    const char *name;
    const char *site; /* of a call, in a tree of sites; else NULL */
    enum tree_kind kind;
    int64_t threads;
    int64_t count; /* frames, runs of a pass, or calls */
    int64_t calls;
    int64_t draws; /* and dispatches */
    /* Those of the thread that has most, and the sums over all threads. */
    int64_t cpu_ns;
    int64_t gpu_ns;
    int64_t cpu_all_threads_ns;
    int64_t gpu_all_threads_ns;
    double cpu_parent_percent;
    double cpu_percent;
    double gpu_parent_percent;
    double gpu_percent;
    /* cpu_ns in two, each of the thread that has most of it. */
    int64_t work_ns;
    struct wait wait;
    double work_parent_percent;
    double work_percent;
    int64_t upload_bytes;
    int64_t readback_bytes;
    struct pass_description pass;
    /* Errors that glGetError reported here, or just after this call alone; and the first's name. */
    int64_t errors;
    const char *error;
    struct tree_node *first_child;
    struct tree_node *next_sibling;
};

struct tree;

/* NULL if memory ran out. The reader and the tracker must outlive it. */
struct tree *tree_create(enum tree_leaves leaves, struct trace_reader *reader,
                         struct tracker *tracker);
void tree_destroy(struct tree *tree);

/* Takes a selected call or event. */
void tree_add(struct tree *tree, const struct trace_call *call, const struct scope *scope);
/* Once, after the last call. The root, which lasts as long as the tree; NULL if memory ran out. */
const struct tree_node *tree_finish(struct tree *tree, enum tree_order order);

#endif
