#include "advice/advice.h"
#include "command.h"
#include "input/walk.h"
#include "output/advice/findings.h"
#include "stream/message.h"

static int report(const struct invocation *invocation, struct walk *walk, struct advice *advice)
{
    bool selected;
    for (const struct trace_call *call; (call = source_next_record(walk->source, &selected));)
        advice_add(advice, call, source_in_range(walk->source), selected);
    const struct advice_result *result = advice_finish(advice);
    if (!result)
        return message_out_of_memory();
    const char *mode = trace_reader_note(walk->reader, TRACE_NOTE_MODE);
    if (mode && strcmp(mode, "calls") == 0)
        source_warn(walk->source, "this was recorded with --mode calls, which leaves out the data "
                                  "that repeated uploads are found by");
    if (result->frames < ADVICE_LEAST_FRAMES)
        source_warn(walk->source, "there are too few frames to tell waste from set-up");
    findings_print(invocation->out, invocation->format, result, walk_warnings(walk));
    return STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    struct walk walk;
    if (!walk_open(&walk, invocation->operands[0], invocation->selection, invocation->out,
                   WALK_NEEDS_PASSES))
        return STATUS_ERROR;
    walk_expect_calls(&walk);
    struct advice *advice = advice_create(walk.reader, tracker_sites(walk.tracker));
    int status = advice ? report(invocation, &walk, advice) : message_out_of_memory();
    advice_destroy(advice);
    return walk_close(&walk, status);
}

const struct command command_advise = {
    .name = "advise",
    .summary = "find needless work, and say what to do about it",
    .usage = "[OPTION]... FILE",
    .description =
        "Finds state set to the value that it has, data uploaded again, locations looked up "
        "again, readbacks and waits for the GPU, shaders built in mid-play, objects and storage "
        "that grow without end, clears and passes that nothing reads, and the driver's messages "
        "about performance. It needs no GL.\n"
        "Findings are ranked by the measured time of their calls. What happens only in set-up, on "
        "a loading screen or now and then is none. They do not change the exit status.",
    .examples = "tracedump advise game.trace\n"
                "# Only one level of the game:\n"
                "tracedump advise --frames 2000-5000 --format json game.trace",
    .formats = FORMATS_OF_A_TABLE,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
