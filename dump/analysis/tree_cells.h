/* The first half of a tree: totals for each pass, kind of leaf and thread, as the calls go by. */
#ifndef DUMP_ANALYSIS_TREE_CELLS_H
#define DUMP_ANALYSIS_TREE_CELLS_H

#include "analysis/tree.h"
#include "collections/names.h"

enum cell_kind {
    CELL_PASS, /* the runs of the pass, and its spans */
    CELL_CALL,
    CELL_PROGRAM,
    CELL_MARK,
    CELL_OTHER
};

struct tree_cell {
    enum cell_kind kind;
    uint32_t pass;
    uint32_t thread;
    uint16_t signature;
    uint32_t detail; /* a program, a mark's name, or an index among the sites if it is one */
    int64_t runs;
    int64_t calls;
    int64_t draws;
    int64_t cpu_ns;
    int64_t gpu_ns;
    struct wait wait;
    int64_t upload_bytes;
    int64_t readback_bytes;
    int64_t errors;          /* that this cell's glGetError calls returned */
    int64_t errors_caused;   /* that came when this was the only call since the check before */
    const char *first_error; /* its name */
};

struct tree_cells {
    enum tree_leaves leaves;
    struct map cells;
    struct map sites; /* by address: the number of the first call from there */
    struct names marks;
    int64_t swaps;
    uint64_t next_call;
    uint64_t skipped_at; /* the last call to come after a gap in the numbers */
    bool failed;         /* memory ran out */
    struct since_check *threads;
};

/* False if memory ran out; free it either way. */
bool tree_cells_init(struct tree_cells *cells, enum tree_leaves leaves);
void tree_cells_free(struct tree_cells *cells);
void tree_cells_add(struct tree_cells *cells, const struct trace_call *call,
                    const struct scope *scope);

#endif
