#include "state/shader_rules.h"

#include "collections/array.h"
#include "state/gl_enums.h"

#define MAX_ATTACHED 256U

static uint32_t number(const struct shader_call *call, unsigned index)
{
    return (uint32_t)arguments_number(call->arguments, index);
}

static struct shader_object *obtain(const struct shader_call *call, enum object_space space,
                                    uint64_t name, enum program_kind kind)
{
    return shader_objects_obtain(call->shaders, call->context, space, name, kind);
}

static struct shader_object *find(const struct shader_call *call, enum object_space space,
                                  uint64_t name)
{
    return shader_objects_find(call->shaders, call->context, space, name);
}

static uint32_t program_of(const struct shader_object *object)
{
    return object ? object->program : PROGRAM_NONE;
}

static uint32_t with_stage(const struct shader_call *call, uint32_t shader, uint32_t stage)
{
    programs_at(call->shaders->programs, shader)->stage = stage;
    return shader;
}

static struct shader_object *create(const struct shader_call *call, enum program_kind kind)
{
    uint64_t name = arguments_result(call->arguments);
    shader_objects_forget(call->shaders, call->context, SPACE_GLSL, name);
    return obtain(call, SPACE_GLSL, name, kind);
}

static uint32_t link_shaders(const struct shader_call *call, struct shader_object *object,
                             const uint32_t *shaders, size_t count)
{
    call->shaders->generation++;
    return object->program =
               programs_link(call->shaders->programs, object->program, shaders, count);
}

/* For the calls that give a whole program's source at once. */
static uint32_t link_source(const struct shader_call *call, struct shader_object *object,
                            enum program_language language, uint32_t stage)
{
    if (!object)
        return PROGRAM_NONE;
    const struct trace_signature *signature = call->arguments->call->signature;
    unsigned index = 0;
    while (index < signature->param_count && signature->params[index].passing == TRACE_BY_VALUE)
        index++;
    struct programs *programs = call->shaders->programs;
    if (object->compiled == PROGRAM_NONE)
        object->compiled = with_stage(call, programs_add(programs, PROGRAM_SHADER, 0), stage);
    object->compiled =
        programs_set_source(programs, object->compiled, language, call->arguments, index);
    return link_shaders(call, object, &object->compiled, 1);
}

static uint32_t on_create_shader(const struct shader_call *call)
{
    return with_stage(call, program_of(create(call, PROGRAM_SHADER)), number(call, 0));
}

static uint32_t on_create_program(const struct shader_call *call)
{
    return program_of(create(call, PROGRAM_LINKED));
}

static uint32_t on_create_shader_program(const struct shader_call *call)
{
    return link_source(call, create(call, PROGRAM_LINKED), LANGUAGE_GLSL, number(call, 0));
}

static uint32_t on_program_binary(const struct shader_call *call)
{
    return link_source(call, obtain(call, SPACE_GLSL, number(call, 0), PROGRAM_LINKED),
                       LANGUAGE_BINARY, 0);
}

static uint32_t set_source(const struct shader_call *call, uint32_t name,
                           enum program_language language, unsigned index)
{
    struct shader_object *shader = obtain(call, SPACE_GLSL, name, PROGRAM_SHADER);
    if (!shader || programs_at(call->shaders->programs, shader->program)->kind != PROGRAM_SHADER)
        return program_of(shader);
    shader->program = programs_set_source(call->shaders->programs, shader->program, language,
                                          call->arguments, index);
    /* While recording is off, the source is kept and the compiling may not be. */
    if (language == LANGUAGE_BINARY || call->arguments->call->flags & TRACE_RECORD_EVENT)
        shader->compiled = shader->program;
    return shader->program;
}

static uint32_t on_shader_source(const struct shader_call *call)
{
    return set_source(call, number(call, 0), LANGUAGE_GLSL, 2);
}

static uint32_t on_shader_binary(const struct shader_call *call)
{
    size_t count;
    const uint32_t *names = arguments_names(call->arguments, 1, &count);
    uint32_t shader = PROGRAM_NONE;
    for (size_t i = 0; i < count && i < PIPELINE_STAGES; i++)
        shader = set_source(call, names[i], LANGUAGE_BINARY, 3);
    return shader;
}

