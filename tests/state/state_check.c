/*
 * state_check TRACE follows a trace with state/, and compares it with each answer of the driver's
 * that the trace holds. It prints those that differ, and then its counts.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "schema/constants.h"
#include "state/state.h"

#define NOT_KNOWN INT64_MIN

static struct state *state;
static struct state_object *context;
static uint64_t unchanged, ended;

static const struct binding {
    uint32_t query;
    enum object_kind kind;
    uint32_t target;
} bindings[] = {
    {GL_ARRAY_BUFFER_BINDING, OBJECT_BUFFER, GL_ARRAY_BUFFER},
    {GL_ELEMENT_ARRAY_BUFFER_BINDING, OBJECT_BUFFER, GL_ELEMENT_ARRAY_BUFFER},
    {GL_PIXEL_PACK_BUFFER_BINDING, OBJECT_BUFFER, GL_PIXEL_PACK_BUFFER},
    {GL_UNIFORM_BUFFER_BINDING, OBJECT_BUFFER, GL_UNIFORM_BUFFER},
    {GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, OBJECT_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER},
    {GL_TEXTURE_BINDING_2D, OBJECT_TEXTURE, GL_TEXTURE_2D},
    {GL_TEXTURE_BINDING_CUBE_MAP, OBJECT_TEXTURE, GL_TEXTURE_CUBE_MAP},
    {GL_VERTEX_ARRAY_BINDING, OBJECT_VERTEX_ARRAY, GL_VERTEX_ARRAY_BINDING},
    {GL_CURRENT_PROGRAM, OBJECT_PROGRAM, GL_CURRENT_PROGRAM},
    {GL_DRAW_FRAMEBUFFER_BINDING, OBJECT_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER},
    {GL_READ_FRAMEBUFFER_BINDING, OBJECT_FRAMEBUFFER, GL_READ_FRAMEBUFFER},
    {GL_TRANSFORM_FEEDBACK_BINDING, OBJECT_TRANSFORM_FEEDBACK, GL_TRANSFORM_FEEDBACK},
    {0},
};

static void on_event(void *user, const struct state_event *event)
{
    (void)user;
    unchanged += event->is_unchanged;
    if (event->effect->verb == EFFECT_WRITES && event->effect->extent == EXTENT_STORAGE)
        *(uint64_t *)event->subject->data = event->operands[OPERAND_SIZE];
}

static void on_end(void *user, struct state_object *object)
{
    (void)user;
    ended += object->is_deleted;
}

static int64_t name_of(const struct state_object *object)
{
    return object ? (int64_t)object->name : 0;
}

static int64_t setting(uint32_t target, uint32_t index, int64_t initial)
{
    const struct state_value *value = state_setting(context, target, index, 0);
    return value ? value->numbers[0] : initial;
}

static int64_t attached(enum object_kind kind, uint32_t binding, uint32_t target, uint32_t index)
{
    return name_of(
        state_attached(state_bound(state, context, kind, binding, STATE_NO_INDEX), target, index));
}

static int64_t integer(uint32_t query, uint32_t index)
{
    for (const struct binding *binding = bindings; binding->query; binding++)
        if (binding->query == query)
            return name_of(state_bound(
                state, context, binding->kind, binding->target,
                binding->kind == OBJECT_TEXTURE ? state_unit(context, GL_ACTIVE_TEXTURE) : index));
    switch (query) {
    case GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING:
        return attached(OBJECT_VERTEX_ARRAY, GL_VERTEX_ARRAY_BINDING, GL_TEXTURE_COORD_ARRAY,
                        state_unit(context, GL_CLIENT_ACTIVE_TEXTURE));
    case GL_ACTIVE_TEXTURE:
    case GL_CLIENT_ACTIVE_TEXTURE:
        return GL_TEXTURE0 + state_unit(context, query);
    case GL_PACK_ROW_LENGTH:
        return setting(query, index, 0);
    case GL_DEPTH_FUNC:
        return setting(query, index, GL_LESS);
    default:
        return NOT_KNOWN;
    }
}

static int64_t attached_shaders(const struct state_object *program)
{
    int64_t count = 0;
    for (uint32_t i = 0; program && i < program->slots.count; i++)
        count += ((struct state_slot *)map_item(&program->slots, i))->object != NULL;
    return count;
}

/* What state/ would answer to that call. */
static int64_t expect(const char *name, const struct trace_value *values)
{
    uint32_t first = (uint32_t)values[0].u, second = (uint32_t)values[1].u;
    if (!strcmp(name, "glGetIntegerv"))
        return integer(first, STATE_NO_INDEX);
    if (!strcmp(name, "glGetIntegeri_v"))
        return integer(first, second);
    if (!strcmp(name, "glIsEnabled"))
        return setting(first,
                       effects_target(first)->unit ? state_unit(context, GL_ACTIVE_TEXTURE)
                                                   : STATE_NO_INDEX,
                       0);
    if (!strcmp(name, "glIsProgram") || !strcmp(name, "glIsShader"))
        return state_named(state, context, OBJECT_PROGRAM, first) != NULL;
    if (!strcmp(name, "glGetProgramiv") && second == GL_ATTACHED_SHADERS)
        return attached_shaders(state_named(state, context, OBJECT_PROGRAM, first));
    if (!strcmp(name, "glGetBufferParameteriv") && second == GL_BUFFER_SIZE) {
        struct state_object *buffer =
            state_bound(state, context, OBJECT_BUFFER, first, STATE_NO_INDEX);
        return buffer ? *(int64_t *)buffer->data : -1;
    }
    if (!strcmp(name, "glGetVertexAttribiv") && second == GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING)
        return attached(OBJECT_VERTEX_ARRAY, GL_VERTEX_ARRAY_BINDING, GL_VERTEX_BINDING_BUFFER,
                        first);
    if (!strcmp(name, "glGetFramebufferAttachmentParameteriv") &&
        values[2].u == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME)
        return attached(OBJECT_FRAMEBUFFER, first, second, STATE_NO_INDEX);
    if (!strcmp(name, "glGetObjectLabel")) {
        const struct state_object *object =
            state_named(state, context, effects_target(first)->kind, second);
        const char *label = object && object->label ? object->label : "";
        return strlen(label) == values[4].size && !memcmp(label, values[4].data, values[4].size);
    }
    return strcmp(name, "eglGetCurrentContext") ? NOT_KNOWN : name_of(context);
}

