#include "import/record.h"

static uint32_t *put_scalar(uint32_t *cursor, enum trace_type type, const struct trace_value *value)
{
    if (type == TRACE_TYPE_VOID)
        return cursor;
    if (type == TRACE_TYPE_F32)
        return trace_put_f32(cursor, (float)value->f);
    return trace_type_size(type) == 4 ? trace_put_u32(cursor, (uint32_t)value->u)
                                      : trace_put_u64(cursor, value->u);
}

static uint32_t *put_value(struct trace_writer *writer, uint32_t *cursor,
                           const struct trace_param *param, const struct trace_value *value)
{
    if (param->passing == TRACE_BY_VALUE)
        return put_scalar(cursor, param->type, value);
    if (value->form == TRACE_FORM_DATA)
        return trace_writer_put_data(writer, cursor, value->data, value->size);
    if (value->form == TRACE_FORM_OMITTED)
        return trace_put_omitted(cursor, value->size);
    return trace_put_address(cursor, value->u);
}

static uint16_t flags_of(const struct trace_signature *signature, bool returned)
{
    if (signature->event)
        return TRACE_RECORD_EVENT;
    if (!returned)
        return TRACE_RECORD_INCOMPLETE;
    return signature->call_class == TRACE_CLASS_DRAW ? TRACE_RECORD_DRAW : 0;
}

void record_write(struct trace_writer *writer, const struct trace_signature *signature,
                  uint32_t thread, const struct trace_value *values, bool returned,
                  const uint64_t *shown)
{
    uint32_t words[(TRACE_MAX_PARAMS + 1) * TRACE_POINTER_WORDS], *cursor = words;
    struct trace_record record = {.signature = signature->id,
                                  .flags = flags_of(signature, returned) |
                                           (shown ? TRACE_RECORD_SWAP : 0),
                                  .surface = shown ? *shown : 0,
                                  .thread = thread,
                                  .words = words};
    const struct trace_param *params = signature->params;
    unsigned count = signature->param_count;
    for (unsigned i = 0; i < count; i++) {
        if (params[i].passing == TRACE_POINTER_OUT)
            continue;
        cursor = put_value(writer, cursor, &params[i], &values[i]);
        if (signature->call_class == TRACE_CLASS_UPLOAD)
            record.upload_bytes += values[i].size;
    }
    for (unsigned i = 0; returned && i < count; i++) {
        if (params[i].passing == TRACE_POINTER_OUT)
            cursor = put_value(writer, cursor, &params[i], &values[i]);
    }
    if (returned)
        cursor = put_value(writer, cursor, &signature->result, &values[count]);
    record.word_count = (uint32_t)(cursor - words);
    trace_writer_record(writer, &record);
}
