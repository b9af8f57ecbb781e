#include "analysis/tree.h"
#include "command.h"
#include "input/walk.h"
#include "output/top/table.h"
#include "output/tree/formats.h"
#include "output/warning_list.h"
#include "stream/message.h"

static struct {
    bool expand_sites;
    uint64_t max_depth;
    bool all;
    int weighs_gpu;
} settings = {.max_depth = TREE_ALL_DEPTHS};

static const struct cli_option options[] = {
    {"expand-sites", NULL, "keep apart calls of one function that come from different places",
     .flag = &settings.expand_sites},
    {"max-depth", "N", "show only so many levels below the frame", .count = &settings.max_depth},
    {"all", NULL, "in text, give even the lightest calls a line each", .flag = &settings.all},
    {"weight", "TIME", "the time that folded stacks hold (default cpu)",
     (const char *const[]){"cpu", "gpu", NULL}, .choice = &settings.weighs_gpu},
    {0},
};

static void print_json(struct out *out, const struct tree_node *root,
                       const struct top_result *classes, const struct warnings *warnings)
{
    struct json json = {.out = out, .line_depth = 1};
    json_begin_object(&json, NULL);
    tree_json_members(&json, root, settings.max_depth);
    table_json(&json, "classes",
               &(struct table){top_columns, classes->rows, sizeof *classes->rows, classes->count});
    warning_list_json(&json, warnings);
    json_end_object(&json);
}

static int print(const struct invocation *invocation, const struct tree_node *root,
                 const struct top_result *classes, const struct warnings *warnings)
{
    struct out *out = invocation->out;
    switch (invocation->format) {
    case FORMAT_JSON:
        print_json(out, root, classes, warnings);
        return STATUS_OK;
    case FORMAT_DOT:
        return tree_print_dot(out, root, settings.max_depth, warnings) ? STATUS_OK
                                                                       : message_out_of_memory();
    case FORMAT_FOLDED:
        tree_print_folded(out, root, settings.max_depth, settings.weighs_gpu);
        if (root->calls && (settings.weighs_gpu ? root->gpu_ns : root->cpu_ns) < 0)
            message_warning("there are no stacks, since those times were not measured");
        return STATUS_OK;
    default:
        tree_print_text(out, root, settings.max_depth, settings.all);
        out_char(out, '\n');
        top_table_print_brief(out, TOP_BY_CLASS, classes);
        if (out->saved)
            warning_list_text(out, warnings);
        return STATUS_OK;
    }
}

static int report(const struct invocation *invocation, struct walk *walk, struct tree *tree,
                  struct top *top)
{
    const struct trace_call *call;
    const struct scope *scope;
    if (invocation->format != FORMAT_JSON)
        top_omit_percentiles(top);
    while ((call = walk_next(walk, &scope))) {
        tree_add(tree, call, scope);
        top_add(top, call, scope);
    }
    source_warn(walk->source, tracker_finish(walk->tracker));
    walk_describe_passes(walk);
    const struct tree_node *root = tree_finish(tree, TREE_PASSES_AS_RUN);
    const struct top_result *classes = top_finish(top, wall_time_ns(&walk->wall));
    if (!root || !classes)
        return message_out_of_memory();
    return print(invocation, root, classes, walk_warnings(walk));
}

static int run(const struct invocation *invocation)
{
    bool of_programs = invocation->format == FORMAT_DOT;
    struct walk walk;
    if (!walk_open(&walk, invocation->operands[0], invocation->selection, invocation->out,
                   of_programs ? WALK_NEEDS_PROGRAMS : WALK_NEEDS_PASSES))
        return STATUS_ERROR;
    source_warn_of_times(walk.source);
    walk_expect_calls(&walk);
    if (invocation->format == FORMAT_TEXT || invocation->format == FORMAT_JSON)
        walk_survey_passes(&walk);
    enum tree_leaves calls = settings.expand_sites ? TREE_OF_SITES : TREE_OF_FUNCTIONS;
    struct tree *tree =
        tree_create(of_programs ? TREE_OF_PROGRAMS : calls, walk.reader, walk.tracker);
    struct top *top = top_create(TOP_BY_CLASS, walk.reader, walk.tracker);
    int status = tree && top ? report(invocation, &walk, tree, top) : message_out_of_memory();
    top_destroy(top);
    tree_destroy(tree);
    return walk_close(&walk, status);
}

const struct command command_tree = {
    .name = "tree",
    .summary = "show the frame's nested passes and their calls, merged over frames",
    .usage = "[OPTION]... FILE",
    .description =
        "Passes are debug groups, or in a program with none, runs of work on one framebuffer. Each "
        "node has its CPU and GPU time with their shares of its parent and of the whole, how often "
        "it ran, and on how many threads. Its times are those of the thread that spent most there. "
        "Nodes in which glGetError reported an error are flagged. A footer weighs each class of "
        "call.\n"
        "The dot format draws passes, programs and the bytes moved, for Graphviz. The folded "
        "format is for flame graph tools, and counts nanoseconds.",
    .examples = "tracedump tree --frames 100-200 game.trace\n"
                "tracedump tree --format dot game.trace | dot -Tsvg > passes.svg\n"
                "tracedump tree --format folded --weight gpu game.trace | flamegraph.pl > gpu.svg",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_DOT) |
               FORMAT_BIT(FORMAT_FOLDED),
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
