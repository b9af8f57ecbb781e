#include <inttypes.h>

#include "collections/hash.h"
#include "collections/map.h"
#include "numbers/number.h"
#include "output/tree/formats.h"
#include "stream/escape.h"
#include "summary/measured.h"

/* A program is drawn once, however many passes use it. */
struct program_box {
    const char *name;
    int64_t cpu_ns;
    int64_t gpu_ns;
    bool drawn_with;
};

struct graph {
    struct out *out;
    struct map programs;
    uint32_t passes;
    bool has_memory;
    bool failed;
};

static void print_times(struct out *out, int64_t cpu_ns, int64_t gpu_ns)
{
    out_printf(out, "CPU %s", number_as_duration(cpu_ns).text);
    if (gpu_ns >= 0)
        out_printf(out, "\\nGPU %s", number_as_duration(gpu_ns).text);
}

static double share_of(const struct tree_node *node)
{
    return fmax(fmax(node->cpu_percent, node->gpu_percent), 0) / 100;
}

static void print_box(struct out *out, uint32_t id, const struct tree_node *node)
{
    out_printf(out, "  pass%" PRIu32 " [label=\"", id);
    escape_text(out, ESCAPE_DOT, node->name);
    out_printf(out, "\\n%s %s%s\\n", number_as_count(node->count).text,
               node->kind == TREE_FRAME ? "frame" : "run", node->count == 1 ? "" : "s");
    print_times(out, node->cpu_ns, node->gpu_ns);
    if (node->errors)
        out_printf(out, "\\n%s", node->error);
    /* The heavier, the deeper the orange. */
    out_printf(out, "\", fillcolor=\"0.08 %.2f 1\"%s];\n", 0.05 + 0.55 * share_of(node),
               node->errors ? ", color=red, penwidth=2" : "");
}

static void print_use(struct graph *graph, uint32_t pass, const struct tree_node *node)
{
    struct program_box *box =
        map_obtain(&graph->programs, hash_bytes(node->name, strlen(node->name), 0));
    graph->failed |= !box;
    if (!box)
        return;
    if (!box->name)
        *box = (struct program_box){node->name, TRACE_UNMEASURED, TRACE_UNMEASURED, false};
    measured_add(&box->cpu_ns, node->cpu_ns);
    measured_add(&box->gpu_ns, node->gpu_ns);
    /* Merely to build or set up a program in a pass is not worth an edge. */
    if (!node->draws)
        return;
    box->drawn_with = true;
    out_printf(graph->out, "  pass%" PRIu32 " -> program%" PRIu32 " [penwidth=%.1f, label=\"", pass,
               map_index(&graph->programs, box), 1 + 5 * share_of(node));
    print_times(graph->out, node->cpu_ns, node->gpu_ns);
    out_text(graph->out, "\"];\n");
}

static void print_transfers(struct graph *graph, uint32_t pass, int64_t uploaded, int64_t read_back)
{
    if (uploaded > 0)
        out_printf(graph->out,
                   "  memory -> pass%" PRIu32
                   " [label=\"%s uploaded\", style=dashed, color=blue];\n",
                   pass, number_as_bytes(uploaded).text);
    if (read_back > 0)
        out_printf(graph->out,
                   "  pass%" PRIu32
                   " -> memory [label=\"%s read back\", style=dashed, color=red];\n",
                   pass, number_as_bytes(read_back).text);
    graph->has_memory |= uploaded > 0 || read_back > 0;
}

static void print_pass(struct graph *graph, const struct tree_node *node, uint64_t depths_left)
{
    uint32_t id = graph->passes++;
    int64_t uploaded = node->upload_bytes;
    int64_t read_back = node->readback_bytes;
    print_box(graph->out, id, node);
    for (const struct tree_node *child = node->first_child; child && depths_left;
         child = child->next_sibling) {
        if (child->kind != TREE_PASS) {
            print_use(graph, id, child);
            continue;
        }
        uploaded = measured_or_zero(uploaded - child->upload_bytes);
        read_back = measured_or_zero(read_back - child->readback_bytes);
        out_printf(graph->out, "  pass%" PRIu32 " -> pass%" PRIu32 " [penwidth=%.1f];\n", id,
                   graph->passes, 1 + 5 * share_of(child));
        print_pass(graph, child, depths_left - 1);
    }
    print_transfers(graph, id, uploaded, read_back);
}

static void print_caption(struct out *out, const struct warnings *warnings)
{
    if (!warnings->count)
        return;
    out_text(out, "  fontname=\"sans-serif\";\n  fontsize=10;\n  label=\"");
    for (size_t i = 0; i < warnings->count; i++) {
        out_text(out, "Warning: ");
        escape_text(out, ESCAPE_DOT, warnings->texts[i]);
        out_text(out, "\\l");
    }
    out_text(out, "\";\n");
}

bool tree_print_dot(struct out *out, const struct tree_node *root, uint64_t max_depth,
                    const struct warnings *warnings)
{
    struct graph graph = {.out = out, .programs = MAP_OF(struct program_box, UINT32_MAX)};
    out_text(out, "digraph frame {\n"
                  "  rankdir=LR;\n"
                  "  node [shape=box, style=filled, fontname=\"sans-serif\"];\n"
                  "  edge [fontname=\"sans-serif\", fontsize=10];\n");
    print_pass(&graph, root, max_depth);
    for (uint32_t i = 0; i < graph.programs.count; i++) {
        const struct program_box *box = map_item(&graph.programs, i);
        if (!box->drawn_with)
            continue;
        out_printf(out, "  program%" PRIu32 " [shape=ellipse, fillcolor=aliceblue, label=\"", i);
        escape_text(out, ESCAPE_DOT, box->name);
        out_text(out, "\\n");
        print_times(out, box->cpu_ns, box->gpu_ns);
        out_text(out, "\"];\n");
    }
    if (graph.has_memory)
        out_text(out, "  memory [shape=cylinder, fillcolor=gray95, label=\"client memory\"];\n");
    print_caption(out, warnings);
    out_text(out, "}\n");
    map_free(&graph.programs);
    return !graph.failed;
}
