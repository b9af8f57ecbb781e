#include "import/memory.h"

#include "import/record.h"
#include "model/pointers.h"
#include "schema/constants.h"

const char memory_schema_lines[] =
    "call memcpy memcpy state - void dest:address src:in/bytes n:u64\n"
    "call malloc malloc state - address size:u64\n"
    "call free free state - void ptr:address\n";

struct memory_role memory_role_of(const struct trace_signature *signature)
{
    const struct array_function *array = array_function_of(signature);
    if (array)
        return (struct memory_role){MEMORY_ARRAY, signature->param_count - 1, array};
    if (!strcmp(signature->name, "memcpy"))
        return (struct memory_role){.kind = MEMORY_MAPPED_WRITE, .param = 1};
    int indices = pointers_to_indices(signature);
    if (indices >= 0)
        return (struct memory_role){.kind = MEMORY_INDICES, .param = (unsigned)indices};
    bool has_room = effects_of(signature)->flags & FUNCTION_KEEPS_OUTPUT;
    return (struct memory_role){.kind = has_room ? MEMORY_RESULT_ROOM : MEMORY_NONE};
}

static struct trace_value data_of(const struct apitrace_value *blob)
{
    return (struct trace_value){.form = TRACE_FORM_DATA, .size = blob->size, .data = blob->bytes};
}

static void write_keyed_data(const struct memory_writer *memory,
                             const struct trace_signature *event, uint32_t thread, uint64_t key,
                             const struct apitrace_value *blob)
{
    struct trace_value values[3] = {{.form = TRACE_FORM_SCALAR, .u = key}, data_of(blob)};
    record_write(memory->writer, event, thread, values, true, NULL);
}

static void write_array(const struct memory_writer *memory, const struct array_function *function,
                        uint32_t thread, const struct trace_value *arguments,
                        const struct apitrace_value *blob)
{
    struct trace_value values[ARRAY_FIELD_COUNT + 1] = {[ARRAY_DATA] = data_of(blob)};
    const struct array_layout *implied = &function->implied;
    for (int field = 0; field < ARRAY_DATA; field++)
        values[field].form = TRACE_FORM_SCALAR;
    values[ARRAY_NAME].u = implied->array;
    values[ARRAY_SIZE].i = implied->size;
    values[ARRAY_TYPE].u = implied->type;
    values[ARRAY_VARIETY].u = implied->variety;
    if (implied->index == ARRAY_ACTIVE_UNIT)
        values[ARRAY_INDEX].u =
            state_unit(state_context(memory->state, thread), GL_CLIENT_ACTIVE_TEXTURE);
    for (int i = 0; function->fields[i] != ARRAY_DATA; i++) {
        bool is_flag = function->fields[i] == ARRAY_VARIETY;
        values[function->fields[i]].u = is_flag ? arguments[i].u != 0 : arguments[i].u;
    }
    record_write(memory->writer, memory->client_array, thread, values, true, NULL);
}

void memory_write_call(const struct memory_writer *memory, const struct memory_role *role,
                       const struct trace_signature *signature, uint32_t thread,
                       const struct apitrace_call *call, const struct trace_value *values,
                       const uint64_t *shown)
{
    const struct apitrace_value *source = role->kind ? call->arguments[role->param] : NULL;
    if (role->kind == MEMORY_INDICES && source && source->tag == APITRACE_ARRAY) {
        const struct apitrace_value *indices = source + 1;
        for (uint64_t draw = 0; draw < source->size; draw++, indices += indices->span) {
            if (indices->tag == APITRACE_BLOB)
                write_keyed_data(memory, memory->client_indices, thread, draw, indices);
        }
    }
    bool has_blob = source && source->tag == APITRACE_BLOB;
    if (has_blob && role->kind == MEMORY_MAPPED_WRITE) {
        struct trace_value sized[4] = {
            values[0], {.form = TRACE_FORM_OMITTED, .size = source->size}, values[2]};
        record_write(memory->writer, signature, thread, sized, call->returned, NULL);
        write_keyed_data(memory, memory->mapped_write, thread, values[0].u, source);
        return;
    }
    record_write(memory->writer, signature, thread, values, call->returned, shown);
    if (has_blob && role->kind == MEMORY_ARRAY)
        write_array(memory, role->array, thread, values, source);
}
