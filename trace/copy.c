#include "trace/copy.h"

#include "trace/floats.h"

static uint32_t *put_scalar(uint32_t *cursor, enum trace_type type, const struct trace_value *value)
{
    if (type == TRACE_TYPE_F32)
        return trace_put_u32(cursor, trace_value_f32_bits(value));
    return trace_type_size(type) == sizeof(uint64_t) ? trace_put_u64(cursor, value->u)
                                                     : trace_put_u32(cursor, (uint32_t)value->u);
}

static uint32_t *put_value(struct trace_writer *writer, uint32_t *cursor,
                           const struct trace_param *param, const struct trace_value *value)
{
    if (value->form == TRACE_FORM_ABSENT)
        return cursor;
    if (param->passing == TRACE_BY_VALUE)
        return put_scalar(cursor, param->type, value);
    switch (value->form) {
    case TRACE_FORM_DATA:
        return value->data || !value->size
                   ? trace_writer_put_data(writer, cursor, value->data, value->size)
                   : trace_put_omitted(cursor, value->size);
    case TRACE_FORM_OMITTED:
        return trace_put_omitted(cursor, value->size);
    case TRACE_FORM_HASH:
        return trace_put_hash(cursor, value->size, value->u);
    default:
        return trace_put_address(cursor, value->form == TRACE_FORM_ADDRESS ? value->u : 0);
    }
}

/* The inputs, then the outputs, then the result. */
static uint32_t *put_values(struct trace_writer *writer, uint32_t *cursor,
                            const struct trace_signature *signature,
                            const struct trace_value *values)
{
    for (int outputs = 0; outputs <= 1; outputs++)
        for (unsigned i = 0; i < signature->param_count; i++)
            if ((signature->params[i].passing == TRACE_POINTER_OUT) == outputs)
                cursor = put_value(writer, cursor, &signature->params[i], &values[i]);
    return put_value(writer, cursor, &signature->result, &values[signature->param_count]);
}

bool trace_copy_record(struct trace_writer *writer, struct trace_reader *reader,
                       const struct trace_call *call, const struct trace_value *values,
                       struct trace_record record)
{
    const struct trace_signature *signature = call->signature;
    struct trace_value own[TRACE_MAX_PARAMS + 1];
    uint32_t words[(TRACE_MAX_PARAMS + 1) * TRACE_POINTER_WORDS];
    record.flags |= call->flags & ~TRACE_RECORD_BULK;
    record.thread = call->thread;
    record.site = call->site;
    record.words = call->words;
    record.word_count = call->word_count;
    bool is_rewritten = values || call->flags & TRACE_RECORD_BULK;
    bool has_surface =
        call->flags & TRACE_RECORD_SWAP && signature->param_count > 1 && !record.surface;
    if (!values && (is_rewritten || has_surface)) {
        if (!trace_reader_values(reader, TRACE_LOAD_ALL, own))
            return false;
        values = own;
    }
    /* Every swap names its surface after the display. */
    if (has_surface)
        record.surface = values[1].u;
    if (is_rewritten) {
        record.words = words;
        record.word_count = (uint32_t)(put_values(writer, words, signature, values) - words);
    }
    if (signature->call_class == TRACE_CLASS_UPLOAD)
        record.upload_bytes = trace_reader_bytes_moved(reader);
    trace_writer_record(writer, &record);
    return true;
}

bool trace_excerpt_open(struct trace_excerpt *excerpt, struct trace_reader *reader,
                        const struct trace_schema *schema, const char *path,
                        struct trace_error *error)
{
    size_t size;
    const char *text = trace_schema_text(schema, &size);
    bool timed = trace_reader_summary(reader)->duration_ns != TRACE_UNMEASURED;
    *excerpt = (struct trace_excerpt){.writer = trace_writer_create(path, text, size, timed, error),
                                      .reader = reader};
    return excerpt->writer != NULL;
}

static void copy_notes(struct trace_excerpt *excerpt, uint64_t next_call)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(excerpt->reader, &count);
    for (; excerpt->next_note < count && notes[excerpt->next_note].call <= next_call;
         excerpt->next_note++) {
        const struct trace_note *note = &notes[excerpt->next_note];
        bool is_of_a_moment =
            !strcmp(note->key, TRACE_NOTE_MARK) || !strcmp(note->key, TRACE_NOTE_SNAPSHOT);
        if (!is_of_a_moment || note->call == next_call)
            trace_writer_note(excerpt->writer, note->key, note->value);
    }
}

const struct trace_frame *trace_copy_row_of(struct trace_reader *reader,
                                            const struct trace_frame **last, uint64_t frame)
{
    while (!*last || (*last)->number < frame)
        if (!(*last = trace_reader_next_frame(reader)))
            return NULL;
    return (*last)->number == frame ? *last : NULL;
}

static const struct trace_frame *row_of(struct trace_excerpt *excerpt, uint64_t frame)
{
    return trace_copy_row_of(excerpt->reader, &excerpt->row, frame);
}

void trace_excerpt_reach(struct trace_excerpt *excerpt, const struct trace_call *call)
{
    if (call->no > excerpt->next.call || call->frame > excerpt->next.frame) {
        const struct trace_frame *row = row_of(excerpt, call->frame);
        trace_writer_skip_to(excerpt->writer, call->no, call->frame,
                             row && row->first_call >= call->no ? row->start_ns : call->start_ns);
        excerpt->next = (struct trace_place){call->no, call->frame};
    }
    copy_notes(excerpt, call->no);
}

bool trace_excerpt_add(struct trace_excerpt *excerpt, const struct trace_call *call,
                       const struct trace_value *values, uint16_t signature, bool as_event)
{
    struct trace_record record = {.signature = signature, .flags = TRACE_RECORD_EVENT};
    if (as_event || call->flags & TRACE_RECORD_EVENT)
        return trace_copy_record(excerpt->writer, excerpt->reader, call, values, record);
    if (!excerpt->has_calls && call->wait_ns != TRACE_UNMEASURED)
        trace_writer_measures_waits(excerpt->writer);
    excerpt->has_calls = true;
    trace_place_advance(&excerpt->next, call);
    const struct trace_frame *row =
        call->flags & TRACE_RECORD_SWAP ? row_of(excerpt, call->frame) : NULL;
    if (call->tracer_ns > 0)
        trace_writer_own_time(excerpt->writer, call->thread, call->tracer_ns);
    record = (struct trace_record){.signature = signature,
                                   .start_ns = call->start_ns,
                                   .cpu_ns = call->cpu_ns,
                                   .surface = row ? row->surface : 0,
                                   .wait_ns = call->wait_ns};
    if (!trace_copy_record(excerpt->writer, excerpt->reader, call, values, record))
        return false;
    if (call->gpu)
        trace_writer_gpu(excerpt->writer, call->gpu);
    return true;
}

bool trace_excerpt_close(struct trace_excerpt *excerpt, struct trace_error *error)
{
    /* A module may be noted after its first calls. */
    size_t count;
    const struct trace_note *notes = trace_reader_notes(excerpt->reader, &count);
    for (size_t i = excerpt->next_note; i < count; i++)
        if ((notes[i].call <= excerpt->next.call && strcmp(notes[i].key, TRACE_NOTE_SNAPSHOT)) ||
            !strcmp(notes[i].key, TRACE_NOTE_MODULE))
            trace_writer_note(excerpt->writer, notes[i].key, notes[i].value);
    return trace_writer_close(excerpt->writer, error);
}
