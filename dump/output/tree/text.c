#include <stdio.h>

#include "collections/names.h"
#include "numbers/number.h"
#include "output/tree/formats.h"
#include "summary/measured.h"
#include "tables/table.h"

#define FIELD(name) offsetof(struct tree_node, name)
/* A pass shows at least so many kinds of call, and any other that has this share of the whole. */
#define LEAST_LEAVES 10
#define LEAST_PERCENT 0.5
#define WIDE_DURATION_NS 1230000
#define INDENT_ROOM ((PASS_MAX_DEPTH + 2) * sizeof "│  ")

/* It shows either the first three, or where there were waits the next four. */
#define CPU_COLUMNS 3
#define WORK_COLUMNS 4

static const struct column columns[] = {
    {NULL, "CPU", COLUMN_DURATION, FIELD(cpu_ns)},
    {NULL, "parent", COLUMN_PERCENT, FIELD(cpu_parent_percent)},
    {NULL, "whole", COLUMN_PERCENT, FIELD(cpu_percent)},
    {NULL, "CPU work", COLUMN_DURATION, FIELD(work_ns)},
    {NULL, "parent", COLUMN_PERCENT, FIELD(work_parent_percent)},
    {NULL, "whole", COLUMN_PERCENT, FIELD(work_percent)},
    {NULL, "waiting", COLUMN_DURATION, FIELD(wait.ns)},
    {NULL, "GPU", COLUMN_DURATION, FIELD(gpu_ns)},
    {NULL, "parent", COLUMN_PERCENT, FIELD(gpu_parent_percent)},
    {NULL, "whole", COLUMN_PERCENT, FIELD(gpu_percent)},
    {NULL, "count", COLUMN_COUNT, FIELD(count)},
    {NULL, "threads", COLUMN_COUNT, FIELD(threads)},
    {NULL, "name", COLUMN_TEXT, FIELD(name)},
    {0},
};

struct printer {
    struct table_stream stream;
    bool whole;
    char indent[INDENT_ROOM];
};

static void print_line(const struct printer *printer, const struct tree_node *node,
                       const char *joint)
{
    char flag[128] = "";
    if (node->errors)
        snprintf(flag, sizeof flag, "  [%s GL error%s: %s]", number_as_count(node->errors).text,
                 node->errors == 1 ? "" : "s", node->error);
    const char *target = node->pass.target_text, *programs = node->pass.programs_text;
    char description[2 * NAME_MAX_BYTES] = "";
    if (target || programs)
        snprintf(description, sizeof description, "  [%s%s%s]", target ? target : "",
                 target && programs ? "; " : "", programs ? programs : "");
    char text[INDENT_ROOM + 5 * NAME_MAX_BYTES];
    snprintf(text, sizeof text, "%s%s%s%s%s%s%s%s", printer->indent, joint,
             node->kind == TREE_MARK ? "mark: " : "", node->name, node->site ? " at " : "",
             node->site ? node->site : "", flag, description);
    struct tree_node row = *node;
    row.name = text;
    table_stream_row(&printer->stream, &row);
}

static bool is_light(const struct tree_node *node)
{
    return node->kind == TREE_CALL && !node->errors && !(node->cpu_percent >= LEAST_PERCENT) &&
           !(node->work_percent >= LEAST_PERCENT) && !(node->gpu_percent >= LEAST_PERCENT) &&
           node->cpu_ns >= 0;
}

/* Sums the light leaves after the first few, and returns how many they are. */
static size_t gather_light(const struct tree_node *parent, struct tree_node *sum,
                           const struct tree_node **first)
{
    size_t leaves = 0;
    size_t count = 0;
    for (const struct tree_node *node = parent->first_child; node; node = node->next_sibling) {
        if (node->kind != TREE_CALL || ++leaves <= LEAST_LEAVES || !is_light(node))
            continue;
        if (!count++)
            *first = node;
        sum->count += node->count;
        measured_max(&sum->threads, node->threads);
        measured_add(&sum->cpu_ns, node->cpu_ns);
        measured_add(&sum->gpu_ns, node->gpu_ns);
        measured_add(&sum->work_ns, node->work_ns);
        measured_add(&sum->wait.ns, node->wait.ns);
    }
    /* They may have run side by side on several threads. */
    sum->cpu_ns = sum->cpu_ns < parent->cpu_ns ? sum->cpu_ns : parent->cpu_ns;
    sum->gpu_ns = sum->gpu_ns < parent->gpu_ns ? sum->gpu_ns : parent->gpu_ns;
    sum->cpu_parent_percent = measured_percent(sum->cpu_ns, parent->cpu_ns);
    sum->gpu_parent_percent = measured_percent(sum->gpu_ns, parent->gpu_ns);
    sum->cpu_percent = sum->cpu_parent_percent * parent->cpu_percent / 100;
    sum->gpu_percent = sum->gpu_parent_percent * parent->gpu_percent / 100;
    sum->work_ns = sum->work_ns < parent->work_ns ? sum->work_ns : parent->work_ns;
    sum->work_parent_percent = measured_percent(sum->work_ns, parent->work_ns);
    sum->work_percent = sum->work_parent_percent * parent->work_percent / 100;
    return count;
}

static void print_children(struct printer *printer, const struct tree_node *parent,
                           uint64_t depths_left)
{
    char name[64];
    struct tree_node light = {
        .name = name, .kind = TREE_OTHER, .cpu_ns = TRACE_UNMEASURED, .gpu_ns = TRACE_UNMEASURED};
    const struct tree_node *first_light = NULL;
    size_t light_count = printer->whole ? 0 : gather_light(parent, &light, &first_light);
    bool folds = light_count > 1;
    bool folding = false;
    char *indent_end = strchr(printer->indent, '\0');
    for (const struct tree_node *node = parent->first_child; node; node = node->next_sibling) {
        folding |= folds && node == first_light;
        if (folding && is_light(node))
            continue;
        bool last = !node->next_sibling && !folds;
        print_line(printer, node, last ? "└─ " : "├─ ");
        if (node->first_child && depths_left > 1) {
            stpcpy(indent_end, last ? "   " : "│  ");
            print_children(printer, node, depths_left - 1);
            *indent_end = '\0';
        }
    }
    if (folds) {
        snprintf(name, sizeof name, "(%zu lighter; --all shows them)", light_count);
        print_line(printer, &light, "└─ ");
    }
}

void tree_print_text(struct out *out, const struct tree_node *root, uint64_t max_depth, bool whole)
{
    struct column shown[sizeof columns / sizeof *columns];
    size_t count = 0;
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        if (i >= CPU_COLUMNS + WORK_COLUMNS || (i >= CPU_COLUMNS) == (root->wait.ns > 0))
            shown[count++] = columns[i];
    struct printer printer = {.stream = table_stream_for(out, FORMAT_TEXT, shown), .whole = whole};
    /* No figure is wider than these. */
    struct tree_node widest = {.name = "",
                               .count = root->calls,
                               .cpu_ns = WIDE_DURATION_NS,
                               .gpu_ns = WIDE_DURATION_NS,
                               .cpu_percent = 100,
                               .work_ns = WIDE_DURATION_NS,
                               .wait.ns = WIDE_DURATION_NS,
                               .work_percent = 100,
                               .gpu_percent = 100};
    table_stream_fit(&printer.stream, &widest);
    table_stream_row(&printer.stream, NULL);
    print_line(&printer, root, "");
    if (max_depth)
        print_children(&printer, root, max_depth);
}