static int64_t answer(const struct trace_signature *signature, const struct trace_value *values)
{
    if (signature->result.type != TRACE_TYPE_VOID)
        return values[signature->param_count].i;
    /* A label is compared where it is expected. */
    int32_t number = 1;
    const struct trace_value *last = &values[signature->param_count - 1];
    if (signature->params[signature->param_count - 1].type != TRACE_TYPE_TEXT && last->size >= 4)
        memcpy(&number, last->data, sizeof number);
    return number;
}

int main(int argc, char **argv)
{
    struct trace_error error;
    struct trace_reader *reader = argc == 2 ? trace_reader_open(argv[1], &error) : NULL;
    state = state_create(
        &(struct state_client){NULL, on_event, on_end, NULL, sizeof(uint64_t), sizeof(uint64_t)});
    if (!reader || !state)
        return 2;
    uint64_t compared = 0, differing = 0;
    struct trace_value values[TRACE_MAX_PARAMS + 1] = {0};
    for (const struct trace_call *call; (call = trace_reader_next(reader)) &&
                                        trace_reader_values(reader, TRACE_LOAD_ALL, values);) {
        const char *name = call->signature->canonical;
        state_follow(state, call->thread, call->signature, values);
        context = state_context(state, call->thread);
        int64_t expected = expect(name, values);
        compared += expected != NOT_KNOWN;
        if (expected != NOT_KNOWN && expected != answer(call->signature, values) && differing++ < 5)
            printf("call %" PRIu64 " %s(%#" PRIx64 "): %" PRId64 ", not %" PRId64 "\n", call->no,
                   name, values[0].u, answer(call->signature, values), expected);
    }
    printf("compared %" PRIu64 " differing %" PRIu64 " unchanged %" PRIu64 " ended %" PRIu64 "\n",
           compared, differing, unchanged, ended);
    state_destroy(state);
    trace_reader_close(reader);
    return differing != 0;
}