static uint32_t on_compile(const struct shader_call *call)
{
    struct shader_object *shader = obtain(call, SPACE_GLSL, number(call, 0), PROGRAM_SHADER);
    if (shader)
        shader->compiled = shader->program;
    return program_of(shader);
}

static void detach(struct shader_object *program, uint32_t shader)
{
    for (uint32_t i = 0; i < program->attached_count; i++)
        if (program->attached[i] == shader)
            program->attached[i] = program->attached[--program->attached_count];
}

static uint32_t on_attach(const struct shader_call *call)
{
    struct shader_object *program = obtain(call, SPACE_GLSL, number(call, 0), PROGRAM_LINKED);
    if (!program)
        return PROGRAM_NONE;
    detach(program, number(call, 1));
    if (program->attached_count < MAX_ATTACHED &&
        array_reserve(&program->attached, &program->attached_capacity, program->attached_count + 1,
                      sizeof *program->attached))
        program->attached[program->attached_count++] = number(call, 1);
    return program->program;
}

static uint32_t on_detach(const struct shader_call *call)
{
    struct shader_object *program = find(call, SPACE_GLSL, number(call, 0));
    if (program)
        detach(program, number(call, 1));
    return program_of(program);
}

static uint32_t on_link(const struct shader_call *call)
{
    struct shader_object *program = obtain(call, SPACE_GLSL, number(call, 0), PROGRAM_UNKNOWN);
    if (!program)
        return PROGRAM_NONE;
    uint32_t shaders[MAX_ATTACHED];
    for (uint32_t i = 0; i < program->attached_count; i++) {
        const struct shader_object *shader = find(call, SPACE_GLSL, program->attached[i]);
        shaders[i] = shader && shader->compiled ? shader->compiled : program_of(shader);
    }
    return link_shaders(call, program, shaders, program->attached_count);
}

static uint32_t on_object_call(const struct shader_call *call)
{
    return program_of(find(call, SPACE_GLSL, number(call, 0)));
}

static uint32_t on_label(const struct shader_call *call)
{
    uint32_t type = number(call, 0);
    struct text label = arguments_text(call->arguments, 3);
    struct programs *programs = call->shaders->programs;
    if (type == GL_PROGRAM_PIPELINE || type == GL_PROGRAM_PIPELINE_OBJECT_EXT)
        programs_label(programs,
                       program_of(obtain(call, SPACE_PIPELINE, number(call, 1), PROGRAM_PIPELINE)),
                       label);
    if (type != GL_PROGRAM && type != GL_PROGRAM_OBJECT_EXT)
        return PROGRAM_NONE;
    uint32_t program = program_of(obtain(call, SPACE_GLSL, number(call, 1), PROGRAM_UNKNOWN));
    programs_label(programs, program, label);
    return program;
}

static uint32_t rebind(const struct shader_call *call, uint32_t *binding, uint32_t name)
{
    if (!call->context->only_compiling) {
        *binding = name;
        call->context->draw_generation = 0;
    }
    return PROGRAM_NONE;
}

static uint32_t on_use_program(const struct shader_call *call)
{
    struct context *context = call->context;
    uint32_t name = number(call, 0);
    struct shader_object *list = obtain(call, SPACE_LIST, context->open_list, PROGRAM_UNKNOWN);
    if (list)
        list->selected = name;
    rebind(call, &context->program, name);
    return name && !context->only_compiling ? shader_objects_for_draw(call->shaders, context)
                                            : PROGRAM_NONE;
}

static uint32_t on_new_list(const struct shader_call *call)
{
    shader_objects_forget(call->shaders, call->context, SPACE_LIST, number(call, 0));
    call->context->open_list = number(call, 0);
    call->context->only_compiling = number(call, 0) && number(call, 1) == GL_COMPILE;
    return PROGRAM_NONE;
}

static uint32_t on_end_list(const struct shader_call *call)
{
    call->context->open_list = 0;
    call->context->only_compiling = false;
    return PROGRAM_NONE;
}

