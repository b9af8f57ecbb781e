#include "report/report.h"

#include <inttypes.h>

#include "cli/status.h"
#include "stream/message.h"
#include "summary/gpu_trust.h"

/* With the hitches, the tables and the scripts, these keep a page under 10 MB. */
#define ROOM_FOR_FRAMES 7000000
#define MOST_ROOM_FOR_DETAILS 5000000

/* The headline is of all surfaces together. */
static bool summarize_frames(struct report *report)
{
    struct frame_stats *stats = frame_stats_create();
    if (!stats)
        return false;
    bool fits = true;
    for (const struct trace_frame *row; fits && (row = source_next_frame(report->frames));) {
        struct trace_frame frame = *row;
        frame.surface = 0;
        fits = frame_stats_add(stats, &frame);
        histogram_add(&report->histogram, frame.frame_ns);
    }
    if (frame_stats_summarize(stats, report->surfaces))
        report->all_frames = report->surfaces[0];
    frame_stats_destroy(stats);
    source_rewind(report->frames);
    return fits &&
           source_summarize_frames(report->frames, report->surfaces, &report->surface_count);
}

static bool start_analyses(struct report *report)
{
    struct trace_reader *reader = report->walk.reader;

    for (int key = 0; key < REPORT_TOPS; key++) {
        report->top_makers[key] = top_create((enum top_key)key, reader, report->walk.tracker);
        if (!report->top_makers[key])
            return false;
    }
    report->tree_maker = tree_create(TREE_OF_FUNCTIONS, reader, report->walk.tracker);
    report->hitch_finder =
        hitches_create(reader, report->walk.tracker, &report->window, HITCH_DEFAULT_LIMITS);
    source_rewind(report->frames);
    report->adviser = advice_create(reader, tracker_sites(report->walk.tracker));
    report->limit_finder = limits_create(report->frames, report->walk.tracker);
    walk_survey_passes(&report->walk);
    return report->tree_maker && report->hitch_finder && report->adviser && report->limit_finder;
}

/* A hitch's neighbours may lie outside the selection, so it is given every record. */
static void read_calls(struct report *report)
{
    bool seeking_hitches = true;
    bool selected;
    const struct trace_call *call;
    while ((call = source_next_record(report->walk.source, &selected))) {
        const struct scope *scope = walk_follow(&report->walk, call, selected);
        seeking_hitches = seeking_hitches && hitches_add(report->hitch_finder, call, scope);
        limits_add(report->limit_finder, call, scope);
        bool in_range = source_in_range(report->walk.source);
        advice_add(report->adviser, call, in_range,
                   in_range && selection_has_call(&report->window, call));
        if (!selected)
            continue;
        for (int key = 0; key < REPORT_TOPS; key++)
            top_add(report->top_makers[key], call, scope);
        tree_add(report->tree_maker, call, scope);
    }
    report->passes_warning = tracker_finish(report->walk.tracker);
    walk_describe_passes(&report->walk);
}

static bool finish_analyses(struct report *report)
{
    for (int key = 0; key < REPORT_TOPS; key++) {
        report->tops[key] = top_finish(report->top_makers[key], wall_time_ns(&report->walk.wall));
        if (!report->tops[key])
            return false;
    }
    report->tree = tree_finish(report->tree_maker, TREE_HEAVIEST_FIRST);
    report->hitches = hitches_finish(report->hitch_finder);
    report->limits = limits_finish(report->limit_finder);
    report->advice = advice_finish(report->adviser);
    return report->tree && report->hitches && report->advice;
}

static bool analyse(struct report *report)
{
    struct source *source = report->frames;
    char why[GPU_TRUST_ROOM];
    report->gpu_misleads = gpu_trust_warning(report->walk.reader, why, sizeof why);
    if (!warnings_gather(&report->warnings, source_reader(source), WARNING_ALL) ||
        !summarize_frames(report))
        return false;
    if (!start_analyses(report))
        return false;
    read_calls(report);
    if (!finish_analyses(report) ||
        !series_read(&report->series, source, (uint64_t)report->all_frames.frames, report->hitches))
        return false;
    size_t room = ROOM_FOR_FRAMES - report->series.packed_size;
    return details_read(&report->details, source, &report->series, report->hitches,
                        tracker_passes(report->walk.tracker),
                        room < MOST_ROOM_FOR_DETAILS ? room : MOST_ROOM_FOR_DETAILS);
}

static bool refuse_empty_window(const struct report *report)
{
    const struct trace_summary *summary = trace_reader_summary(report->walk.reader);
    char flags[SELECTION_TEXT_ROOM];
    selection_describe_window(&report->window, flags);
    message_error("%s selects nothing from %s, which has %" PRIu64 " frames and %" PRIu64
                  " calls, counted from 0",
                  flags, source_path(report->frames), summary->frames, summary->calls);
    return false;
}

bool report_read(struct report *report, const char *path, const struct selection *selection)
{
    if (!walk_open(&report->walk, path, selection, NULL, WALK_NEEDS_PROGRAMS))
        return false;
    report->selection = selection;
    report->window = selection_window(selection);
    report->frames = source_open(path, &report->window, NULL);
    if (!report->frames)
        return false;
    if (!selection_is_everything(&report->window) && !source_next_frame(report->frames) &&
        !source_next_call(report->frames))
        return refuse_empty_window(report);
    source_rewind(report->frames);
    if (analyse(report))
        return true;
    message_out_of_memory();
    return false;
}

static bool count_compared_frames(struct histogram *histogram, const struct run *run,
                                  const struct selection *selection)
{
    struct selection window = selection_window(selection);
    struct source *source = run_reopen(run, &window);
    if (!source)
        return false;
    for (const struct trace_frame *frame; (frame = source_next_frame(source));)
        if (run_covers(run, frame->last_call))
            histogram_add(histogram, frame->frame_ns);
    return source_close(source) == STATUS_OK;
}

bool report_add_comparison(struct report *report, const struct comparison *comparison,
                           const struct selection *selection)
{
    report->comparison = comparison;
    for (int side = 0; comparison->by_frame && side < SIDE_COUNT; side++)
        for (size_t i = 0; i < comparison->sides[side].count; i++)
            if (!count_compared_frames(&report->compared[side], &comparison->sides[side].runs[i],
                                       selection))
                return false;
    return true;
}

int report_close(struct report *report)
{
    details_free(&report->details);
    series_free(&report->series);
    limits_destroy(report->limit_finder);
    advice_destroy(report->adviser);
    if (report->hitch_finder)
        hitches_destroy(report->hitch_finder);
    if (report->tree_maker)
        tree_destroy(report->tree_maker);
    for (int key = 0; key < REPORT_TOPS && report->top_makers[key]; key++)
        top_destroy(report->top_makers[key]);

    warnings_free(&report->warnings);
    if (report->frames)
        source_discard(report->frames);
    return report->walk.tracker ? walk_close(&report->walk, STATUS_OK) : STATUS_OK;
}
