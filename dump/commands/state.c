#include "output/state/state.h"

#include "command.h"
#include "stream/message.h"

#define NO_CALL UINT64_MAX

static struct states_request request = {.calls = {NO_CALL, NO_CALL}};
static struct cli_list driver_texts;
static bool lists_all;

static const struct cli_option options[] = {
    {"call", "N", "the call after which to look", .count = &request.calls[0]},
    {"vs", "M", "show only what differs from the state after this call",
     .count = &request.calls[1]},
    {"images", "DIR", "write each bound texture and each attachment there, as PNG",
     .text = &request.images},
    {"all-images", NULL, "with --images: every level, layer and face", .flag = &request.all_images},
    {"all", NULL, "list in text also the parameters that are as GL starts them",
     .flag = &lists_all},
    {"draw-all", NULL, "replay every earlier draw, even those that prove not to matter",
     .flag = &request.draws_all},
    DRIVER_OPTION(driver_texts, "it replays the trace"),
    {"headless", NULL, "replay offscreen through EGL, with no X server",
     .flag = &request.replay.headless},
    {0},
};

static void print_differences(const struct invocation *invocation, json_object *state,
                              json_object *other)
{
    json_object *changes = state_changes(other, state);
    if (invocation->format == FORMAT_JSON) {
        state_keep_differences(state, other);
        json_object_object_add(state, "vs", json_object_get(member(other, "call")));
        json_object_object_add(state, "changes", json_object_get(changes));
        state_print_json(invocation->out, state);
    } else {
        state_print_changes(invocation->out, other, state, changes);
    }
    json_object_put(changes);
}

static int run(const struct invocation *invocation)
{
    if (request.calls[0] == NO_CALL)
        return cli_refuse(invocation->page,
                          "name a call with --call N; tracedump calls lists them");
    if (request.all_images && !request.images)
        return cli_refuse(invocation->page, "--all-images needs --images DIR");
    if (driver_texts.count > 1)
        return cli_refuse(invocation->page, "give at most one --driver");
    struct driver driver = {0};
    json_object *states[STATES_MOST];
    request.replay.trace = invocation->operands[0];
    request.replay.driver = driver_texts.count ? &driver : NULL;
    request.count = request.calls[1] == NO_CALL ? 1 : 2;
    bool was_read = drivers_parse(&driver, &driver_texts, invocation->page) == STATUS_OK &&
                    states_read(&request, states);
    driver_free(&driver);
    if (!was_read)
        return STATUS_ERROR;
    if (states[1])
        print_differences(invocation, states[0], states[1]);
    else if (invocation->format == FORMAT_JSON)
        state_print_json(invocation->out, states[0]);
    else
        state_print_text(invocation->out, states[0], lists_all);
    bool is_certain = json_object_get_boolean(member(states[0], "replayed_cleanly"));
    json_object_put(states[0]);
    json_object_put(states[1]);
    return is_certain ? STATUS_OK : STATUS_CHECK_FAILED;
}

const struct command command_state = {
    .name = "state",
    .summary = "show the state after a call, with its textures and targets",
    .usage = "FILE --call N [--vs M] [--images DIR] [OPTION]...",
    .description =
        "Replays the trace up to that call, and asks the driver for the context's parameters, the "
        "program's uniforms and blocks, the attachments, textures, vertex attributes and buffers. "
        "Objects have the trace's names and labels.\n"
        "The exit status is 2 if there is no such call, it has no context, or the trace cannot be "
        "replayed that far. It is 1 if the driver lacked something that the trace uses.",
    .examples = "tracedump state game.trace --call 41700 --images pictures\n"
                "# What changed since the draw before?\n"
                "tracedump state game.trace --call 41700 --vs 41688",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
