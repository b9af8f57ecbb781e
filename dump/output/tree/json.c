#include "output/pass_columns.h"
#include "output/tree/formats.h"
#include "output/wait_columns.h"

#define FIELD(name) offsetof(struct tree_node, name)

static const struct column figures[] = {
    {"threads", NULL, COLUMN_COUNT, FIELD(threads)},
    {"count", NULL, COLUMN_COUNT, FIELD(count)},
    {"calls", NULL, COLUMN_COUNT, FIELD(calls)},
    {"cpu_ns", NULL, COLUMN_NS, FIELD(cpu_ns)},
    {"gpu_ns", NULL, COLUMN_NS, FIELD(gpu_ns)},
    {"cpu_all_threads_ns", NULL, COLUMN_NS, FIELD(cpu_all_threads_ns)},
    {"gpu_all_threads_ns", NULL, COLUMN_NS, FIELD(gpu_all_threads_ns)},
    {"cpu_parent_percent", NULL, COLUMN_PERCENT, FIELD(cpu_parent_percent)},
    {"cpu_percent", NULL, COLUMN_PERCENT, FIELD(cpu_percent)},
    {"gpu_parent_percent", NULL, COLUMN_PERCENT, FIELD(gpu_parent_percent)},
    {"gpu_percent", NULL, COLUMN_PERCENT, FIELD(gpu_percent)},
    {"upload_bytes", NULL, COLUMN_BYTES, FIELD(upload_bytes)},
    {"readback_bytes", NULL, COLUMN_BYTES, FIELD(readback_bytes)},
    {"work_ns", NULL, COLUMN_NS, FIELD(work_ns)},
    {"work_parent_percent", NULL, COLUMN_PERCENT, FIELD(work_parent_percent)},
    {"work_percent", NULL, COLUMN_PERCENT, FIELD(work_percent)},
    WAIT_COLUMNS(struct tree_node),
    {0},
};

static const struct column description[] = {PASS_COLUMNS(struct tree_node), {0}};

static const char *const kind_names[] = {
    [TREE_FRAME] = "frame",     [TREE_PASS] = "pass", [TREE_CALL] = "call",
    [TREE_PROGRAM] = "program", [TREE_MARK] = "mark", [TREE_OTHER] = "other",
};

void tree_json_members(struct json *json, const struct tree_node *node, uint64_t max_depth)
{
    json_text(json, "name", node->name);
    json_text(json, "kind", kind_names[node->kind]);
    if (node->site)
        json_text(json, "site", node->site);
    table_json_members(json, figures, node);
    if (node->kind == TREE_PASS)
        table_json_members(json, description, node);
    if (node->errors) {
        json_signed(json, "errors", node->errors);
        json_text(json, "error", node->error);
    }
    json_begin_array(json, "children");
    for (const struct tree_node *child = node->first_child; child && max_depth;
         child = child->next_sibling) {
        json_begin_object(json, NULL);
        tree_json_members(json, child, max_depth - 1);
        json_end_object(json);
    }
    json_end_array(json);
}
