#include "gl/inspect/programs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inspect/context.h"

#define MOST_NAME 1024

struct gl_uniform_shape gl_uniform_shape_of(GLenum type)
{
    static const struct {
        GLenum component, vectors[4], matrices[3][3];
    } families[] = {
        {GL_FLOAT,
         {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
         {{GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4},
          {GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4},
          {GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4}}},
        {GL_DOUBLE,
         {GL_DOUBLE, GL_DOUBLE_VEC2, GL_DOUBLE_VEC3, GL_DOUBLE_VEC4},
         {{GL_DOUBLE_MAT2, GL_DOUBLE_MAT2x3, GL_DOUBLE_MAT2x4},
          {GL_DOUBLE_MAT3x2, GL_DOUBLE_MAT3, GL_DOUBLE_MAT3x4},
          {GL_DOUBLE_MAT4x2, GL_DOUBLE_MAT4x3, GL_DOUBLE_MAT4}}},
        {GL_INT, .vectors = {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4}},
        {GL_BOOL, .vectors = {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4}},
        {GL_UNSIGNED_INT, .vectors = {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3,
                                      GL_UNSIGNED_INT_VEC4}},
        {GL_INT64_ARB,
         .vectors = {GL_INT64_ARB, GL_INT64_VEC2_ARB, GL_INT64_VEC3_ARB, GL_INT64_VEC4_ARB}},
        {GL_UNSIGNED_INT64_ARB,
         .vectors = {GL_UNSIGNED_INT64_ARB, GL_UNSIGNED_INT64_VEC2_ARB, GL_UNSIGNED_INT64_VEC3_ARB,
                     GL_UNSIGNED_INT64_VEC4_ARB}},
    };
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        for (int rows = 1; rows <= 4; rows++)
            if (families[i].vectors[rows - 1] == type)
                return (struct gl_uniform_shape){families[i].component, 1, rows, false};
        for (int place = 0; place < 9; place++)
            if (families[i].matrices[place / 3][place % 3] == type)
                return (struct gl_uniform_shape){families[i].component, 2 + place / 3,
                                                 2 + place % 3, false};
    }
    return (struct gl_uniform_shape){GL_INT, 1, 1, true};
}

static GLint program_integer(GLuint program, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetProgramiv)(program, pname, &value);
    return value;
}

static void read_element(GLuint program, GLint location, GLenum component, void *values)
{
    if (component == GL_FLOAT)
        GL_REAL(glGetUniformfv)(program, location, values);
    else if (component == GL_DOUBLE)
        GL_REAL(glGetUniformdv)(program, location, values);
    else if (component == GL_UNSIGNED_INT)
        GL_REAL(glGetUniformuiv)(program, location, values);
    else if (component == GL_INT64_ARB)
        GL_REAL(glGetUniformi64vARB)(program, location, values);
    else if (component == GL_UNSIGNED_INT64_ARB)
        GL_REAL(glGetUniformui64vARB)(program, location, values);
    else
        GL_REAL(glGetUniformiv)(program, location, values);
}

static bool read_values(GLuint program, struct gl_uniform *uniform)
{
    GLenum component = uniform->shape.component;
    bool is_long =
        component == GL_DOUBLE || component == GL_INT64_ARB || component == GL_UNSIGNED_INT64_ARB;
    size_t element_size = (size_t)(uniform->shape.columns * uniform->shape.rows) << (2 + is_long);
    uniform->size = element_size * (size_t)uniform->elements;
    /* A driver may write a bindless handle where one integer is expected. */
    if (!(uniform->values = calloc(1, uniform->size + sizeof(GLuint64))))
        return false;
    for (int i = 0; i < uniform->elements; i++) {
        char element[MOST_NAME + 16];
        snprintf(element, sizeof element, "%s[%d]", uniform->name, i);
        /* A shader from SPIR-V may have no names. */
        GLint location = i && *uniform->name ? GL_REAL(glGetUniformLocation)(program, element)
                                             : uniform->location + i;
        if (location >= 0)
            read_element(program, location, component,
                         (char *)uniform->values + (size_t)i * element_size);
    }
    return true;
}

static bool has_uniform_blocks(const struct gl_inspector *inspector)
{
    return gl_inspector_has(inspector, 31, 30, "GL_ARB_uniform_buffer_object");
}

static void read_layout(GLuint program, GLuint index, struct gl_uniform *uniform)
{
    gl_pfn_glGetActiveUniformsiv ask = GL_REAL(glGetActiveUniformsiv);
    ask(program, 1, &index, GL_UNIFORM_BLOCK_INDEX, &uniform->block);
    ask(program, 1, &index, GL_UNIFORM_OFFSET, &uniform->offset);
    ask(program, 1, &index, GL_UNIFORM_ARRAY_STRIDE, &uniform->array_stride);
    ask(program, 1, &index, GL_UNIFORM_MATRIX_STRIDE, &uniform->matrix_stride);
    ask(program, 1, &index, GL_UNIFORM_IS_ROW_MAJOR, &uniform->is_row_major);
}