static uint32_t on_call_list(const struct shader_call *call)
{
    const struct shader_object *list = find(call, SPACE_LIST, number(call, 0));
    return list ? rebind(call, &call->context->program, list->selected) : PROGRAM_NONE;
}

static uint32_t on_bind_pipeline(const struct shader_call *call)
{
    return rebind(call, &call->context->pipeline, number(call, 0));
}

static uint32_t on_use_stages(const struct shader_call *call)
{
    struct shader_object *pipeline =
        obtain(call, SPACE_PIPELINE, number(call, 0), PROGRAM_PIPELINE);
    for (unsigned stage = 0; pipeline && stage < PIPELINE_STAGES; stage++)
        if (number(call, 1) >> stage & 1)
            pipeline->stages[stage] = number(call, 2);
    call->context->draw_generation = 0;
    return program_of(find(call, SPACE_GLSL, number(call, 2)));
}

static uint32_t on_active_program(const struct shader_call *call)
{
    struct shader_object *pipeline =
        obtain(call, SPACE_PIPELINE, number(call, 0), PROGRAM_PIPELINE);
    if (pipeline)
        pipeline->selected = number(call, 1);
    return PROGRAM_NONE;
}

static uint32_t delete_names(const struct shader_call *call, enum object_space space,
                             uint32_t *bindings, size_t binding_count)
{
    size_t count;
    const uint32_t *names = arguments_names(call->arguments, 1, &count);
    for (size_t i = 0; i < count; i++) {
        shader_objects_forget(call->shaders, call->context, space, names[i]);
        for (size_t j = 0; j < binding_count; j++)
            if (bindings[j] == names[i])
                rebind(call, &bindings[j], 0);
    }
    return PROGRAM_NONE;
}

static uint32_t on_delete_pipelines(const struct shader_call *call)
{
    return delete_names(call, SPACE_PIPELINE, &call->context->pipeline, 1);
}

static uint32_t on_delete_assembly(const struct shader_call *call)
{
    return delete_names(call, SPACE_ASSEMBLY, call->context->assembly, ASSEMBLY_STAGES);
}

/* ASSEMBLY_STAGES for any other value. */
static enum assembly_stage stage_of(uint32_t target)
{
    if (target == GL_FRAGMENT_PROGRAM_ARB || target == GL_FRAGMENT_PROGRAM_NV)
        return ASSEMBLY_FRAGMENT;
    return target == GL_VERTEX_PROGRAM_ARB ? ASSEMBLY_VERTEX : ASSEMBLY_STAGES;
}

static uint32_t load_assembly(const struct shader_call *call, uint32_t target, uint32_t name)
{
    name = shader_objects_assembly_name(name, stage_of(target));
    return link_source(call, obtain(call, SPACE_ASSEMBLY, name, PROGRAM_LINKED), LANGUAGE_ARB,
                       target);
}

static uint32_t on_program_string(const struct shader_call *call)
{
    enum assembly_stage stage = stage_of(number(call, 0));
    return stage == ASSEMBLY_STAGES
               ? PROGRAM_NONE
               : load_assembly(call, number(call, 0), call->context->assembly[stage]);
}

static uint32_t on_named_program_string(const struct shader_call *call)
{
    return load_assembly(call, number(call, 1), number(call, 0));
}

static uint32_t on_load_program(const struct shader_call *call)
{
    return load_assembly(call, number(call, 0), number(call, 1));
}

static uint32_t on_bind_assembly(const struct shader_call *call)
{
    enum assembly_stage stage = stage_of(number(call, 0));
    return stage == ASSEMBLY_STAGES
               ? PROGRAM_NONE
               : rebind(call, &call->context->assembly[stage], number(call, 1));
}

static uint32_t switch_assembly(const struct shader_call *call, bool enabled)
{
    enum assembly_stage stage = stage_of(number(call, 0));
    return stage == ASSEMBLY_STAGES
               ? PROGRAM_NONE
               : rebind(call, &call->context->assembly_enabled[stage], enabled);
}

static uint32_t on_enable(const struct shader_call *call)
{
    return switch_assembly(call, true);
}

