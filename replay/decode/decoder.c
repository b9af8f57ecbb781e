#include "decode/decoder.h"

#include <stdlib.h>

#include "trace/floats.h"

#define UNIT sizeof(union replay_arg)

struct match {
    bool known;
    uint8_t flaw;
    uint16_t id;
};

struct replay_decoder {
    struct trace_reader *reader; /* of the values; their bytes are fetched straight into the call */
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    struct match matches[]; /* by the trace's signature id */
};

struct replay_decoder *replay_decoder_create(const struct trace_schema *schema)
{
    size_t count;
    trace_schema_signatures(schema, &count);
    return calloc(1, sizeof(struct replay_decoder) + count * sizeof(struct match));
}

void replay_decoder_destroy(struct replay_decoder *decoder)
{
    free(decoder);
}

static struct match match_of(struct replay_decoder *decoder,
                             const struct trace_signature *signature)
{
    struct match *match = &decoder->matches[signature->id];
    if (!match->known) {
        enum replay_flaw flaw;
        int id = replay_signature_match(signature, &flaw);
        *match = (struct match){true, flaw, id < 0 ? 0 : id};
    }
    return *match;
}

static size_t count_texts(const struct trace_value *value)
{
    size_t count = 0;
    for (size_t at = 0; at < value->size; count++) {
        uint32_t length;
        memcpy(&length, (const char *)value->data + at, sizeof length);
        at += sizeof length + length;
    }
    return count;
}

/* With its size before it and its terminator after. */
static size_t data_units(size_t size)
{
    return 2 + (size + UNIT - 1) / UNIT;
}

static size_t value_units(const struct trace_value *value, const struct replay_param *param)
{
    if (value->form == TRACE_FORM_HASH)
        return data_units(sizeof value->u);
    if (value->form != TRACE_FORM_DATA)
        return 0;
    return data_units(value->size) + (param->type == TRACE_TYPE_TEXTS ? count_texts(value) : 0);
}

static bool lacks_more_than_bytes(const struct trace_value *values,
                                  const struct replay_command *command)
{
    for (unsigned i = 0; i < command->param_count; i++)
        if (values[i].form == TRACE_FORM_DATA && !values[i].data &&
            command->params[i].type != TRACE_TYPE_BYTES)
            return true;
    return false;
}

size_t replay_decoder_load(struct replay_decoder *decoder, struct trace_reader *reader,
                           const struct trace_call *record)
{
    struct match match = match_of(decoder, record->signature);
    if (match.flaw || trace_call_lacks_inputs(record))
        return sizeof(struct replay_call);
    decoder->reader = reader;
    const struct replay_command *command = &replay_commands[match.id];
    if (!trace_reader_values(reader, TRACE_LOAD_READABLE, decoder->values) ||
        (lacks_more_than_bytes(decoder->values, command) &&
         !trace_reader_values(reader, TRACE_LOAD_ALL, decoder->values)))
        return 0;
    size_t units = command->param_count + 1U;
    for (unsigned i = 0; i < command->param_count; i++)
        units += value_units(&decoder->values[i], &command->params[i]);
    return sizeof(struct replay_call) + units * UNIT;
}

static void *store_data(union replay_arg *room, const void *data, size_t size)
{
    size_t units = data_units(size);
    room[units - 2].u = 0;
    room[units - 1].u = 0;
    room[0].u = size;
    return data ? memcpy(room + 1, data, size) : room + 1;
}

static void *store_texts(union replay_arg *room, const struct trace_value *value)
{
    size_t count = count_texts(value);
    room[0].u = count * sizeof(char *);
    char **texts = (char **)(room + 1);
    char *out = (char *)(room + 1 + count);
    const char *in = value->data;
    for (size_t i = 0; i < count; i++) {
        uint32_t length;
        memcpy(&length, in, sizeof length);
        texts[i] = memcpy(out, in + sizeof length, length);
        out[length] = '\0';
        in += sizeof length + length;
        out += length + 1;
    }
    return texts;
}

/* An import may have texts that were cut at a terminator; those go by their terminators. */
static bool lengths_fit(const struct trace_value *lengths, const struct trace_value *texts)
{
    if (lengths->form != TRACE_FORM_DATA || texts->form != TRACE_FORM_DATA)
        return false;
    const int32_t *given = lengths->data;
    for (size_t at = 0, i = 0; at < texts->size; i++) {
        uint32_t length;
        memcpy(&length, (const char *)texts->data + at, sizeof length);
        if (i >= lengths->size / sizeof *given || given[i] > (int64_t)length)
            return false;
        at += sizeof length + length;
    }
    return true;
}

