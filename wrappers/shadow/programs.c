#include "shadow/programs.h"

#include <stdlib.h>

#include "gl/state.h"

#define KNOWN_STAGES (GL_COMPUTE_SHADER_BIT * 2 - 1)

struct pipeline {
    bool is_unsure;
    GLuint stages[SHADOW_STAGES];
};

static const GLenum interfaces[SHADOW_BLOCK_KINDS] = {
    [GL_BINDING_UNIFORM] = GL_UNIFORM_BLOCK,
    [GL_BINDING_STORAGE] = GL_SHADER_STORAGE_BLOCK,
    [GL_BINDING_ATOMIC_COUNTER] = GL_ATOMIC_COUNTER_BUFFER,
};

void shadow_programs_start(struct tracer_context *context)
{
    context->shadow.pipelines = SHADOW_MAP_OF(struct pipeline);
    struct shadow_group *group = shadow_lock(context);
    if (!group->programs.item_size)
        group->programs = SHADOW_MAP_OF(struct shadow_program *);
    shadow_unlock(context);
}

static struct shadow_program *find(const struct shadow_group *group, GLuint name)
{
    struct shadow_program **place = map_find(&group->programs, name);
    return place ? *place : NULL;
}

static void discard(struct shadow_group *group, GLuint name)
{
    struct shadow_program *program = find(group, name);
    for (size_t kind = 0; program && kind < SHADOW_BLOCK_KINDS; kind++)
        free(program->blocks[kind]);
    free(program);
    map_remove(&group->programs, name);
}

static struct shadow_program *obtain(struct shadow_group *group, GLuint name)
{
    struct shadow_program **place = map_obtain(&group->programs, name);
    if (place && !*place)
        *place = calloc(1, sizeof **place);
    return place ? *place : NULL;
}

void shadow_programs_free(struct shadow_group *group)
{
    while (group->programs.count)
        discard(group, (GLuint)map_key(&group->programs, 0));
    map_free(&group->programs);
}

static GLuint count_resources(GLuint name, GLenum interface)
{
    GLint count = 0;
    GL_REAL(glGetProgramInterfaceiv)(name, interface, GL_ACTIVE_RESOURCES, &count);
    return count < 0 ? 0 : (GLuint)count;
}

/* The size given for a storage block leaves out an array of open length. */
static bool ask_blocks(struct shadow_program *program, GLuint name, enum gl_binding kind)
{
    GLuint count = count_resources(name, interfaces[kind]);
    if (count && !(program->blocks[kind] = calloc(count, sizeof(struct shadow_block))))
        return false;
    program->counts[kind] = count;
    for (GLuint i = 0; i < count; i++) {
        const GLenum properties[] = {GL_BUFFER_BINDING, GL_BUFFER_DATA_SIZE};
        GLint values[] = {0, 0};
        GL_REAL(glGetProgramResourceiv)(name, interfaces[kind], i, 2, properties, 2, NULL, values);
        program->blocks[kind][i] = (struct shadow_block){
            (GLuint)values[0], kind == GL_BINDING_STORAGE ? SHADOW_TO_THE_END : values[1]};
    }
    return true;
}

static enum shadow_texel_use ask_texel_use(GLuint name)
{
    enum shadow_texel_use use = SHADOW_USES_NO_TEXELS;
    for (GLuint i = count_resources(name, GL_UNIFORM); i-- > 0;) {
        GLint type = 0;
        GL_REAL(glGetProgramResourceiv)(name, GL_UNIFORM, i, 1, &(GLenum){GL_TYPE}, 1, NULL, &type);
        if (type == GL_IMAGE_BUFFER || type == GL_INT_IMAGE_BUFFER ||
            type == GL_UNSIGNED_INT_IMAGE_BUFFER)
            return SHADOW_WRITES_TEXELS;
        if (type == GL_SAMPLER_BUFFER || type == GL_INT_SAMPLER_BUFFER ||
            type == GL_UNSIGNED_INT_SAMPLER_BUFFER)
            use = SHADOW_READS_TEXELS;
    }
    return use;
}

/* NULL if there is no such program. One whose last link failed may still run as it was. */
static struct shadow_program *ask_program(struct tracer_context *context, GLuint name)
{
    struct shadow_program *program =
        GL_REAL(glIsProgram)(name) ? obtain(&context->group->shadow, name) : NULL;
    if (!program)
        return NULL;
    GLint is_linked = GL_FALSE, is_separable = GL_FALSE;
    GL_REAL(glGetProgramiv)(name, GL_LINK_STATUS, &is_linked);
    if (context->caps.program_pipelines)
        GL_REAL(glGetProgramiv)(name, GL_PROGRAM_SEPARABLE, &is_separable);
    program->is_known = is_linked;
    program->is_separable = is_separable;
    for (enum gl_binding kind = 0; kind < SHADOW_BLOCK_KINDS; kind++)
        if (program->is_known && gl_binding_exists(&context->caps, kind))
            program->is_known = ask_blocks(program, name, kind);
    return program;
}

/* False also for a program that GL would have refused, which leaves an earlier one in use. */
static bool add(struct tracer_context *context, struct shadow_programs *programs, GLuint name,
                bool as_stage)
{
    struct shadow_group *group = &context->group->shadow;
    struct shadow_program *program = find(group, name);
    program = program ? program : ask_program(context, name);
    if (!program || !program->is_known || (as_stage && !program->is_separable))
        return false;
    if (group->has_buffer_textures && !program->has_asked_for_textures) {
        program->texels = ask_texel_use(name);
        program->has_asked_for_textures = true;
    }
    programs->each[programs->count++] = program;
    return true;
}

