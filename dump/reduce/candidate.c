#include "reduce/candidate.h"

#include <stdlib.h>

#include "schema/constants.h"
#include "state/state.h"
#include "trace/copy.h"

static bool add_with_zeros(struct trace_excerpt *excerpt, const struct trace_call *call)
{
    const struct effect *writes = effects_find(effects_of(call->signature), EFFECT_WRITES);
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if (!trace_reader_values(excerpt->reader, TRACE_LOAD_ALL, values))
        return false;
    uint64_t size = state_number(&values[writes->operands[OPERAND_SIZE].value]);
    bool has_room = writes->operands[OPERAND_DATA].source && size <= TRACE_MAX_BULK;
    void *zeros = has_room ? calloc(1, size) : NULL;
    if (zeros)
        values[writes->operands[OPERAND_DATA].value] =
            (struct trace_value){.form = TRACE_FORM_DATA, .size = size, .data = zeros};
    bool added = trace_excerpt_add(excerpt, call, values, call->signature->id, false);
    free(zeros);
    return added;
}

static bool finish(struct trace_excerpt *excerpt, bool whole, struct trace_error *error)
{
    const char *damage = trace_reader_damage(excerpt->reader);
    return trace_excerpt_close(excerpt, error) &&
           ((whole && !damage) || trace_fail(error, "%s", damage ? damage : "out of memory"));
}

bool candidate_write(const struct outline *outline, const bool *kept, const char *path,
                     struct trace_error *error)
{
    struct trace_reader *reader = outline->reader;
    struct trace_excerpt excerpt;
    trace_reader_seek_call(reader, 0);
    trace_reader_rewind_frames(reader);
    if (!trace_excerpt_open(&excerpt, reader, trace_reader_schema(reader), path, error))
        return false;
    bool *lacks_write = calloc(outline->count + 1, sizeof *lacks_write);
    bool whole = lacks_write;
    for (size_t i = 0; whole && i < outline->count; i++)
        if (!kept[i] && outline->records[i].storage != NO_RECORD)
            lacks_write[outline->records[i].storage] = true;
    for (size_t i = 0; whole && i < outline->count; i++) {
        const struct trace_call *call = trace_reader_next(reader);
        if (!(whole = call) || !kept[i])
            continue;
        trace_excerpt_reach(&excerpt, call);
        whole = lacks_write[i]
                    ? add_with_zeros(&excerpt, call)
                    : trace_excerpt_add(&excerpt, call, NULL, call->signature->id, false);
    }
    free(lacks_write);
    return finish(&excerpt, whole, error);
}

/* Whether it makes a surface current for the first time. */
static bool meets_surface(struct trace_reader *reader, const struct trace_call *call,
                          struct map *met)
{
    const struct effect *effect =
        call->signature->call_class == TRACE_CLASS_STATE && call->signature->param_count > 2
            ? effects_find(effects_of(call->signature), EFFECT_MAKES_CURRENT)
            : NULL;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if (!effect || !trace_reader_values(reader, TRACE_LOAD_NOTHING, values) ||
        !state_number(&values[call->signature->param_count]))
        return false;
    uint64_t surface = state_number(&values[effect->operands[OPERAND_OBJECT_NAME].value]);
    return surface && !map_find(met, surface) && map_add(met, surface);
}

static bool is_stale(const struct trace_signature *signature)
{
    enum tracer_event event = event_of(signature);
    return event == EVENT_FRAME_HASH || event == EVENT_FRAME_PICTURE;
}

static bool copy_frames(struct trace_excerpt *excerpt, const struct candidate_copy *request)
{
    const struct trace_signature *clear =
        request->clears ? trace_schema_find(trace_reader_schema(excerpt->reader), "glClear") : NULL;
    trace_writer_note(excerpt->writer, TRACE_NOTE_TRIMMED, request->note);
    const uint32_t buffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    struct map met = MAP_OF(char, MOST_RECORDS);
    bool whole = true;
    for (const struct trace_call *call; whole && (call = trace_reader_next(excerpt->reader)) &&
                                        call->frame <= request->last_frame;) {
        if (is_stale(call->signature))
            continue;
        trace_excerpt_reach(excerpt, call);
        whole = trace_excerpt_add(excerpt, call, NULL, call->signature->id, false);
        if (clear && meets_surface(excerpt->reader, call, &met))
            trace_writer_record(excerpt->writer, &(struct trace_record){.signature = clear->id,
                                                                        .flags = TRACE_RECORD_EVENT,
                                                                        .thread = call->thread,
                                                                        .words = &buffers,
                                                                        .word_count = 1});
    }
    map_free(&met);
    return whole;
}

bool candidate_copy(const struct candidate_copy *request, struct trace_error *error)
{
    struct trace_reader *reader = trace_reader_open(request->from, error);
    if (!reader)
        return false;
    struct trace_excerpt excerpt;
    bool written =
        trace_excerpt_open(&excerpt, reader, trace_reader_schema(reader), request->to, error) &&
        finish(&excerpt, copy_frames(&excerpt, request), error);
    trace_reader_close(reader);
    return written;
}
