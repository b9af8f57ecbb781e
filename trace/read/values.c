/* Decodes a record's payload by its signature. */
#include "read/reader_state.h"
#include "trace/floats.h"

/* An array or a text that is larger is not fetched for reading. */
#define MAX_READABLE (64U << 20)

struct payload {
    const uint32_t *at;
    const uint32_t *end;
    uint64_t bulk_size;
    /* For each value in the bulk data: its place among the values, and its offset there. */
    unsigned bulk_count;
    uint8_t bulk_value[TRACE_MAX_PARAMS + 1];
    uint64_t bulk_offset[TRACE_MAX_PARAMS + 1];
};

static inline bool take_words(struct payload *payload, size_t count, uint64_t *value)
{
    if ((size_t)(payload->end - payload->at) < count)
        return false;
    *value = payload->at[0] | (count == 2 ? (uint64_t)payload->at[1] << 32 : 0);
    payload->at += count;
    return true;
}

static inline bool take_scalar(struct payload *payload, enum trace_type type,
                               struct trace_value *value)
{
    bool narrow = type == TRACE_TYPE_I32 || type == TRACE_TYPE_U32 || type == TRACE_TYPE_F32;
    *value = (struct trace_value){.form = TRACE_FORM_SCALAR};
    if (!take_words(payload, narrow ? 1 : 2, &value->u))
        return false;
    if (type == TRACE_TYPE_I32) {
        value->i = (int32_t)value->u;
    } else if (type == TRACE_TYPE_F32) {
        trace_value_set_f32(value, (uint32_t)value->u);
    }
    return true;
}

static bool are_texts(const uint8_t *data, uint64_t size)
{
    for (uint32_t length; size; data += sizeof length + length, size -= sizeof length + length) {
        if (size < sizeof length)
            return false;
        memcpy(&length, data, sizeof length);
        if (length > size - sizeof length)
            return false;
    }
    return true;
}

static bool is_well_formed(const struct trace_param *param, const struct trace_value *value)
{
    if (param->type == TRACE_TYPE_TEXTS)
        return !value->data || are_texts(value->data, value->size);
    return (value->size & (trace_type_size(param->type) - 1)) == 0;
}

static bool take_pointer(struct payload *payload, const struct trace_param *param, unsigned place,
                         struct trace_value *value)
{
    uint64_t head;
    if (!take_words(payload, 1, &head))
        return false;
    *value = (struct trace_value){.form = TRACE_FORM_DATA};
    switch (head & 0xff) {
    case TRACE_STORED_NULL:
        value->form = TRACE_FORM_NULL;
        return true;
    case TRACE_STORED_ADDRESS:
        value->form = TRACE_FORM_ADDRESS;
        return take_words(payload, 2, &value->u);
    case TRACE_STORED_INLINE:
        value->size = head >> 8;
        value->data = payload->at;
        if ((value->size + 3) / 4 > (size_t)(payload->end - payload->at))
            return false;
        payload->at += (value->size + 3) / 4;
        return is_well_formed(param, value);
    case TRACE_STORED_BULK:
        payload->bulk_size += (0 - payload->bulk_size) % TRACE_BULK_ALIGN;
        payload->bulk_value[payload->bulk_count] = (uint8_t)place;
        payload->bulk_offset[payload->bulk_count++] = payload->bulk_size;
        if (!take_words(payload, 1, &value->size))
            return false;
        payload->bulk_size += value->size;
        return payload->bulk_size <= TRACE_MAX_BULK && is_well_formed(param, value);
    case TRACE_STORED_OMITTED:
        value->form = TRACE_FORM_OMITTED;
        return take_words(payload, 2, &value->size);
    case TRACE_STORED_HASH:
        value->form = TRACE_FORM_HASH;
        return take_words(payload, 2, &value->size) && take_words(payload, 2, &value->u);
    default:
        return false;
    }
}

static const struct trace_param *param_at(const struct trace_signature *signature, unsigned place)
{
    return place < signature->param_count ? &signature->params[place] : &signature->result;
}

static bool take_values(struct payload *payload, const struct trace_call *call,
                        struct trace_value *values)
{
    const struct trace_signature *signature = call->signature;
    uint64_t later = (uint64_t)(signature->result.type != TRACE_TYPE_VOID)
                     << signature->param_count;
    values[signature->param_count] = (struct trace_value){.form = TRACE_FORM_ABSENT};
    for (unsigned place = 0; place < signature->param_count; place++) {
        const struct trace_param *param = &signature->params[place];
        if (param->passing == TRACE_POINTER_OUT) {
            later |= (uint64_t)1 << place;
            values[place] = (struct trace_value){.form = TRACE_FORM_ABSENT};
        } else if (param->passing == TRACE_BY_VALUE
                       ? !take_scalar(payload, param->type, &values[place])
                       : !take_pointer(payload, param, place, &values[place])) {
            return false;
        }
    }
    if (call->flags & TRACE_RECORD_INCOMPLETE)
        return true;
    for (; later; later &= later - 1) {
        unsigned place = (unsigned)__builtin_ctzll(later);
        const struct trace_param *param = param_at(signature, place);
        if (param->passing == TRACE_BY_VALUE ? !take_scalar(payload, param->type, &values[place])
                                             : !take_pointer(payload, param, place, &values[place]))
            return false;
    }
    return payload->at == payload->end;
}

