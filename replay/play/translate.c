#include "play/translate.h"

#include "gl/bindings.h"
#include "gl/state.h"
#include "state/handles.h"
#include "state/locations.h"

static struct replay_names *names_of(struct replay_context *context, enum replay_kind kind)
{
    return kind < KIND_FIRST_OF_CONTEXT ? &context->group->names[kind]
                                        : &context->names[kind - KIND_FIRST_OF_CONTEXT];
}

static enum replay_kind kind_of_enum(GLenum value)
{
    switch (value) {
    case GL_BUFFER:
    case GL_BUFFER_OBJECT_EXT:
        return KIND_BUFFER;
    case GL_SHADER:
    case GL_PROGRAM:
    case GL_SHADER_OBJECT_EXT:
    case GL_PROGRAM_OBJECT_EXT:
        return KIND_PROGRAM;
    case GL_VERTEX_ARRAY:
    case GL_VERTEX_ARRAY_OBJECT_EXT:
        return KIND_VERTEX_ARRAY;
    case GL_QUERY:
    case GL_QUERY_OBJECT_EXT:
        return KIND_QUERY;
    case GL_PROGRAM_PIPELINE:
    case GL_PROGRAM_PIPELINE_OBJECT_EXT:
        return KIND_PIPELINE;
    case GL_TRANSFORM_FEEDBACK:
        return KIND_TRANSFORM_FEEDBACK;
    case GL_SAMPLER:
        return KIND_SAMPLER;
    case GL_RENDERBUFFER:
        return KIND_RENDERBUFFER;
    case GL_FRAMEBUFFER:
        return KIND_FRAMEBUFFER;
    case GL_DISPLAY_LIST:
        return KIND_NONE;
    default:
        return KIND_TEXTURE; /* GL_TEXTURE, or one of the many targets */
    }
}

uint64_t replay_translate_name(struct replay *replay, enum replay_kind kind, uint64_t recorded)
{
    if (kind == KIND_NONE)
        return recorded;
    if (kind == KIND_EGL_IMAGE) {
        const struct replay_image *image = handle_find(&replay->images, recorded);
        return image ? (uintptr_t)image->real : 0;
    }
    struct replay_names *names = names_of(replay->context, kind);
    return kind == KIND_SYNC ? replay_names_translate_pointer(names, recorded)
                             : replay_names_translate(names, recorded);
}

static uint64_t element_at(const void *array, size_t size, size_t index)
{
    return size == sizeof(uint32_t) ? ((const uint32_t *)array)[index]
                                    : ((const uint64_t *)array)[index];
}

static void translate_array(struct replay *replay, enum replay_kind kind, struct replay_data data,
                            size_t size)
{
    for (size_t i = 0; i < data.size / size; i++) {
        uint64_t real = replay_translate_name(replay, kind, element_at(data.start, size, i));
        if (size == sizeof(uint32_t))
            ((uint32_t *)data.start)[i] = (uint32_t)real;
        else
            ((uint64_t *)data.start)[i] = real;
    }
}

static bool is_of_program(enum replay_kind kind)
{
    return kind >= KIND_FIRST_OF_PROGRAM && kind <= KIND_STORAGE_BLOCK;
}

static void translate_object(struct replay *replay, const struct replay_param *param,
                             unsigned index)
{
    enum replay_kind kind = param->kind;
    if (kind == KIND_BY_ENUM)
        kind = kind_of_enum((GLenum)replay->args[param->scope].u);
    if (param->passing == TRACE_BY_VALUE)
        replay->args[index].u = replay_translate_name(replay, kind, replay->args[index].u);
    else
        translate_array(replay, kind, replay_call_data(replay->call, index),
                        trace_type_size(param->type));
}

static void translate_location(struct replay *replay, const struct replay_param *param,
                               unsigned index)
{
    uint32_t program = param->scope == REPLAY_NO_INDEX ? replay_program_in_use(replay->context, 0)
                                                       : (uint32_t)replay->args[param->scope].u;
    replay->args[index].u = replay_location_translate(replay->context->group, program, param->kind,
                                                      (uint32_t)replay->args[index].u);
}

void replay_translate_inputs(struct replay *replay, const struct replay_command *command)
{
    /* A program comes before its locations, so its name is translated by then. */
    for (unsigned i = 0; i < command->param_count; i++) {
        const struct replay_param *param = &command->params[i];
        if (!(KIND_BIT(param->kind) & replay->active_needs) || param->passing == TRACE_POINTER_OUT)
            continue;
        if (!is_of_program(param->kind))
            translate_object(replay, param, i);
        else if (param->passing == TRACE_BY_VALUE)
            translate_location(replay, param, i);
    }
}

