/* A source read with a tracker beside it: the selected records, each with its scope. */
#ifndef DUMP_INPUT_WALK_H
#define DUMP_INPUT_WALK_H

#include "attribution/survey.h"
#include "input/source.h"
#include "input/waits.h"
#include "summary/wall_time.h"

/* What a report takes from the scopes, and so how much of the trace must be read. */
enum walk_needs {
    WALK_NEEDS_CALLS,   /* the selection alone */
    WALK_NEEDS_PASSES,  /* all before it too */
    WALK_NEEDS_PROGRAMS /* all after it too, since a label or a link may come at any time */
};

struct walk {
    struct source *source;
    struct trace_reader *reader;
    struct tracker *tracker;
    /* Of the frames, calls and times that are selected, whatever the function or thread. */
    struct wall_time wall;
    /* Private. */
    struct survey *survey; /* or NULL */
    bool picks_calls;
    struct waits waits;
    struct scope scope;
};

/* Prints the reason and returns false if the file cannot be read. */
bool walk_open(struct walk *walk, const char *path, const struct selection *selection,
               struct out *out, enum walk_needs needs);
/* Before the first record, for a report that lists passes. Without memory they go undescribed. */
void walk_survey_passes(struct walk *walk);
/* After the last: gives the passes their descriptions, if they were surveyed. */
void walk_describe_passes(struct walk *walk);
/* As source_warnings, with those about call sites. */
const struct warnings *walk_warnings(struct walk *walk);
/* For a report of calls: warns if the recording left them out. */
void walk_expect_calls(struct walk *walk);
/* Prints the warnings. Returns the status that it is given, or STATUS_ERROR after damage. */
int walk_close(struct walk *walk, int status);

/* Follows a record of the source, and returns its scope. */
static inline const struct scope *walk_follow(struct walk *walk, const struct trace_call *call,
                                              bool selected)
{
    const struct scope *scope = tracker_follow(walk->tracker, call);
    if (walk->survey)
        survey_follow(walk->survey, walk->reader, call, scope, source_in_range(walk->source));
    if (selected || source_in_range(walk->source))
        wall_time_add(&walk->wall, call);
    else
        wall_time_skip(&walk->wall, call);
    struct wait wait;
    bool waited = waits_follow(&walk->waits, call, &wait);
    /* A span is the work of many calls, and not of those that were picked. */
    bool drops_span = scope->span_ns >= 0 && walk->picks_calls;
    if (!waited && !drops_span)
        return scope;
    walk->scope = *scope;
    if (waited)
        walk->scope.wait = wait;
    if (drops_span)
        walk->scope.span_ns = TRACE_UNMEASURED;
    return &walk->scope;
}

/* The next selected call or event, or NULL. */
static inline const struct trace_call *walk_next(struct walk *walk, const struct scope **scope)
{
    const struct trace_call *call;
    bool selected = false;
    while (!selected && (call = source_next_record(walk->source, &selected)))
        *scope = walk_follow(walk, call, selected);
    return call;
}

#endif