static bool is_wanted(const struct trace_param *param, const struct trace_value *value,
                      enum trace_load load)
{
    return load == TRACE_LOAD_ALL ||
           (param->type != TRACE_TYPE_BYTES && value->size <= MAX_READABLE);
}

static bool holds_bulk(struct trace_reader *reader, uint64_t size)
{
    return reader->call.flags & TRACE_RECORD_BULK &&
           bulk_expand(&reader->bulk, &reader->decoder.bulk) &&
           bulk_holds(&reader->bulk, &reader->decoder.bulk, size);
}

static bool load_bulk(struct trace_reader *reader, const struct payload *payload,
                      enum trace_load load, struct trace_value *values)
{
    const struct trace_signature *signature = reader->call.signature;
    struct extent_list *list = &reader->decoder.bulk;
    uint64_t room = 0;
    for (unsigned i = 0; i < payload->bulk_count; i++) {
        unsigned place = payload->bulk_value[i];
        reader->bulk_offsets[place] = payload->bulk_offset[i];
        if (is_wanted(param_at(signature, place), &values[place], load))
            room += values[place].size + TRACE_BULK_ALIGN;
    }
    if (!room)
        return true;
    if (payload->bulk_size && !holds_bulk(reader, payload->bulk_size))
        return false;
    if (!bytes_reserve(&reader->loaded, (size_t)room))
        return false;

    uint8_t *data = reader->loaded.data;
    for (unsigned i = 0; i < payload->bulk_count; i++) {
        const struct trace_param *param = param_at(signature, payload->bulk_value[i]);
        struct trace_value *value = &values[payload->bulk_value[i]];
        if (!is_wanted(param, value, load))
            continue;
        value->data = data;
        if (!bulk_read(&reader->bulk, list, payload->bulk_offset[i], (size_t)value->size, data) ||
            !is_well_formed(param, value))
            return false;
        data += value->size + (0 - value->size) % TRACE_BULK_ALIGN;
    }
    return true;
}

bool trace_reader_values(struct trace_reader *reader, enum trace_load load,
                         struct trace_value *values)
{
    const struct trace_call *call = &reader->call;
    if (trace_call_lacks_inputs(call)) {
        for (unsigned place = 0; place <= call->signature->param_count; place++)
            values[place] = (struct trace_value){.form = TRACE_FORM_ABSENT};
        return true;
    }
    struct payload payload;
    payload.at = call->words;
    payload.end = call->words + call->word_count;
    payload.bulk_size = payload.bulk_count = 0;
    if (!take_values(&payload, call, values))
        return reader_stop_at_damage(reader, "a call's values do not fit its signature");
    if (payload.bulk_count && load != TRACE_LOAD_NOTHING &&
        !load_bulk(reader, &payload, load, values))
        return reader_stop_at_damage(reader, "a call's data cannot be read");
    return true;
}

bool trace_reader_fetch(struct trace_reader *reader, unsigned place,
                        const struct trace_value *value, void *room)
{
    uint64_t offset = reader->bulk_offsets[place];
    return !value->size ||
           (holds_bulk(reader, offset + value->size) &&
            bulk_read(&reader->bulk, &reader->decoder.bulk, offset, (size_t)value->size, room)) ||
           reader_stop_at_damage(reader, "a call's data cannot be read");
}

uint64_t trace_reader_hash_place(struct trace_reader *reader, unsigned place,
                                 const struct trace_value *value)
{
    uint64_t offset = reader->bulk_offsets[place];
    if (!holds_bulk(reader, offset + value->size))
        return reader_stop_at_damage(reader, "a call's data cannot be read");
    return bulk_hash_place(&reader->decoder.bulk, offset, value->size);
}

uint64_t trace_reader_bytes_moved(struct trace_reader *reader)
{
    const struct trace_signature *signature = reader->call.signature;
    bool upload = signature->call_class == TRACE_CLASS_UPLOAD;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if ((!upload && signature->call_class != TRACE_CLASS_READBACK) ||
        !trace_reader_values(reader, TRACE_LOAD_NOTHING, values))
        return 0;
    uint64_t bytes = 0;
    for (unsigned place = 0; place < signature->param_count; place++)
        if (signature->params[place].type == TRACE_TYPE_BYTES &&
            signature->params[place].passing == (upload ? TRACE_POINTER_IN : TRACE_POINTER_OUT))
            bytes += values[place].size % FORMAT_MAX_VALUE;
    return bytes;
}
