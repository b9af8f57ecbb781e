#include "input/selection.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

static struct {
    struct selection selection;
    struct cli_list classes;
    double from_seconds;
    double till_seconds;
    double min_ms;
} given = {.till_seconds = INFINITY};

const struct cli_option selection_options[] = {
    {"frames", "RANGE", "only these frames, as in 4, 1,5, 10-20 or 100-; they count from 0",
     .ranges = &given.selection.frames},
    {"calls", "RANGE", "only these calls; they count from 0", .ranges = &given.selection.calls},
    {"from", "SECONDS", "only what starts this long into the trace, or later",
     .number = &given.from_seconds},
    {"till", "SECONDS", "only what starts this long into the trace, or sooner",
     .number = &given.till_seconds},
    {"thread", "RANGE", "only these threads, numbered as info lists them",
     .ranges = &given.selection.threads},
    {"grep", "GLOB", "only functions whose whole name matches, as in 'glDraw*'; may be repeated",
     .list = &given.selection.globs},
    {"class", "CLASS,...",
     "only these classes: state, draw, clear, blit, compute, upload, readback, compile, sync, "
     "swap, marker",
     .list = &given.classes},
    {"min-ms", "MS", "only what takes at least this long: a call on the CPU or the GPU, or a frame",
     .number = &given.min_ms},
    {0},
};

static bool add_classes(unsigned *classes, const char *names, struct trace_error *error)
{
    do {
        size_t length = strcspn(names, ",");
        unsigned found = 0;
        for (int i = 0; i < TRACE_CLASS_COUNT; i++) {
            const char *name = trace_class_name((enum trace_class)i);
            if (strlen(name) == length && strncmp(name, names, length) == 0)
                found = 1U << i;
        }
        if (!found)
            return trace_fail(error,
                              "--class: '%.*s' is not one of state, draw, clear, blit, compute, "
                              "upload, readback, compile, sync, swap, marker",
                              (int)length, names);
        *classes |= found;
        names += length;
    } while (*names++);
    return true;
}

static int64_t whole_ns(double ns)
{
    return ns < 0x1p63 ? llround(ns) : INT64_MAX;
}

const struct selection *selection_from_options(struct trace_error *error)
{
    struct selection *selection = &given.selection;
    for (size_t i = 0; i < given.classes.count; i++)
        if (!add_classes(&selection->classes, given.classes.items[i], error))
            return NULL;
    if (given.from_seconds > given.till_seconds) {
        trace_fail(error, "--from is later than --till");
        return NULL;
    }
    selection->from_ns = whole_ns(given.from_seconds * 1e9);
    selection->till_ns = whole_ns(given.till_seconds * 1e9);
    selection->has_till = isfinite(given.till_seconds);
    selection->min_ns = whole_ns(given.min_ms * 1e6);
    return selection;
}

bool selection_names_functions(const struct selection *selection)
{
    return selection->globs.count || selection->classes;
}

bool selection_needs_times(const struct selection *selection)
{
    return selection->from_ns || selection->has_till || selection->min_ns;
}

bool selection_is_everything(const struct selection *selection)
{
    return !selection->frames.count && !selection->calls.count && !selection->threads.count &&
           !selection_names_functions(selection) && !selection_needs_times(selection);
}

struct selection selection_window(const struct selection *selection)
{
    struct selection window = *selection;
    window.globs = (struct cli_list){0};
    window.classes = 0;
    window.min_ns = 0;
    return window;
}

bool selection_has_signature(const struct selection *selection,
                             const struct trace_signature *signature)
{
    if (selection->classes && !(selection->classes & 1U << signature->call_class))
        return false;
    for (size_t i = 0; i < selection->globs.count; i++)
        if (fnmatch(selection->globs.items[i], signature->name, 0) == 0)
            return true;
    return !selection->globs.count;
}

static bool has_number(const struct cli_ranges *ranges, uint64_t number)
{
    return !ranges->count || cli_ranges_contain(ranges, number);
}

static bool has_start(const struct selection *selection, int64_t start_ns)
{
    return (!selection->from_ns || start_ns >= selection->from_ns) &&
           (!selection->has_till || (start_ns >= 0 && start_ns <= selection->till_ns));
}

static bool has_duration(const struct selection *selection, int64_t duration_ns)
{
    return !selection->min_ns || duration_ns >= selection->min_ns;
}

bool selection_has_place(const struct selection *selection, const struct trace_call *call,
                         int64_t start_ns)
{
    return has_number(&selection->frames, call->frame) && has_number(&selection->calls, call->no) &&
           has_start(selection, start_ns);
}

bool selection_has_call(const struct selection *selection, const struct trace_call *call)
{
    return has_number(&selection->threads, call->thread) &&
           (has_duration(selection, call->cpu_ns) || has_duration(selection, call->gpu_ns));
}

bool selection_has_frame(const struct selection *selection, const struct trace_frame *frame)
{
    const struct cli_range *calls = cli_ranges_from(&selection->calls, frame->first_call);
    return calls && calls->first <= frame->last_call &&
           has_number(&selection->frames, frame->number) &&
           has_number(&selection->threads, frame->thread) &&
           has_start(selection, frame->start_ns) && has_duration(selection, frame->frame_ns);
}
