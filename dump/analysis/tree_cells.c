#include "analysis/tree_cells.h"

#include <stdlib.h>

#include "input/waits.h"
#include "summary/measured.h"

/* Past each number of cells, new ones tell less: first not the leaf, then not the pass. */
#define DETAILED_CELLS 196608U
#define CELLS_BY_PASS (DETAILED_CELLS + 2 * PASS_LIMIT)
#define MAX_CELLS (CELLS_BY_PASS + 2 * THREAD_LIMIT)
#define MAX_SITES 65535U
#define MAX_MARKS 4096U
#define MARK_BYTES (1U << 20)
#define NO_SITE MAX_SITES

/* The calls of one thread since its last glGetError. */
struct since_check {
    uint64_t last_call;
    uint32_t last_cell;
    uint32_t calls; /* counted no further than 2 */
};

bool tree_cells_init(struct tree_cells *cells, enum tree_leaves leaves)
{
    *cells = (struct tree_cells){.leaves = leaves,
                                 .cells = MAP_OF(struct tree_cell, MAX_CELLS),
                                 .sites = MAP_OF(uint64_t, MAX_SITES),
                                 .marks = NAMES_OF(MAX_MARKS, MARK_BYTES),
                                 .threads = calloc(THREAD_LIMIT, sizeof *cells->threads)};
    return cells->threads != NULL;
}

void tree_cells_free(struct tree_cells *cells)
{
    map_free(&cells->cells);
    map_free(&cells->sites);
    names_free(&cells->marks);
    free(cells->threads);
}

struct cell_place {
    enum cell_kind kind;
    uint32_t pass;
    uint32_t thread;
    uint16_t signature;
    uint32_t detail;
};

/* A call's leaf takes 32 bits; any other has the 33rd set, and its kind in place of a signature. */
static inline uint64_t key_of(struct cell_place place)
{
    _Static_assert(PASS_LIMIT <= 1U << 16 && THREAD_LIMIT <= 1U << 15 && MAX_SITES < 1U << 16 &&
                       PROGRAM_LIMIT <= 1U << 24,
                   "a cell's place fits its key");
    uint64_t leaf = place.kind == CELL_CALL
                        ? (uint64_t)place.signature << 16 | place.detail
                        : UINT64_C(1) << 32 | (uint64_t)place.kind << 24 | place.detail;
    return (uint64_t)place.pass << 48 | (uint64_t)place.thread << 33 | leaf;
}

static struct tree_cell *add_cell(struct tree_cells *cells, struct cell_place place)
{
    if (cells->cells.count >= DETAILED_CELLS && place.kind != CELL_PASS)
        place = (struct cell_place){CELL_OTHER, place.pass, place.thread, 0, 0};
    struct tree_cell *cell = map_find(&cells->cells, key_of(place));
    if (!cell && cells->cells.count >= CELLS_BY_PASS) {
        place = (struct cell_place){CELL_OTHER, PASS_NONE, place.thread, 0, 0};
        cell = map_find(&cells->cells, key_of(place));
    }
    if (cell)
        return cell;
    cell = map_add(&cells->cells, key_of(place));
    cells->failed |= !cell;
    if (cell)
        *cell = (struct tree_cell){.kind = place.kind,
                                   .pass = place.pass,
                                   .thread = place.thread,
                                   .signature = place.signature,
                                   .detail = place.detail,
                                   .cpu_ns = TRACE_UNMEASURED,
                                   .gpu_ns = TRACE_UNMEASURED,
                                   .wait = WAIT_UNMEASURED};
    return cell;
}

/* NULL if memory ran out. */
static inline struct tree_cell *cell_at(struct tree_cells *cells, struct cell_place place)
{
    struct tree_cell *cell = map_find(&cells->cells, key_of(place));
    return cell ? cell : add_cell(cells, place);
}

