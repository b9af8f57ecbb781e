#include "reduce/candidate.h"

#include <stdlib.h>

#include "schema/constants.h"
#include "schema/packed.h"
#include "state/state.h"

const struct trace_value *rewrite_peek(struct rewrite *rewrite)
{
    if (!rewrite->is_changed &&
        !trace_reader_values(rewrite->excerpt.reader, TRACE_LOAD_NOTHING, rewrite->values))
        memset(rewrite->values, 0, sizeof rewrite->values);
    return rewrite->values;
}

struct trace_value *rewrite_values(struct rewrite *rewrite)
{
    rewrite->failed |=
        !rewrite->is_changed &&
        !trace_reader_values(rewrite->excerpt.reader, TRACE_LOAD_ALL, rewrite->values);
    rewrite->is_changed = true;
    return rewrite->failed ? NULL : rewrite->values;
}

void *rewrite_data(struct rewrite *rewrite, unsigned place, uint64_t size)
{
    rewrite->failed |= !(rewrite->data = calloc(1, size + 1));
    rewrite->values[place] =
        (struct trace_value){.form = TRACE_FORM_DATA, .size = size, .data = rewrite->data};
    return rewrite->data;
}

void rewrite_zero_buffer(struct rewrite *rewrite)
{
    const struct effect_operand *operands =
        effects_find(effects_of(rewrite->call->signature), EFFECT_WRITES)->operands;
    const struct trace_value *values = rewrite_values(rewrite);
    uint64_t size = values ? state_number(&values[operands[OPERAND_SIZE].value]) : 0;
    if (values && operands[OPERAND_DATA].source && size <= TRACE_MAX_BULK)
        rewrite_data(rewrite, operands[OPERAND_DATA].value, size);
}

void rewrite_insert(struct rewrite *rewrite, const char *function, const uint32_t *words,
                    uint32_t count)
{
    const struct trace_signature *signature = trace_schema_find(rewrite->schema, function);
    if (!signature || signature->param_count != count)
        return;
    trace_writer_record(rewrite->excerpt.writer,
                        &(struct trace_record){.signature = signature->id,
                                               .flags = TRACE_RECORD_EVENT,
                                               .thread = rewrite->call->thread,
                                               .words = words,
                                               .word_count = count});
    rewrite->calls++;
}

void clearing_visit(struct rewrite *rewrite, struct clearing *clearing)
{
    static const uint32_t all = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    const struct trace_signature *signature = rewrite->call->signature;
    if (clearing->is_due && api_of(signature) == API_GL) {
        rewrite_insert(rewrite, "glClear", &all, 1);
        clearing->is_due = false;
    }
    const struct effect *effect = is_of_window_system(signature)
                                      ? effects_find(effects_of(signature), EFFECT_MAKES_CURRENT)
                                      : NULL;
    const struct trace_value *values = effect ? rewrite_peek(rewrite) : NULL;
    if (!values || !state_number(&values[signature->param_count]))
        return;
    struct effect_operand name = effect->operands[OPERAND_OBJECT_NAME];
    uint64_t surface = name.source == SOURCE_ARGUMENT ? state_number(&values[name.value]) : 0;
    clearing->is_due =
        surface && !map_find(&clearing->met, surface) && map_add(&clearing->met, surface);
}

static bool is_alike(const struct trace_param *one, const struct trace_param *other)
{
    return one->type == other->type && one->passing == other->passing;
}

/* A short trace declares only what it uses. False if it has what this build declares otherwise. */
static bool translate_ids(struct rewrite *rewrite, const struct trace_schema *packed)
{
    size_t count;
    const struct trace_signature *own =
        trace_schema_signatures(trace_reader_schema(rewrite->excerpt.reader), &count);
    for (; count; count--, own++) {
        const struct trace_signature *ours = trace_schema_find(packed, own->name);
        uint16_t *id = map_add(&rewrite->ids, own->id);
        if (!id || !ours || ours->param_count != own->param_count ||
            !is_alike(&ours->result, &own->result))
            return false;
        for (unsigned i = 0; i < own->param_count; i++)
            if (!is_alike(&ours->params[i], &own->params[i]))
                return false;
        *id = ours->id;
    }
    return true;
}

static void copy_records(struct rewrite *rewrite, const struct edit *edit)
{
    if (edit->note)
        trace_writer_note(rewrite->excerpt.writer, TRACE_NOTE_TRIMMED, edit->note);
    for (; !rewrite->failed && (rewrite->call = trace_reader_next(rewrite->excerpt.reader));
         rewrite->index++) {
        const struct trace_signature *signature = rewrite->call->signature;
        enum tracer_event event = event_of(signature);
        rewrite->is_dropped = event == EVENT_FRAME_HASH || event == EVENT_FRAME_PICTURE ||
                              event == EVENT_PIXEL_SAMPLE;
        rewrite->is_changed = false;
        if (edit->visit)
            edit->visit(rewrite, edit->user);
        if (!rewrite->is_dropped && !rewrite->failed) {
            const uint16_t *id = map_find(&rewrite->ids, signature->id);
            trace_excerpt_reach(&rewrite->excerpt, rewrite->call);
            rewrite->failed = !trace_excerpt_add(&rewrite->excerpt, rewrite->call,
                                                 rewrite->is_changed ? rewrite->values : NULL,
                                                 id ? *id : signature->id, false);
            rewrite->calls += !signature->event;
        }
        free(rewrite->data);
        rewrite->data = NULL;
    }
}

bool candidate_write(const char *from, const char *to, const struct edit *edit, uint64_t *calls,
                     struct trace_error *error)
{
    struct trace_reader *reader = trace_reader_open(from, error);
    if (!reader)
        return false;
    struct rewrite rewrite = {.excerpt.reader = reader, .ids = MAP_OF(uint16_t, UINT16_MAX + 1)};
    struct trace_schema *packed = edit->inserts ? trace_schema_unpack(&schema_packed, error) : NULL;
    rewrite.schema = packed;
    if (!packed || !translate_ids(&rewrite, packed)) {
        rewrite.schema = trace_reader_schema(reader);
        map_free(&rewrite.ids);
    }
    bool written = trace_excerpt_open(&rewrite.excerpt, reader, rewrite.schema, to, error);
    if (written)
        copy_records(&rewrite, edit);
    const char *damage = trace_reader_damage(reader);
    if (written && (damage || rewrite.failed)) {
        trace_writer_discard(rewrite.excerpt.writer);
        written = trace_fail(error, "%s", damage ? damage : "out of memory");
    }
    written = written && trace_excerpt_close(&rewrite.excerpt, error);
    *calls = rewrite.calls;
    map_free(&rewrite.ids);
    trace_schema_destroy(packed);
    trace_reader_close(reader);
    return written;
}
