#include "input/walk.h"

#include "cli/status.h"
#include "stream/message.h"
#include "summary/driver_notes.h"

/* To just before the selection, whose wall time starts where the call before it ends. */
static void skip_ahead(struct trace_reader *reader, const struct selection *selection)
{
    if (selection->calls.count && selection->calls.items[0].first)
        trace_reader_seek_call(reader, selection->calls.items[0].first - 1);
    else if (selection->frames.count && selection->frames.items[0].first)
        trace_reader_seek_frame(reader, selection->frames.items[0].first - 1);
}

bool walk_open(struct walk *walk, const char *path, const struct selection *selection,
               struct out *out, enum walk_needs needs)
{
    *walk = (struct walk){.source = source_open(path, selection, out)};
    if (!walk->source)
        return false;
    walk->reader = source_reader(walk->source);
    walk->tracker = tracker_create(walk->reader);
    if (!walk->tracker) {
        source_close(walk->source);
        message_out_of_memory();
        return false;
    }
    walk->waits.driver_threaded = notes_driver_is_threaded(walk->reader);
    walk->picks_calls = selection && (selection_names_functions(selection) || selection->min_ns);
    if (selection && needs == WALK_NEEDS_CALLS)
        skip_ahead(walk->reader, selection);
    if (needs == WALK_NEEDS_CALLS)
        tracker_ignore_state(walk->tracker);
    if (needs == WALK_NEEDS_PROGRAMS)
        source_read_to_end(walk->source);
    return true;
}

void walk_survey_passes(struct walk *walk)
{
    walk->survey = survey_create();
}

void walk_describe_passes(struct walk *walk)
{
    if (walk->survey)
        survey_describe(walk->survey, walk->tracker);
}

const struct warnings *walk_warnings(struct walk *walk)
{
    source_warn(walk->source, sites_warning(tracker_sites(walk->tracker)));
    return source_warnings(walk->source);
}

void walk_expect_calls(struct walk *walk)
{
    const char *mode = trace_reader_note(walk->reader, TRACE_NOTE_MODE);
    if (mode && strcmp(mode, "frames") == 0)
        source_warn(walk->source, "this was recorded with --mode frames, so it holds only the "
                                  "swaps; --mode calls has the rest");
}

int walk_close(struct walk *walk, int status)
{
    source_warn(walk->source, sites_warning(tracker_sites(walk->tracker)));
    survey_destroy(walk->survey);
    tracker_destroy(walk->tracker);
    return source_close(walk->source) == STATUS_OK ? status : STATUS_ERROR;
}
