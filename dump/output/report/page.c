#include "output/report/page.h"

#include "cli/options.h"
#include "output/advice/findings.h"
#include "output/comparison/comparison.h"
#include "output/history/history.h"
#include "output/report/frames.h"
#include "output/report/steps.h"
#include "output/top/table.h"
#include "output/wait_columns.h"
#include "output/why/why.h"
#include "summary/driver_notes.h"

#define MOST_TOP_ROWS 100
#define MOST_TREE_NODES 2000
#define MOST_CHILDREN 40
#define MOST_GPU_MODES 100
#define MOST_ADVICE 3
#define DATA_PLACE "@DATA@"

__asm__(".pushsection .rodata\n"
        "report_page_html: .incbin \"" REPORT_PAGE "\"\n"
        ".byte 0\n"
        ".popsection");
__attribute__((visibility("hidden"))) extern const char report_page_html[];

#define NODE(field, kind)                                                                          \
    {                                                                                              \
#field, NULL, kind, offsetof(struct tree_node, field)                                      \
    }
static const struct column node_columns[] = {
    NODE(name, COLUMN_TEXT),           NODE(error, COLUMN_TEXT),
    NODE(threads, COLUMN_COUNT),       NODE(count, COLUMN_COUNT),
    NODE(cpu_ns, COLUMN_NS),           NODE(gpu_ns, COLUMN_NS),
    NODE(cpu_percent, COLUMN_PERCENT), NODE(gpu_percent, COLUMN_PERCENT),
    NODE(work_ns, COLUMN_NS),          NODE(work_percent, COLUMN_PERCENT),
    WAIT_COLUMNS(struct tree_node),    {0},
};

static void gpu_modes_json(struct json *json, const struct trace_reader *reader)
{
    size_t count, listed = 0;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    json_begin_array(json, "gpu_modes");
    for (size_t i = 0; i < count; i++)
        if (note_is_gpu_mode(&notes[i]) && listed++ < MOST_GPU_MODES)
            json_text(json, NULL, notes[i].value);
    json_end_array(json);
}

static void facts_json(struct json *json, const struct report *report)
{
    static const char *const keys[] = {
        TRACE_NOTE_PROGRAM, TRACE_NOTE_COMMAND_LINE, TRACE_NOTE_VENDOR, TRACE_NOTE_RENDERER,
        TRACE_NOTE_VERSION, TRACE_NOTE_ORIGIN,       TRACE_NOTE_MODE,   TRACE_NOTE_OS,
        TRACE_NOTE_KERNEL,  TRACE_NOTE_CPU,
    };
    const struct trace_reader *reader = report->walk.reader;
    const struct trace_summary *summary = trace_reader_summary(reader);
    json_begin_object(json, "facts");
    json_text(json, "path", source_path(report->walk.source));
    json_text(json, "made_by", cli_version());
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        json_text(json, keys[i], trace_reader_note(reader, keys[i]));
    gpu_modes_json(json, reader);
    json_unsigned(json, "calls", summary->calls);
    json_unsigned(json, "swaps", summary->frames);
    json_unsigned(json, "threads", summary->threads);
    json_unsigned(json, "bytes", summary->trace_bytes + summary->time_bytes);
    json_measured(json, "duration_ns", summary->duration_ns);
    json_measured(json, "tracer_ns", summary->tracer_ns);
    json_end_object(json);
}

static void warnings_json(struct json *json, const struct report *report)
{
    const char *extra[] = {trace_reader_damage(report->walk.reader), report->passes_warning,
                           sites_warning(tracker_sites(report->walk.tracker))};
    json_bool(json, "gpu_misleads", report->gpu_misleads);
    json_begin_array(json, "warnings");
    for (size_t i = 0; i < sizeof extra / sizeof *extra; i++)
        if (extra[i])
            json_text(json, NULL, extra[i]);
    for (size_t i = 0; i < report->warnings.count; i++)
        json_text(json, NULL, report->warnings.texts[i]);
    json_end_array(json);
}

static void tops_json(struct json *json, const struct report *report)
{
    json_begin_object(json, "total");
    table_json_members(json, top_columns, &report->tops[TOP_BY_CLASS]->total);
    json_measured(json, "wall_ns", wall_time_ns(&report->walk.wall));
    json_end_object(json);
    json_begin_object(json, "tops");
    for (int key = 0; key < REPORT_TOPS; key++) {
        const struct top_result *top = report->tops[key];
        size_t count = top->count < MOST_TOP_ROWS ? top->count : MOST_TOP_ROWS;
        json_begin_object(json, top_key_names[key]);
        json_unsigned(json, "left_out", top->count - count);
        json_measured(json, "gpu_ns", top->total.gpu_ns);
        json_measured(json, "hidden_gpu_ns", top->hidden_gpu_ns);
        table_json(json, "rows", &(struct table){top_columns, top->rows, sizeof *top->rows, count});
        json_end_object(json);
    }
    json_end_object(json);
}

/* Each child may use an equal part of the room that is left. Returns the nodes written. */
static size_t node_json(struct json *json, const char *key, const struct tree_node *node,
                        size_t room)
{
    size_t left = 0;
    size_t parents = 0;
    for (const struct tree_node *child = node->first_child; child; child = child->next_sibling) {
        left++;
        parents += child->first_child != NULL;
    }
    json_begin_object(json, key);
    table_json_members(json, node_columns, node);
    if (node->pass.target_text)
        json_text(json, "target", node->pass.target_text);
    json_bool(json, "is_pass", node->kind == TREE_PASS || node->kind == TREE_FRAME);
    json_begin_array(json, "children");
    size_t used = 1;
    size_t leaves = 0;
    for (const struct tree_node *child = node->first_child; child && used < room;
         child = child->next_sibling) {
        if (!child->first_child && leaves++ >= MOST_CHILDREN)
            continue;
        used += node_json(json, NULL, child, (room - used) / (parents + 1));
        parents -= child->first_child != NULL;
        left--;
    }
    json_end_array(json);
    json_unsigned(json, "left_out", left);
    json_end_object(json);
    return used;
}

static void report_json(struct json *json, const struct report *report)
{
    facts_json(json, report);
    warnings_json(json, report);
    if (report->comparison) {
        comparison_json(json, "comparison", report->comparison);
        report_histogram_json(json, "base_histogram", &report->compared[SIDE_BASE]);
        report_histogram_json(json, "new_histogram", &report->compared[SIDE_NEW]);
    }
    why_json(json, "why",
             &(struct why){report->limits, tracker_passes(report->walk.tracker), NULL, NULL});
    json_begin_object(json, "advice");
    findings_json(json, report->advice, MOST_ADVICE);
    json_unsigned(json, "found", report->advice->count);
    json_end_object(json);
    tops_json(json, report);
    node_json(json, "tree", report->tree, MOST_TREE_NODES);
    report_frames_json(json, report);
}

void report_page_print(struct out *out, const struct report *report, const struct history *history,
                       const struct steps *steps)
{
    const char *place = strstr(report_page_html, DATA_PLACE);
    out_bytes(out, report_page_html, (size_t)(place - report_page_html));
    struct json json = {.out = out};
    json_begin_object(&json, NULL);
    if (history)
        history_json(&json, "history", history);
    if (report)
        report_json(&json, report);
    if (steps)
        report_steps_json(&json, steps);
    json_end_object(&json);
    out_text(out, place + strlen(DATA_PLACE));
}