static void store_pointer(struct replay_call *call, unsigned index, const struct trace_value *value,
                          union replay_arg *room)
{
    const struct replay_param *param = &replay_commands[call->id].params[index];
    union replay_arg *arg = &call->args[index];
    if (value->form == TRACE_FORM_NULL ||
        (param->treatment == TREAT_LENGTHS && !lengths_fit(value, value - 1))) {
        arg->p = NULL;
    } else if (value->form == TRACE_FORM_DATA) {
        arg->p = param->type == TRACE_TYPE_TEXTS ? store_texts(room, value)
                                                 : store_data(room, value->data, value->size);
    } else if (value->form == TRACE_FORM_HASH && param->passing == TRACE_POINTER_OUT) {
        arg->p = store_data(room, &value->u, sizeof value->u);
        call->flags |= CALL_HASHED;
    } else {
        /* Data that is absent becomes an offset past the end of any buffer. */
        arg->u = value->form == TRACE_FORM_ADDRESS ? value->u : INT64_MAX;
        call->addresses |= 1U << index;
        if (value->form != TRACE_FORM_ADDRESS && param->passing == TRACE_POINTER_IN)
            call->flaw = FLAW_NO_DATA;
    }
}

static union replay_arg scalar(const struct trace_value *value, const struct replay_param *param)
{
    if (value->form != TRACE_FORM_SCALAR && value->form != TRACE_FORM_ADDRESS)
        return (union replay_arg){0};
    if (param->type == TRACE_TYPE_F32)
        return (union replay_arg){.u = trace_value_f32_bits(value)};
    return (union replay_arg){.u = value->u};
}

static void check_inputs(struct replay_call *call, const struct replay_command *command)
{
    for (unsigned i = 0; i < command->param_count && !call->flaw; i++)
        if (command->params[i].passing == TRACE_POINTER_IN && !command->params[i].needs_context)
            call->flaw = replay_call_check_input(call, i, NULL);
}

static void store_values(const struct replay_decoder *decoder, struct replay_call *call)
{
    const struct trace_value *values = decoder->values;
    const struct replay_command *command = &replay_commands[call->id];
    unsigned count = command->param_count;
    union replay_arg *room = call->args + count + 1;
    bool has_pointers = false;
    for (unsigned i = 0; i < count; i++) {
        const struct replay_param *param = &command->params[i];
        if (param->passing == TRACE_BY_VALUE) {
            call->args[i] = scalar(&values[i], param);
            continue;
        }
        store_pointer(call, i, &values[i], room);
        if (values[i].form == TRACE_FORM_DATA && !values[i].data &&
            !trace_reader_fetch(decoder->reader, i, &values[i], room + 1))
            call->flaw = FLAW_IGNORED;
        room += value_units(&values[i], param);
        has_pointers = true;
    }
    call->args[count] = scalar(&values[count], &command->params[count]);
    call->length = (uint32_t)(room - (union replay_arg *)call);
    if (has_pointers && command->invoke)
        check_inputs(call, command);
    if (!call->flaw && command->invoke)
        call->needs = command->needs;
    if (command->hook_unless != REPLAY_NO_INDEX && call->args[command->hook_unless].u)
        call->needs &= ~NEEDS_HOOK;
}

void replay_decoder_store(struct replay_decoder *decoder, const struct trace_call *record,
                          struct replay_call *call)
{
    struct match match = decoder->matches[record->signature->id];
    if (trace_call_lacks_inputs(record))
        match.flaw = FLAW_IGNORED;
    *call = (struct replay_call){
        .no = record->no,
        .thread = record->thread,
        .length = sizeof *call / UNIT,
        .needs = UINT32_MAX,
        .id = match.id,
        .signature = record->signature->id,
        .flags = (record->flags & TRACE_RECORD_EVENT ? CALL_EVENT : 0) |
                 (record->flags & TRACE_RECORD_SWAP ? CALL_SWAP : 0) |
                 (record->flags & TRACE_RECORD_INCOMPLETE ? CALL_INCOMPLETE : 0),
        .flaw = match.flaw};
    if (!match.flaw)
        store_values(decoder, call);
}
