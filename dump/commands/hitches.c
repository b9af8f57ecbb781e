#include <stdlib.h>

#include "analysis/hitches.h"
#include "command.h"
#include "input/walk.h"
#include "output/hitches/table.h"
#include "stream/message.h"

#define MAX_EXCESS_MS 1e12

static struct {
    double factor;
    double min_excess_ms;
    bool worst_first;
} settings = {HITCH_DEFAULT_FACTOR, HITCH_DEFAULT_EXCESS_MS, false};

static const struct cli_option options[] = {
    {"factor", "NUMBER", "a hitch takes this many times as long as a typical frame (default 1.9)",
     .number = &settings.factor},
    {"min-excess-ms", "MS", "and at least this much longer (default 5)",
     .number = &settings.min_excess_ms},
    {"worst-first", NULL, "sort by the time lost, not by frame", .flag = &settings.worst_first},
    {0},
};

static int report(const struct invocation *invocation, struct walk *walk, struct hitches *hitches)
{
    const struct trace_call *call;
    const struct scope *scope;
    walk_survey_passes(walk);
    while ((call = walk_next(walk, &scope)))
        hitches_add(hitches, call, scope);
    walk_describe_passes(walk);
    const struct hitch_result *result = hitches_finish(hitches);
    if (!result)
        return message_out_of_memory();
    /* A copy is sorted, since the events point into the list. */
    struct hitch_result shown = *result;
    shown.hitches = calloc(result->count + 1, sizeof *result->hitches);
    if (!shown.hitches)
        return message_out_of_memory();
    memcpy(shown.hitches, result->hitches, result->count * sizeof *result->hitches);
    shown.worst_first = settings.worst_first;
    if (settings.worst_first) {
        table_sort(shown.hitches, shown.count, sizeof *shown.hitches,
                   table_find_column(hitch_columns, "excess"));
        table_sort(shown.events, shown.event_count, sizeof *shown.events,
                   table_find_column(hitch_event_columns, "excess"));
    }
    hitch_table_print(invocation->out, invocation->format, &shown, walk_warnings(walk));
    free(shown.hitches);
    return STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    if (settings.factor < 1)
        return cli_refuse(invocation->page, "--factor must be at least 1");
    struct hitch_limits limits = {settings.factor,
                                  llround(fmin(settings.min_excess_ms, MAX_EXCESS_MS) * 1e6)};
    /* The selection picks hitches; their typical frames and names may lie anywhere. */
    struct walk walk;
    if (!walk_open(&walk, invocation->operands[0], NULL, invocation->out, WALK_NEEDS_PROGRAMS))
        return STATUS_ERROR;
    source_warn_of_times(walk.source);
    struct hitches *hitches =
        hitches_create(walk.reader, walk.tracker, invocation->selection, limits);
    int status = hitches ? report(invocation, &walk, hitches) : message_out_of_memory();
    hitches_destroy(hitches);
    return walk_close(&walk, status);
}

const struct command command_hitches = {
    .name = "hitches",
    .summary = "list the frames that were far slower than their neighbours, and why",
    .usage = "[OPTION]... FILE",
    .description =
        "Compares each frame with the 15 on either side of it on its surface, and each hitch with "
        "a typical one of those. The cause is a shader compile, an upload, a readback, a wait, GPU "
        "work in a pass, the swap, other GL calls, the program's own code between two calls, or "
        "the tracer itself. A surface's first frame is start-up, and never a hitch.\n"
        "The reason says whether the thread was running, taking page faults, waiting for a core, "
        "or blocked on a lock, a sleep or I/O, and the stack says where. Slow frames in a row are "
        "one event; a lasting change of level and stutter with a fixed period are pointed out.\n"
        "The selection picks which hitches are listed; --grep and --class go by the call that is "
        "to blame. Without frames it lists unusually long calls and pauses, and without times, "
        "frames that did unusual work.",
    .examples = "tracedump hitches game.trace\n"
                "# Only those that a player would notice, the worst first:\n"
                "tracedump hitches --min-ms 50 --worst-first game.trace",
    .options = options,
    .formats = FORMATS_OF_A_TABLE,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
