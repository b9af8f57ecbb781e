#include "export/fakes.h"

#include "collections/hash.h"
#include "schema/constants.h"
#include "schema/packed.h"

/* Bounds the zeros that stand before an array's first drawn vertex. */
#define MAX_BLOB INT32_MAX

static const struct trace_param memcpy_params[] = {
    {.name = "dest", .type = TRACE_TYPE_ADDRESS},
    {.name = "src", .type = TRACE_TYPE_BYTES, .passing = TRACE_POINTER_IN},
    {.name = "n", .type = TRACE_TYPE_U64},
};
static const struct trace_signature memcpy_signature = {
    .name = "memcpy", .param_count = 3, .params = memcpy_params};

struct fakes fakes_start(struct call_writer *writer, const struct trace_schema *of_trace)
{
    return (struct fakes){writer, of_trace, NULL, MAP_OF(struct trace_signature *, UINT16_MAX),
                          MAP_OF(struct immediate_call, UINT16_MAX)};
}

void fakes_release(struct fakes *fakes)
{
    trace_schema_destroy(fakes->schema);
    map_free(&fakes->signatures);
    map_free(&fakes->vertices);
}

static const struct trace_signature *signature_named(struct fakes *fakes, const char *name)
{
    const struct trace_signature **found =
        map_obtain(&fakes->signatures, hash_bytes(name, strlen(name), 0));
    if (!found || *found || (*found = trace_schema_find(fakes->of_trace, name)))
        return found ? *found : NULL;
    if (!fakes->schema)
        fakes->schema = trace_schema_unpack(&schema_packed, &(struct trace_error){0});
    return *found = fakes->schema ? trace_schema_find(fakes->schema, name) : NULL;
}

/* For a function of at most four integers. */
static bool fake(struct fakes *fakes, uint32_t thread, const char *name, const int64_t numbers[4])
{
    const struct trace_signature *signature = signature_named(fakes, name);
    struct trace_value values[TRACE_MAX_PARAMS + 1] = {0};
    for (int i = 0; i < 4; i++)
        values[i] = (struct trace_value){.form = TRACE_FORM_SCALAR, .i = numbers[i]};
    if (signature)
        call_writer_fake(fakes->writer, signature, thread, values);
    return signature;
}

uint32_t fakes_array_buffer(const struct state_object *context)
{
    const struct state_object *buffer = state_attached(context, GL_ARRAY_BUFFER, STATE_NO_INDEX);
    return buffer ? (uint32_t)buffer->name : 0;
}

struct client_state {
    uint32_t array_buffer, texture_unit;
};

static bool change_client_state(struct fakes *fakes, uint32_t thread, struct client_state from,
                                struct client_state to)
{
    return (from.array_buffer == to.array_buffer ||
            fake(fakes, thread, "glBindBuffer", (int64_t[4]){GL_ARRAY_BUFFER, to.array_buffer})) &&
           (from.texture_unit == to.texture_unit ||
            fake(fakes, thread, "glClientActiveTexture",
                 (int64_t[4]){GL_TEXTURE0 + (int64_t)to.texture_unit}));
}

static bool send_element(struct fakes *fakes, uint32_t thread, const struct immediate_call *call)
{
    const struct trace_signature *signature = signature_named(fakes, call->name);
    if (!signature || signature->param_count != 1U + call->has_index ||
        call->size % trace_type_size(signature->params[call->has_index].type) ||
        signature->params[call->has_index].type >= TRACE_TYPE_TEXT)
        return false;
    struct trace_value values[3] = {{.form = TRACE_FORM_SCALAR, .u = call->index}};
    values[call->has_index] =
        (struct trace_value){.form = TRACE_FORM_DATA, .data = call->element, .size = call->size};
    call_writer_fake(fakes->writer, signature, thread, values);
    return true;
}

static bool take_element(struct fakes *fakes, uint32_t thread, const struct trace_value *event)
{
    struct immediate_call call;
    struct immediate_call *position = map_obtain(&fakes->vertices, thread);
    if (!position || !immediate_call_for(event, &call))
        return false;
    if (call.is_position)
        *position = call;
    return call.is_position || send_element(fakes, thread, &call);
}