static uint32_t on_disable(const struct shader_call *call)
{
    return switch_assembly(call, false);
}

static const struct shader_rule rules[] = {
    {"glCreateShader", on_create_shader, TRACE_LOAD_NOTHING},
    {"glCreateProgram", on_create_program, TRACE_LOAD_NOTHING},
    {"glCreateShaderProgramv", on_create_shader_program, TRACE_LOAD_ALL},
    {"glCreateShaderProgramvEXT", on_create_shader_program, TRACE_LOAD_ALL},
    {"glCreateShaderProgramEXT", on_create_shader_program, TRACE_LOAD_ALL},
    {"glProgramBinary", on_program_binary, TRACE_LOAD_ALL},
    {"glShaderSource", on_shader_source, TRACE_LOAD_ALL},
    {"glShaderBinary", on_shader_binary, TRACE_LOAD_ALL},
    {"glCompileShader", on_compile, TRACE_LOAD_NOTHING},
    {"glCompileShaderIncludeARB", on_compile, TRACE_LOAD_NOTHING},
    {"glAttachShader", on_attach, TRACE_LOAD_NOTHING},
    {"glDetachShader", on_detach, TRACE_LOAD_NOTHING},
    {"glLinkProgram", on_link, TRACE_LOAD_NOTHING},
    {"glObjectLabel", on_label, TRACE_LOAD_ALL},
    {"glLabelObjectEXT", on_label, TRACE_LOAD_ALL},
    {"glUseProgram", on_use_program, TRACE_LOAD_NOTHING},
    {"glNewList", on_new_list, TRACE_LOAD_NOTHING},
    {"glEndList", on_end_list, TRACE_LOAD_NOTHING},
    {"glCallList", on_call_list, TRACE_LOAD_NOTHING},
    {"glBindProgramPipeline", on_bind_pipeline, TRACE_LOAD_NOTHING},
    {"glBindProgramPipelineEXT", on_bind_pipeline, TRACE_LOAD_NOTHING},
    {"glUseProgramStages", on_use_stages, TRACE_LOAD_NOTHING},
    {"glUseProgramStagesEXT", on_use_stages, TRACE_LOAD_NOTHING},
    {"glActiveShaderProgram", on_active_program, TRACE_LOAD_NOTHING},
    {"glActiveShaderProgramEXT", on_active_program, TRACE_LOAD_NOTHING},
    {"glDeleteProgramPipelines", on_delete_pipelines, TRACE_LOAD_ALL},
    {"glDeleteProgramPipelinesEXT", on_delete_pipelines, TRACE_LOAD_ALL},
    {"glDeleteProgramsARB", on_delete_assembly, TRACE_LOAD_ALL},
    {"glProgramStringARB", on_program_string, TRACE_LOAD_ALL},
    {"glNamedProgramStringEXT", on_named_program_string, TRACE_LOAD_ALL},
    {"glLoadProgramNV", on_load_program, TRACE_LOAD_ALL},
    {"glBindProgramARB", on_bind_assembly, TRACE_LOAD_NOTHING},
    {"glEnable", on_enable, TRACE_LOAD_NOTHING},
    {"glDisable", on_disable, TRACE_LOAD_NOTHING},
};

/* As glGetProgramiv and glProgramUniform do. The names of assembly programs are others. */
static bool takes_glsl_object(const struct trace_signature *signature)
{
    static const char *const params[] = {"program", "programObj", "shader", "shaderObj", "obj"};
    if (!signature->param_count || strstr(signature->canonical, "NamedProgram") ||
        !strcmp(signature->canonical, "glIsProgramARB"))
        return false;
    for (size_t i = 0; i < sizeof params / sizeof *params; i++)
        if (!strcmp(signature->params[0].name, params[i]))
            return true;
    return false;
}

const struct shader_rule *shader_rules_find(const struct trace_signature *signature)
{
    static const struct shader_rule object_call = {NULL, on_object_call, TRACE_LOAD_NOTHING};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        if (!strcmp(signature->canonical, rules[i].canonical))
            return &rules[i];
    return takes_glsl_object(signature) ? &object_call : NULL;
}
