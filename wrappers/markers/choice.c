/* Which dialect is spoken. This file alone is built when the markers are compiled out. */
#include <string.h>

#include "markers/file.h"
#include "markers/markers.h"
#include "markers/slices.h"
#include "settings.h"
#include "warn.h"

const char *const markers_dialect_names[] = {"off", "gpuvis", "perfetto", NULL};
_Atomic(enum markers_dialect) markers_dialect;

bool markers_choose(enum markers_dialect dialect, struct trace_error *error)
{
    if (dialect != MARKERS_OFF) {
#if GLXTRACE_FTRACE
        if (!marker_file_find(tracer_setting_text("GLXTRACE_FTRACE_FILE"), error))
            return false;
#else
        return trace_fail(error, "this glxtrace.so was built with -DGLXTRACE_FTRACE=OFF");
#endif
    }
    markers_dialect = dialect;
    return true;
}

static enum markers_dialect dialect_asked_for(void)
{
    const char *text = tracer_setting_text("GLXTRACE_FTRACE");
    if (text && strcmp(text, "0") == 0)
        return MARKERS_OFF;
    if (text && strcmp(text, "1") == 0)
        return MARKERS_GPUVIS;
    return tracer_setting_choice("GLXTRACE_FTRACE", markers_dialect_names);
}

static void start(void)
{
    struct trace_error error;
    if (!markers_choose(dialect_asked_for(), &error))
        tracer_warn("no ftrace markers are written: %s", error.message);
}

const struct tracer_part markers_part = {
    .start = start,
#if GLXTRACE_FTRACE
    .context_bound = marker_slices_bound,
    .context_releasing = marker_slices_releasing,
    .context_free = marker_slices_free,
    .frame_end = marker_slices_frame_end,
    .finish = marker_slices_finish,
    .forked = marker_slices_forked,
#endif
};
