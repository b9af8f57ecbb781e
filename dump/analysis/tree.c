#include "analysis/tree.h"

#include <stdlib.h>

#include "analysis/tree_cells.h"
#include "collections/hash.h"
#include "input/waits.h"
#include "summary/measured.h"

#define ROOT 0U

struct branch {
    struct tree_node node;
    uint32_t parent;
    uint32_t pass; /* of a pass's node; the numbers rise with the first run */
    /* The thread whose cells are being added, plus one, and its times so far. */
    uint32_t thread;
    int64_t thread_cpu_ns;
    int64_t thread_gpu_ns;
    struct wait thread_wait;
};

struct tree {
    struct trace_reader *reader;
    struct tracker *tracker;
    struct tree_cells cells;
    struct map branches;
};

struct tree *tree_create(enum tree_leaves leaves, struct trace_reader *reader,
                         struct tracker *tracker)
{
    struct tree *tree = malloc(sizeof *tree);
    if (!tree)
        return NULL;
    *tree = (struct tree){
        .reader = reader, .tracker = tracker, .branches = MAP_OF(struct branch, UINT32_MAX)};
    if (tree_cells_init(&tree->cells, leaves))
        return tree;
    tree_destroy(tree);
    return NULL;
}

void tree_destroy(struct tree *tree)
{
    if (!tree)
        return;
    tree_cells_free(&tree->cells);
    map_free(&tree->branches);
    free(tree);
}

void tree_add(struct tree *tree, const struct trace_call *call, const struct scope *scope)
{
    tree_cells_add(&tree->cells, call, scope);
}

static struct branch *branch_at(const struct tree *tree, uint32_t index)
{
    return map_item(&tree->branches, index);
}

/* The child with those texts, made if need be; NULL if memory ran out. */
static struct branch *obtain_child(struct tree *tree, uint32_t parent, enum tree_kind kind,
                                   const char *name, const char *site)
{
    uint64_t key = hash_bytes(name, strlen(name), map_pair(parent, kind));
    struct branch *branch =
        map_obtain(&tree->branches, site ? hash_bytes(site, strlen(site), key) : key);
    if (branch && !branch->node.name) {
        branch->parent = parent;
        branch->node = (struct tree_node){.name = name,
                                          .site = site,
                                          .kind = kind,
                                          .pass = PASS_UNDESCRIBED,
                                          .cpu_ns = TRACE_UNMEASURED,
                                          .gpu_ns = TRACE_UNMEASURED,
                                          .work_ns = TRACE_UNMEASURED,
                                          .wait = WAIT_UNMEASURED,
                                          .cpu_all_threads_ns = TRACE_UNMEASURED,
                                          .gpu_all_threads_ns = TRACE_UNMEASURED};
    }
    return branch;
}

static struct branch *obtain_pass(struct tree *tree, uint32_t pass)
{
    if (pass == PASS_NONE)
        return branch_at(tree, ROOT);
    struct passes *passes = tracker_passes(tree->tracker);
    struct branch *parent = obtain_pass(tree, passes_parent(passes, pass));
    struct branch *branch = parent ? obtain_child(tree, map_index(&tree->branches, parent),
                                                  TREE_PASS, passes_label(passes, pass), NULL)
                                   : NULL;
    if (branch) {
        branch->pass = pass;
        branch->node.pass = passes_description(passes, pass);
    }
    return branch;
}

static const char *name_site(struct tree *tree, uint32_t index)
{
    const struct map *sites = &tree->cells.sites;
    if (tree->cells.leaves != TREE_OF_SITES)
        return NULL;
    if (index >= sites->count)
        return "(other)";
    return sites_name(tracker_sites(tree->tracker), map_key(sites, index),
                      *(uint64_t *)map_item(sites, index));
}

static struct branch *obtain_leaf(struct tree *tree, const struct tree_cell *cell)
{
    struct branch *pass =
        obtain_pass(tree, passes_settle(tracker_passes(tree->tracker), cell->pass));
    if (!pass)
        return NULL;
    uint32_t parent = map_index(&tree->branches, pass);
    size_t count;
    const struct trace_signature *signatures =
        trace_schema_signatures(trace_reader_schema(tree->reader), &count);
    switch (cell->kind) {
    case CELL_CALL:
        return obtain_child(tree, parent, TREE_CALL, signatures[cell->signature].name,
                            name_site(tree, cell->detail));
    case CELL_PROGRAM:
        return cell->detail == PROGRAM_NONE
                   ? pass
                   : obtain_child(tree, parent, TREE_PROGRAM,
                                  programs_name(tracker_programs(tree->tracker), cell->detail),
                                  NULL);
    case CELL_MARK:
        return obtain_child(tree, parent, TREE_MARK, names_text(&tree->cells.marks, cell->detail),
                            NULL);
    case CELL_OTHER:
        return obtain_child(tree, parent, TREE_OTHER, "(other)", NULL);
    default:
        return pass;
    }
}

static void add_errors(struct tree_node *node, int64_t errors, const char *first)
{
    node->errors += errors;
    if (errors && !node->error)
        node->error = first;
}