static GLint resource_integer(GLuint program, GLenum interface, GLuint index, GLenum property)
{
    GLint value = -1;
    GL_REAL(glGetProgramResourceiv)(program, interface, index, 1, &property, 1, NULL, &value);
    return value;
}

static bool read_uniform(const struct gl_inspector *inspector, GLuint name, GLuint index,
                         struct gl_program *program)
{
    struct gl_uniform uniform = {.block = -1};
    char text[MOST_NAME] = "";
    GLsizei length = 0;
    GL_REAL(glGetActiveUniform)
    (name, index, sizeof text, &length, &uniform.elements, &uniform.type, text);
    if (has_uniform_blocks(inspector))
        read_layout(name, index, &uniform);
    uniform.location = !length && gl_inspector_has(inspector, 46, NEVER, "GL_ARB_gl_spirv")
                           ? resource_integer(name, GL_UNIFORM, index, GL_LOCATION)
                           : GL_REAL(glGetUniformLocation)(name, text);
    if (uniform.location < 0 && uniform.block < 0)
        return true;
    uniform.is_array = length > 3 && !strcmp(text + length - 3, "[0]");
    uniform.shape = gl_uniform_shape_of(uniform.type);
    uniform.name = strndup(text, (size_t)length - (uniform.is_array ? 3 : 0));
    bool whole = uniform.name && (uniform.location < 0 || read_values(name, &uniform));
    program->uniforms[program->uniform_count++] = uniform;
    return whole;
}

static bool read_block(GLuint name, GLenum interface, GLuint index, struct gl_program *program)
{
    struct gl_block *block = &program->blocks[program->block_count++];
    char text[MOST_NAME] = "";
    *block = (struct gl_block){.interface = interface, .index = index};
    if (interface == GL_UNIFORM_BLOCK) {
        GL_REAL(glGetActiveUniformBlockName)(name, index, sizeof text, NULL, text);
        GL_REAL(glGetActiveUniformBlockiv)(name, index, GL_UNIFORM_BLOCK_BINDING, &block->binding);
        GL_REAL(glGetActiveUniformBlockiv)(name, index, GL_UNIFORM_BLOCK_DATA_SIZE, &block->size);
    } else {
        GL_REAL(glGetProgramResourceName)(name, interface, index, sizeof text, NULL, text);
        block->binding = resource_integer(name, interface, index, GL_BUFFER_BINDING);
        block->size = resource_integer(name, interface, index, GL_BUFFER_DATA_SIZE);
    }
    return (block->name = strdup(text)) != NULL;
}

static bool read_input(GLuint name, GLuint index, struct gl_program *program)
{
    struct gl_program_input *input = &program->inputs[program->input_count];
    char text[MOST_NAME] = "";
    GLint size;
    GL_REAL(glGetActiveAttrib)(name, index, sizeof text, NULL, &size, &input->type, text);
    if ((input->location = GL_REAL(glGetAttribLocation)(name, text)) < 0)
        return true;
    program->input_count++;
    return (input->name = strdup(text)) != NULL;
}

bool gl_program_read(const struct gl_inspector *inspector, GLuint name, struct gl_program *program)
{
    *program = (struct gl_program){0};
    if (!inspector->caps.shaders || !GL_REAL(glIsProgram)(name) ||
        !program_integer(name, GL_LINK_STATUS))
        return false;
    GLint uniforms = program_integer(name, GL_ACTIVE_UNIFORMS);
    GLint inputs = program_integer(name, GL_ACTIVE_ATTRIBUTES);
    GLint blocks =
        has_uniform_blocks(inspector) ? program_integer(name, GL_ACTIVE_UNIFORM_BLOCKS) : 0;
    GLint storage = 0;
    if (gl_inspector_has(inspector, 43, 31, "GL_ARB_shader_storage_buffer_object"))
        GL_REAL(glGetProgramInterfaceiv)
    (name, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &storage);
    program->uniforms = calloc((size_t)uniforms + 1, sizeof *program->uniforms);
    program->inputs = calloc((size_t)inputs + 1, sizeof *program->inputs);
    program->blocks = calloc((size_t)blocks + (size_t)storage + 1, sizeof *program->blocks);
    bool whole = program->uniforms && program->inputs && program->blocks;
    for (GLint i = 0; whole && i < uniforms; i++)
        whole = read_uniform(inspector, name, (GLuint)i, program);
    for (GLint i = 0; whole && i < inputs; i++)
        whole = read_input(name, (GLuint)i, program);
    for (GLint i = 0; whole && i < blocks; i++)
        whole = read_block(name, GL_UNIFORM_BLOCK, (GLuint)i, program);
    for (GLint i = 0; whole && i < storage; i++)
        whole = read_block(name, GL_SHADER_STORAGE_BLOCK, (GLuint)i, program);
    if (!whole)
        gl_program_free(program);
    return whole;
}