bool shadow_programs_in_use(struct tracer_context *context, struct shadow_programs *programs)
{
    struct shadow_context *shadow = &context->shadow;
    programs->count = 0;
    if (!context->caps.program_interfaces || context->group->shadow.listed & SHADOW_LISTS_PROGRAMS)
        return false;
    GLuint name = shadow->names[SHADOW_PROGRAM];
    if (shadow->is_program_unsure || (name && !add(context, programs, name, false))) {
        name = shadow->names[SHADOW_PROGRAM] = (GLuint)gl_state_integer(GL_CURRENT_PROGRAM);
        shadow->is_program_unsure = false;
        if (name && !add(context, programs, name, false))
            return false;
    }
    if (name || !context->caps.program_pipelines)
        return true;
    if (shadow->is_pipeline_unsure)
        shadow->names[SHADOW_PIPELINE] = (GLuint)gl_state_integer(GL_PROGRAM_PIPELINE_BINDING);
    shadow->is_pipeline_unsure = false;
    if (!shadow->names[SHADOW_PIPELINE])
        return true;
    const struct pipeline *pipeline = map_find(&shadow->pipelines, shadow->names[SHADOW_PIPELINE]);
    if (!pipeline || pipeline->is_unsure)
        return false;
    for (size_t stage = 0; stage < SHADOW_STAGES; stage++)
        if (pipeline->stages[stage] && !add(context, programs, pipeline->stages[stage], true))
            return false;
    return true;
}

void shadow_pipeline_bound(struct tracer_thread *thread, GLuint name)
{
    if (!thread->context)
        return;
    shadow_name_set(thread, SHADOW_PIPELINE, name);
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_PROGRAMS);
    if (context)
        context->shadow.is_pipeline_unsure = context->shadow.may_feed_back;
}

void shadow_assembly_bound(struct tracer_thread *thread, GLenum target, GLuint name)
{
    if (thread->context && target == GL_VERTEX_PROGRAM_ARB)
        shadow_name_set(thread, SHADOW_VERTEX_ASSEMBLY, name);
    else if (thread->context && target == GL_FRAGMENT_PROGRAM_ARB)
        shadow_name_set(thread, SHADOW_FRAGMENT_ASSEMBLY, name);
}

void shadow_framebuffer_bound(struct tracer_thread *thread, GLenum target, GLuint name)
{
    if (thread->context && (target == GL_FRAMEBUFFER || target == GL_DRAW_FRAMEBUFFER))
        shadow_name_set(thread, SHADOW_FRAMEBUFFER, name);
}

static void unbind_deleted(struct tracer_thread *thread, enum shadow_named which, GLsizei count,
                           const GLuint *names)
{
    for (size_t i = thread->context ? shadow_readable_names(names, count) : 0; i-- > 0;)
        if (names[i] && names[i] == thread->context->shadow.names[which])
            shadow_name_set(thread, which, 0);
}

void shadow_framebuffers_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    unbind_deleted(thread, SHADOW_FRAMEBUFFER, count, names);
}

void shadow_assemblies_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    unbind_deleted(thread, SHADOW_VERTEX_ASSEMBLY, count, names);
    unbind_deleted(thread, SHADOW_FRAGMENT_ASSEMBLY, count, names);
}

void shadow_program_deleted(struct tracer_thread *thread, GLuint name)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    discard(shadow_lock(context), name);
    shadow_unlock(context);
}

/* It may have been refused for use while it was not linked. */
void shadow_program_linked(struct tracer_thread *thread, GLuint name)
{
    shadow_program_deleted(thread, name);
    if (thread->context && thread->context->shadow.names[SHADOW_PROGRAM] == name)
        thread->context->shadow.is_program_unsure = true;
}

void shadow_block_bound(struct tracer_thread *thread, GLuint program, GLenum interface,
                        GLuint block, GLuint binding)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_PROGRAMS);
    enum gl_binding kind = interface == GL_UNIFORM_BLOCK ? GL_BINDING_UNIFORM : GL_BINDING_STORAGE;
    if (!context || binding >= context->shadow.ranges[kind].limit)
        return;
    const struct shadow_program *known = find(shadow_lock(context), program);
    if (known && block < known->counts[kind])
        known->blocks[kind][block].binding = binding;
    shadow_unlock(context);
}

void shadow_pipelines_created(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_context(thread);
    for (size_t i = context ? shadow_readable_names(names, count) : 0; i-- > 0;)
        map_obtain(&context->shadow.pipelines, names[i]);
}

void shadow_pipelines_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    unbind_deleted(thread, SHADOW_PIPELINE, count, names);
    struct tracer_context *context = shadow_change(thread);
    for (size_t i = context ? shadow_readable_names(names, count) : 0; i-- > 0;)
        map_remove(&context->shadow.pipelines, names[i]);
}

void shadow_stages_set(struct tracer_thread *thread, GLuint pipeline, GLbitfield stages,
                       GLuint program)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_PROGRAMS);
    struct pipeline *changed = context ? map_find(&context->shadow.pipelines, pipeline) : NULL;
    if (!changed)
        return;
    changed->is_unsure |=
        context->shadow.may_feed_back || (stages != GL_ALL_SHADER_BITS && stages > KNOWN_STAGES);
    for (size_t stage = 0; stage < SHADOW_STAGES; stage++)
        if (stages >> stage & 1)
            changed->stages[stage] = program;
}