/* A thread's cells must come together. */
static void add_cell(struct branch *branch, const struct tree_cell *cell)
{
    struct tree_node *node = &branch->node;
    if (branch->thread != cell->thread + 1) {
        branch->thread = cell->thread + 1;
        branch->thread_cpu_ns = branch->thread_gpu_ns = TRACE_UNMEASURED;
        branch->thread_wait = WAIT_UNMEASURED;
        node->threads++;
    }
    measured_add(&branch->thread_cpu_ns, cell->cpu_ns);
    measured_add(&branch->thread_gpu_ns, cell->gpu_ns);
    measured_max(&node->cpu_ns, branch->thread_cpu_ns);
    measured_max(&node->gpu_ns, branch->thread_gpu_ns);
    wait_add(&branch->thread_wait, &cell->wait);
    measured_max(&node->work_ns, wait_work_ns(&branch->thread_wait, branch->thread_cpu_ns));
    if (branch->thread_wait.ns > node->wait.ns)
        node->wait = branch->thread_wait;
    measured_add(&node->cpu_all_threads_ns, cell->cpu_ns);
    measured_add(&node->gpu_all_threads_ns, cell->gpu_ns);
    measured_add(&node->upload_bytes, cell->upload_bytes);
    measured_add(&node->readback_bytes, cell->readback_bytes);
    node->calls += cell->calls;
    node->draws += cell->draws;
    add_errors(node, cell->errors, cell->first_error);
}

static int compare_threads(const void *left, const void *right)
{
    const struct tree_cell *a = *(const struct tree_cell *const *)left;
    const struct tree_cell *b = *(const struct tree_cell *const *)right;
    return a->thread != b->thread ? (int)a->thread - (int)b->thread : (a > b) - (a < b);
}

/* Pointers to the items, in that order; NULL if memory ran out. */
static void **sort_items(const struct map *map, int (*compare)(const void *, const void *))
{
    void **order = calloc(map->count + 1, sizeof *order);
    for (uint32_t i = 0; order && i < map->count; i++)
        order[i] = map_item(map, i);
    if (order)
        qsort(order, map->count, sizeof *order, compare);
    return order;
}

static bool add_cells(struct tree *tree)
{
    void **order = sort_items(&tree->cells.cells, compare_threads);
    bool added = order != NULL;
    for (uint32_t i = 0; added && i < tree->cells.cells.count; i++) {
        const struct tree_cell *cell = order[i];
        struct branch *branch = obtain_leaf(tree, cell);
        added = branch != NULL;
        if (!added)
            break;
        bool is_leaf = branch->node.kind != TREE_PASS && branch->node.kind != TREE_FRAME;
        branch->node.count += is_leaf ? cell->calls : cell->runs;
        add_errors(&branch->node, is_leaf ? cell->errors_caused : 0, cell->first_error);
        for (; branch->node.kind != TREE_FRAME; branch = branch_at(tree, branch->parent))
            add_cell(branch, cell);
        add_cell(branch, cell);
    }
    free(order);
    return added;
}

static int64_t weight_of(const struct tree_node *node)
{
    return measured_sum(node->work_ns < 0 ? node->cpu_ns : node->work_ns, node->gpu_ns);
}

static int compare_weights(const void *left, const void *right)
{
    const struct branch *a = *(const struct branch *const *)left;
    const struct branch *b = *(const struct branch *const *)right;
    int64_t a_weight = weight_of(&a->node);
    int64_t b_weight = weight_of(&b->node);
    if (a_weight != b_weight)
        return a_weight > b_weight ? -1 : 1;
    if (a->node.calls != b->node.calls)
        return a->node.calls > b->node.calls ? -1 : 1;
    return (a > b) - (a < b);
}

static int compare_first_runs(const void *left, const void *right)
{
    const struct branch *a = *(const struct branch *const *)left;
    const struct branch *b = *(const struct branch *const *)right;
    /* A leaf has no pass, which wraps round to come last. */
    if (a->pass != b->pass)
        return a->pass - 1 < b->pass - 1 ? -1 : 1;
    return compare_weights(left, right);
}

static bool link_branches(struct tree *tree, enum tree_order wanted)
{
    void **order = sort_items(&tree->branches,
                              wanted == TREE_HEAVIEST_FIRST ? compare_weights : compare_first_runs);
    if (!order)
        return false;
    const struct tree_node *root = &branch_at(tree, ROOT)->node;
    for (uint32_t i = tree->branches.count; i--;) {
        struct branch *branch = order[i];
        struct tree_node *node = &branch->node;
        struct tree_node *parent = &branch_at(tree, branch->parent)->node;
        node->cpu_parent_percent = measured_percent(node->cpu_ns, parent->cpu_ns);
        node->gpu_parent_percent = measured_percent(node->gpu_ns, parent->gpu_ns);
        node->cpu_percent = measured_percent(node->cpu_ns, root->cpu_ns);
        node->gpu_percent = measured_percent(node->gpu_ns, root->gpu_ns);
        node->work_parent_percent = measured_percent(node->work_ns, parent->work_ns);
        node->work_percent = measured_percent(node->work_ns, root->work_ns);
        if (node != root) {
            node->next_sibling = parent->first_child;
            parent->first_child = node;
        }
    }
    free(order);
    return true;
}

const struct tree_node *tree_finish(struct tree *tree, enum tree_order order)
{
    passes_fold(tracker_passes(tree->tracker));
    if (tree->cells.failed || !obtain_child(tree, ROOT, TREE_FRAME, "frame", NULL) ||
        !add_cells(tree) || !link_branches(tree, order))
        return NULL;
    struct tree_node *root = &branch_at(tree, ROOT)->node;
    root->count = tree->cells.swaps;
    return root;
}