void gl_program_free(struct gl_program *program)
{
    for (size_t i = 0; i < program->uniform_count; i++) {
        free(program->uniforms[i].name);
        free(program->uniforms[i].values);
    }
    for (size_t i = 0; i < program->block_count; i++)
        free(program->blocks[i].name);
    for (size_t i = 0; i < program->input_count; i++)
        free(program->inputs[i].name);
    free(program->uniforms);
    free(program->blocks);
    free(program->inputs);
    *program = (struct gl_program){0};
}

void gl_stages_list(const struct gl_inspector *inspector, GLenum stages[GL_MOST_STAGES + 1])
{
    if (inspector->caps.shaders)
        *stages++ = GL_VERTEX_SHADER;
    if (gl_inspector_has(inspector, 40, 32,
                         "GL_ARB_tessellation_shader GL_OES_tessellation_shader")) {
        *stages++ = GL_TESS_CONTROL_SHADER;
        *stages++ = GL_TESS_EVALUATION_SHADER;
    }
    if (gl_inspector_has(inspector, 32, 32, "GL_OES_geometry_shader"))
        *stages++ = GL_GEOMETRY_SHADER;
    if (inspector->caps.shaders)
        *stages++ = GL_FRAGMENT_SHADER;
    if (gl_inspector_has(inspector, 43, 31, "GL_ARB_compute_shader"))
        *stages++ = GL_COMPUTE_SHADER;
    *stages = GL_NONE;
}

GLenum gl_sampler_target(GLenum type)
{
#define SAMPLERS(kind) GL_SAMPLER_##kind, GL_INT_SAMPLER_##kind, GL_UNSIGNED_INT_SAMPLER_##kind
    static const struct {
        GLenum target, types[4];
    } readers[] = {
        {GL_TEXTURE_1D, {SAMPLERS(1D), GL_SAMPLER_1D_SHADOW}},
        {GL_TEXTURE_2D, {SAMPLERS(2D), GL_SAMPLER_2D_SHADOW}},
        {GL_TEXTURE_3D, {SAMPLERS(3D)}},
        {GL_TEXTURE_CUBE_MAP, {SAMPLERS(CUBE), GL_SAMPLER_CUBE_SHADOW}},
        {GL_TEXTURE_1D_ARRAY, {SAMPLERS(1D_ARRAY), GL_SAMPLER_1D_ARRAY_SHADOW}},
        {GL_TEXTURE_2D_ARRAY, {SAMPLERS(2D_ARRAY), GL_SAMPLER_2D_ARRAY_SHADOW}},
        {GL_TEXTURE_CUBE_MAP_ARRAY, {SAMPLERS(CUBE_MAP_ARRAY), GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW}},
        {GL_TEXTURE_RECTANGLE, {SAMPLERS(2D_RECT), GL_SAMPLER_2D_RECT_SHADOW}},
        {GL_TEXTURE_BUFFER, {SAMPLERS(BUFFER)}},
        {GL_TEXTURE_2D_MULTISAMPLE, {SAMPLERS(2D_MULTISAMPLE)}},
        {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, {SAMPLERS(2D_MULTISAMPLE_ARRAY)}},
        {GL_TEXTURE_EXTERNAL_OES, {GL_SAMPLER_EXTERNAL_OES}}};
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++)
        for (size_t place = 0; place < 4; place++)
            if (readers[i].types[place] == type)
                return readers[i].target;
    return GL_NONE;
}

GLuint gl_sampler_texture(GLenum target)
{
    return gl_texture_bound_to(target);
}

GLuint gl_program_of_stage(const struct gl_inspector *inspector, GLenum stage)
{
    GLint program = inspector->caps.shaders ? gl_state_integer(GL_CURRENT_PROGRAM) : 0;
    if (program || !gl_inspector_has(inspector, 41, 31, "GL_ARB_separate_shader_objects"))
        return (GLuint)program;
    GLint pipeline = gl_state_integer(GL_PROGRAM_PIPELINE_BINDING);
    if (pipeline)
        GL_REAL(glGetProgramPipelineiv)((GLuint)pipeline, stage, &program);
    return (GLuint)program;
}

int gl_subroutines_read(const struct gl_inspector *inspector, GLenum stage,
                        GLuint indices[GL_MOST_SUBROUTINE_UNIFORMS])
{
    if (!gl_inspector_has(inspector, 40, NEVER, "GL_ARB_shader_subroutine"))
        return 0;
    GLuint program = gl_program_of_stage(inspector, stage);
    GLint uniforms = 0, count = 0;
    /* Unlike the number of locations, this may be asked of a stage that the program lacks. */
    if (program)
        GL_REAL(glGetProgramStageiv)(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORMS, &uniforms);
    if (uniforms)
        GL_REAL(glGetProgramStageiv)
    (program, stage, GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, &count);
    if (count > GL_MOST_SUBROUTINE_UNIFORMS)
        return 0;
    for (GLint i = 0; i < count; i++)
        GL_REAL(glGetUniformSubroutineuiv)(stage, i, &indices[i]);
    return count;
}
