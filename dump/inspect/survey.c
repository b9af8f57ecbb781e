#include "inspect/survey.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/status.h"
#include "stream/message.h"

/* Before this many frames, two short replays cost more than one whole. */
#define LEAST_FRAMES_FOR_SHORTCUT 20
/* Before the frame of the call: enough to renew each buffer that a window swaps. */
#define FRAMES_DRAWN 3

/* A frame with a pass that the one before lacked may make something that is kept. */
struct rare_frames {
    char *text;
    size_t length;
    uint64_t count, last;
    uint64_t *frame_after; /* by pass: the one after the last in which it drew */
};

static void note_draw(struct rare_frames *rare, uint64_t frame, uint32_t pass)
{
    bool is_rare = rare->frame_after[pass] < frame;
    rare->frame_after[pass] = frame + 1;
    if (!is_rare || (rare->count && rare->last == frame))
        return;
    rare->count++;
    rare->last = frame;
    if (rare->length < SURVEY_RANGES_ROOM - 64)
        rare->length += (size_t)sprintf(rare->text + rare->length, "%" PRIu64 ",", frame);
}

static void choose_frames(struct survey *survey, const struct rare_frames *rare, uint64_t frame)
{
    uint64_t before = frame - trace_reader_summary(survey->walk.reader)->first_frame;
    if (before < LEAST_FRAMES_FOR_SHORTCUT)
        *rare->text = '\0';
    else
        sprintf(rare->text + (rare->count > before / 3 ? 0 : rare->length), "%" PRIu64 "-",
                frame - FRAMES_DRAWN);
}

static bool refuse_call(const struct survey *survey, const char *path, uint64_t no)
{
    const struct trace_reader *reader = survey->walk.reader;
    uint64_t end = trace_reader_summary(reader)->call_end;
    if (trace_reader_damage(reader))
        message_error("%s is damaged before call %" PRIu64, path, no);
    else if (no < end)
        message_error("%s has no call %" PRIu64 ": it was left out of this trace", path, no);
    else
        message_error("%s has no call %" PRIu64 ": its last is %" PRIu64, path, no, end - 1);
    return false;
}

bool survey_read(struct survey *survey, const struct states_request *request)
{
    static const struct selection everything;
    struct walk *walk = &survey->walk;
    if (!walk_open(walk, request->replay.trace, &everything, NULL, WALK_NEEDS_PROGRAMS) ||
        !states_check_replayable(request->replay.trace, walk->reader))
        return false;
    struct rare_frames rare = {.text = survey->frames_to_draw,
                               .frame_after = calloc(PASS_LIMIT, sizeof(uint64_t))};
    if (!rare.frame_after)
        return !message_out_of_memory();
    bool is_before = true;
    const struct scope *scope;
    for (const struct trace_call *call; (call = walk_next(walk, &scope));) {
        if (is_before && call->signature->call_class == TRACE_CLASS_DRAW)
            note_draw(&rare, call->frame, scope->pass);
        for (size_t i = 0; i < request->count; i++) {
            if (call->no != request->calls[i] || call->flags & TRACE_RECORD_EVENT)
                continue;
            survey->calls[i] = (struct surveyed_call){call->frame, call->signature->name, *scope};
            if (call->signature->call_class != TRACE_CLASS_COMPUTE)
                survey->calls[i].scope.program = tracker_program_in_use(walk->tracker);
            if (is_before)
                choose_frames(survey, &rare, call->frame);
            is_before = false;
        }
    }
    free(rare.frame_after);
    for (size_t i = 0; i < request->count; i++)
        if (!survey->calls[i].name)
            return refuse_call(survey, request->replay.trace, request->calls[i]);
    return true;
}

static void set_text(json_object *object, const char *key, const char *text)
{
    json_object_object_add(object, key, text ? json_object_new_string(text) : NULL);
}

void survey_add_names(const struct survey *survey, size_t index, json_object *state)
{
    const struct surveyed_call *call = &survey->calls[index];
    struct passes *passes = tracker_passes(survey->walk.tracker);
    uint32_t pass = passes_settle(passes, call->scope.pass);
    set_text(state, "name", call->name);
    json_object_object_add(state, "frame", json_object_new_uint64(call->frame));
    set_text(state, "pass", pass ? passes_name(passes, pass) : NULL);
    set_text(member(state, "program"), "name",
             programs_name(tracker_programs(survey->walk.tracker), call->scope.program));
}

void survey_close(struct survey *survey)
{
    if (!survey->walk.tracker)
        return;
    source_mute_warnings(survey->walk.source);
    walk_close(&survey->walk, STATUS_OK);
}