bool fakes_has_vertex(const struct fakes *fakes, uint32_t thread)
{
    return map_find(&fakes->vertices, thread);
}

bool fakes_finish_vertex(struct fakes *fakes, uint32_t thread)
{
    const struct immediate_call *position = map_find(&fakes->vertices, thread);
    bool sent = send_element(fakes, thread, position);
    map_remove(&fakes->vertices, thread);
    return sent;
}

bool fakes_client_array(struct fakes *fakes, uint32_t thread, const struct state_object *context,
                        const struct trace_value *event)
{
    if (context->in_primitive)
        return take_element(fakes, thread, event);
    const struct array_function *function =
        array_function_find((uint32_t)event[ARRAY_NAME].u, (uint32_t)event[ARRAY_VARIETY].u);
    const struct trace_signature *signature =
        function ? signature_named(fakes, function->name) : NULL;
    const struct trace_value *data = &event[ARRAY_DATA];
    uint64_t offset = event[ARRAY_OFFSET].u;
    if (!signature || array_function_of(signature) != function || data->size > MAX_BLOB ||
        offset > MAX_BLOB - data->size)
        return false;
    struct trace_value values[TRACE_MAX_PARAMS + 1] = {0};
    unsigned pointer = signature->param_count - 1;
    for (unsigned i = 0; i < pointer; i++)
        values[i] =
            (struct trace_value){.form = TRACE_FORM_SCALAR, .u = event[function->fields[i]].u};
    struct client_state kept = {fakes_array_buffer(context),
                                state_unit(context, GL_CLIENT_ACTIVE_TEXTURE)};
    struct client_state needed = {.texture_unit = kept.texture_unit};
    if (function->implied.index == ARRAY_ACTIVE_UNIT)
        needed.texture_unit = (uint32_t)event[ARRAY_INDEX].u;
    if (!change_client_state(fakes, thread, kept, needed))
        return false;

    /* A blob starts at the array's pointer, and our data at the first vertex that is drawn. */
    struct apitrace_encoder *encoder = fakes->writer->encoder;
    call_writer_enter(fakes->writer, signature, thread, true);
    call_writer_inputs(fakes->writer, signature, values, (int)pointer);
    call_writer_argument(fakes->writer, pointer);
    apitrace_encode_byte(encoder, APITRACE_BLOB);
    apitrace_encode_uint(encoder, offset + data->size);
    apitrace_encode_zeros(encoder, offset);
    apitrace_encode_bytes(encoder, data->data, data->size);
    call_writer_leave(fakes->writer, signature, values, true);
    return change_client_state(fakes, thread, needed, kept);
}

void fakes_mapped_write(struct fakes *fakes, uint32_t thread, const struct trace_value *event)
{
    struct trace_value values[] = {
        event[0], event[1], {.form = TRACE_FORM_SCALAR, .u = event[1].size}};
    call_writer_fake(fakes->writer, &memcpy_signature, thread, values);
}

/* glretrace grows the window to hold each viewport that is set while the window is drawn to. */
bool fakes_drawable_size(struct fakes *fakes, uint32_t thread, struct state_object *context,
                         int32_t width, int32_t height)
{
    const int64_t whole[4] = {0, 0, width, height};
    const struct state_value *viewport = state_setting(context, GL_VIEWPORT, STATE_NO_INDEX, 0);
    struct told *told = context->data;
    const int32_t *kept = viewport ? viewport->numbers : told->viewport;
    told->width = width;
    told->height = height;
    if (!fake(fakes, thread, "glViewport", whole))
        return false;
    if (viewport || kept[2])
        return fake(fakes, thread, "glViewport", (int64_t[4]){kept[0], kept[1], kept[2], kept[3]});
    /* GL starts both boxes at the size of a context's first drawable. */
    memcpy(told->viewport, (int32_t[]){0, 0, width, height}, sizeof told->viewport);
    return fake(fakes, thread, "glScissor", whole);
}