static uint32_t site_index(struct tree_cells *cells, const struct trace_call *call)
{
    uint64_t *first_call = map_find(&cells->sites, call->site);
    if (!first_call && (first_call = map_add(&cells->sites, call->site)))
        *first_call = call->no;
    return first_call ? map_index(&cells->sites, first_call) : NO_SITE;
}

static struct cell_place place_of(struct tree_cells *cells, const struct trace_call *call,
                                  const struct scope *scope, uint32_t thread)
{
    struct cell_place place = {CELL_CALL, scope->pass, thread, call->signature->id, 0};
    if (cells->leaves == TREE_OF_PROGRAMS) {
        place.kind = CELL_PROGRAM;
        place.detail = scope->program;
    } else if (scope->mark_size &&
               (place.detail = names_intern(&cells->marks, scope->mark, scope->mark_size))) {
        place.kind = CELL_MARK;
    } else if (cells->leaves == TREE_OF_SITES) {
        place.detail = site_index(cells, call);
    }
    return place;
}

static const char *name_error(const struct trace_signature *signature, uint32_t error)
{
    const char *name =
        signature->result.group ? trace_group_name(signature->result.group, error) : NULL;
    return name ? name : "an unknown error";
}

static void note_error(struct tree_cells *cells, struct tree_cell *cell,
                       const struct since_check *since, const char *error)
{
    cell->errors++;
    cell->first_error = cell->first_error ? cell->first_error : error;
    struct tree_cell *suspect = map_item(&cells->cells, since->last_cell);
    if (since->calls == 1 && suspect != cell) {
        suspect->errors_caused++;
        suspect->first_error = suspect->first_error ? suspect->first_error : error;
    }
}

static void follow_checks(struct tree_cells *cells, struct tree_cell *cell,
                          const struct trace_call *call, const struct scope *scope)
{
    struct since_check *since = &cells->threads[thread_within_limit(call->thread)];
    /* A call in between may have been this thread's, and left out by the selection. */
    if (cells->skipped_at > since->last_call)
        since->calls = 2;
    since->last_call = call->no;
    if (scope->gl_error)
        note_error(cells, cell, since, name_error(call->signature, scope->gl_error));
    if (scope->checks_errors)
        since->calls = 0;
    else if (since->calls < 2 && ++since->calls == 1)
        since->last_cell = map_index(&cells->cells, cell);
}

void tree_cells_add(struct tree_cells *cells, const struct trace_call *call,
                    const struct scope *scope)
{
    bool is_event = call->flags & TRACE_RECORD_EVENT;
    if (is_event && !scope->bytes)
        return;
    uint32_t thread = thread_within_limit(call->thread);
    struct tree_cell *cell;
    if (scope->span_ns >= 0 &&
        (cell = cell_at(cells, (struct cell_place){CELL_PASS, scope->span_pass, thread, 0, 0})))
        measured_add(&cell->gpu_ns, scope->span_ns);
    if (scope->enters_pass &&
        (cell = cell_at(cells, (struct cell_place){CELL_PASS, scope->pass, thread, 0, 0})))
        cell->runs++;

    cell = cell_at(cells, place_of(cells, call, scope, thread));
    if (!cell)
        return;
    if (scope->bytes)
        measured_add(call->signature->call_class == TRACE_CLASS_READBACK ? &cell->readback_bytes
                                                                         : &cell->upload_bytes,
                     (int64_t)scope->bytes);
    if (is_event)
        return;
    cells->swaps += (call->flags & TRACE_RECORD_SWAP) != 0;
    if (call->no != cells->next_call)
        cells->skipped_at = call->no;
    cells->next_call = call->no + 1;
    cell->calls++;
    cell->draws += call->signature->call_class == TRACE_CLASS_DRAW ||
                   call->signature->call_class == TRACE_CLASS_COMPUTE;
    measured_add(&cell->cpu_ns, call->cpu_ns);
    measured_add(&cell->gpu_ns, call->gpu_ns);
    wait_add_call(&cell->wait, call, scope);
    follow_checks(cells, cell, call, scope);
}