static bool is_in_repeated_frames(const struct replay *replay)
{
    return replay->active_needs & NEEDS_SPARING && !(replay->call->flags & CALL_EVENT);
}

static bool is_bound(GLenum binding, GLuint name)
{
    return (GLuint)gl_state_integer(binding) == name;
}

/* As its deletion would have. To search every texture unit would show in a loop's times. */
static void unbind_spared(const struct gl_caps *caps, enum replay_kind kind, GLuint name)
{
    if (kind == KIND_FRAMEBUFFER && caps->framebuffer_objects) {
        GLenum drawn = caps->read_framebuffer ? GL_DRAW_FRAMEBUFFER : GL_FRAMEBUFFER;
        if (is_bound(GL_DRAW_FRAMEBUFFER_BINDING, name))
            GL_REAL(glBindFramebuffer)(drawn, 0);
        if (caps->read_framebuffer && is_bound(GL_READ_FRAMEBUFFER_BINDING, name))
            GL_REAL(glBindFramebuffer)(GL_READ_FRAMEBUFFER, 0);
    } else if (kind == KIND_VERTEX_ARRAY && caps->vertex_array_objects) {
        if (is_bound(GL_VERTEX_ARRAY_BINDING, name))
            GL_REAL(glBindVertexArray)(0);
    } else if (kind == KIND_BUFFER) {
        /* These decide whether a pointer is an offset. */
        static const GLenum targets[] = {GL_ARRAY_BUFFER,         GL_ELEMENT_ARRAY_BUFFER,
                                         GL_DRAW_INDIRECT_BUFFER, GL_PIXEL_PACK_BUFFER,
                                         GL_PIXEL_UNPACK_BUFFER,  GL_QUERY_BUFFER};
        for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
            if (gl_bound_buffer(caps, gl_binding_of(targets[i])) == name)
                GL_REAL(glBindBuffer)(targets[i], 0);
    }
}

void replay_translate_spare(struct replay *replay, const struct replay_command *command)
{
    for (unsigned i = 0; is_in_repeated_frames(replay) && i < command->param_count; i++) {
        const struct replay_param *param = &command->params[i];
        if (!param->frees || param->kind >= KIND_FIRST_OF_PROGRAM)
            continue;
        struct replay_names *known = names_of(replay->context, param->kind);
        if (param->passing == TRACE_BY_VALUE) {
            if (!replay_names_is_repeated(known, replay->args[i].u))
                replay->args[i].u = 0;
            continue;
        }
        struct replay_data data = replay_call_data(replay->call, i);
        GLuint *names = data.start;
        for (size_t item = 0; item < data.size / sizeof *names; item++) {
            if (!names[item] || replay_names_is_repeated(known, names[item]))
                continue;
            unbind_spared(&replay->context->caps, param->kind, names[item]);
            names[item] = 0;
        }
    }
}

static void learn(struct replay *replay, enum replay_kind kind, uint64_t recorded, uint64_t real)
{
    if (!recorded || !real)
        return;
    struct replay_names *names = names_of(replay->context, kind);
    if (recorded != real)
        replay->active_needs |= KIND_BIT(kind);
    if (kind == KIND_PROGRAM)
        replay_locations_forget(replay->context->group, (uint32_t)real);
    if (!(kind == KIND_SYNC ? replay_names_pair_pointer : replay_names_pair)(names, recorded,
                                                                             real) ||
        (is_in_repeated_frames(replay) && !replay_names_note_repeated(names, real)))
        replay_out_of_memory(replay);
}

void replay_translate_learn(struct replay *replay, const struct replay_command *command)
{
    for (unsigned i = 0; i <= command->param_count; i++) {
        const struct replay_param *param = &command->params[i];
        if (!param->creates)
            continue;
        if (param->passing == TRACE_BY_VALUE) {
            learn(replay, param->kind, replay->call->args[i].u, replay->args[i].u);
            continue;
        }
        struct replay_data recorded = replay_call_data(replay->call, i);
        size_t size = trace_type_size(param->type);
        for (size_t item = 0; item < recorded.size / size; item++)
            learn(replay, param->kind, element_at(recorded.start, size, item),
                  element_at(replay->args[i].p, size, item));
    }
}
