/* The trace has built each program already, by the calls that are kept. */
#include <stdlib.h>

#include "gl/inspect/programs.h"
#include "snapshot/parts.h"

#define VECTORS(suffix)                                                                            \
    {                                                                                              \
        GL_ID_glUniform1##suffix, GL_ID_glUniform2##suffix, GL_ID_glUniform3##suffix,              \
            GL_ID_glUniform4##suffix                                                               \
    }
#define MATRIX(shape, suffix) GL_ID_glUniformMatrix##shape##suffix
#define MATRICES(suffix)                                                                           \
    {                                                                                              \
        MATRIX(2, suffix), MATRIX(2x3, suffix), MATRIX(2x4, suffix), MATRIX(3x2, suffix),          \
            MATRIX(3, suffix), MATRIX(3x4, suffix), MATRIX(4x2, suffix), MATRIX(4x3, suffix),      \
            MATRIX(4, suffix)                                                                      \
    }

static enum gl_id setter_of(struct gl_uniform_shape shape)
{
    static const struct {
        GLenum component;
        enum gl_id vectors[4], matrices[9];
    } setters[] = {{GL_FLOAT, VECTORS(fv), MATRICES(fv)},
                   {GL_DOUBLE, VECTORS(dv), MATRICES(dv)},
                   {GL_UNSIGNED_INT, VECTORS(uiv), {0}},
                   {GL_INT64_ARB, VECTORS(i64vARB), {0}},
                   {GL_UNSIGNED_INT64_ARB, VECTORS(ui64vARB), {0}},
                   {GL_INT, VECTORS(iv), {0}}};
    size_t i = 0;
    while (setters[i].component != shape.component && setters[i].component != GL_INT)
        i++;
    return shape.columns > 1 ? setters[i].matrices[3 * (shape.columns - 2) + shape.rows - 2]
                             : setters[i].vectors[shape.rows - 1];
}

/* GLES takes the units of images only from the source. Their types lie in these ranges. */
static bool is_image(GLenum type)
{
    return type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
}

/* The lookups teach a replay on another driver where each thing lies. */
static void write_uniform(struct gl_ledger *ledger, GLuint program,
                          const struct gl_uniform *uniform)
{
    if (!uniform->values || (ledger->is_es && is_image(uniform->type)))
        return;
    uint64_t location =
        gl_ledger_recorded(ledger, GL_KIND_UNIFORM_LOCATION, (uint64_t)uniform->location, program);
    if (*uniform->name)
        EMIT_TEXT(ledger, glGetUniformLocation, uniform->name, program, location);
    emit_call(ledger, setter_of(uniform->shape), (double[]){location, uniform->elements, GL_FALSE},
              uniform->values, uniform->size);
}

static void write_block(struct gl_ledger *ledger, GLuint program, const struct gl_block *block)
{
    bool is_storage = block->interface == GL_SHADER_STORAGE_BLOCK;
    uint64_t index = gl_ledger_recorded(
        ledger, is_storage ? GL_KIND_STORAGE_BLOCK : GL_KIND_UNIFORM_BLOCK, block->index, program);
    if (*block->name && is_storage)
        EMIT_TEXT(ledger, glGetProgramResourceIndex, block->name, program, block->interface, index);
    else if (*block->name)
        EMIT_TEXT(ledger, glGetUniformBlockIndex, block->name, program, index);
    if (!is_storage)
        EMIT(ledger, glUniformBlockBinding, program, index, block->binding);
    else if (!ledger->is_es)
        EMIT(ledger, glShaderStorageBlockBinding, program, index, block->binding);
}

void snapshot_program(struct gl_ledger *ledger, struct gl_object *object)
{
    GLuint name = (GLuint)object->name;
    struct gl_program program;
    if (!gl_program_read(ledger->inspector, name, &program))
        return;
    for (size_t i = 0; i < program.input_count; i++)
        EMIT_TEXT(ledger, glGetAttribLocation, program.inputs[i].name, name,
                  program.inputs[i].location);
    for (size_t i = 0; i < program.block_count; i++)
        write_block(ledger, name, &program.blocks[i]);
    if (program.uniform_count) {
        EMIT(ledger, glUseProgram, name);
        for (size_t i = 0; i < program.uniform_count; i++)
            write_uniform(ledger, name, &program.uniforms[i]);
        EMIT(ledger, glUseProgram, 0);
    }
    emit_label(ledger, object);
    gl_program_free(&program);
}

static GLbitfield bit_of(GLenum stage)
{
    static const GLenum by_place[] = {GL_VERTEX_SHADER,          GL_FRAGMENT_SHADER,
                                      GL_GEOMETRY_SHADER,        GL_TESS_CONTROL_SHADER,
                                      GL_TESS_EVALUATION_SHADER, GL_COMPUTE_SHADER};
    unsigned place = 0;
    while (by_place[place] != stage)
        place++;
    return 1U << place;
}

void snapshot_pipeline(struct gl_ledger *ledger, struct gl_object *object)
{
    GLuint name = (GLuint)object->name;
    if (!GL_REAL(glIsProgramPipeline)(name))
        return;
    GLenum stages[GL_MOST_STAGES + 1];
    GLint program;
    gl_stages_list(ledger->inspector, stages);
    for (const GLenum *stage = stages; *stage; stage++) {
        GL_REAL(glGetProgramPipelineiv)(name, *stage, &program);
        if (program || object->defined)
            EMIT(ledger, glUseProgramStages, name, bit_of(*stage), program);
    }
    GL_REAL(glGetProgramPipelineiv)(name, GL_ACTIVE_PROGRAM, &program);
    EMIT(ledger, glActiveShaderProgram, name, program);
    emit_label(ledger, object);
}

void snapshot_subroutines(struct gl_ledger *ledger)
{
    GLenum stages[GL_MOST_STAGES + 1];
    GLuint indices[GL_MOST_SUBROUTINE_UNIFORMS];
    gl_stages_list(ledger->inspector, stages);
    for (const GLenum *stage = stages; *stage; stage++) {
        int count = gl_subroutines_read(ledger->inspector, *stage, indices);
        if (count)
            EMIT_DATA(ledger, glUniformSubroutinesuiv, indices, (size_t)count * sizeof *indices,
                      *stage, count);
    }
}

static GLint assembly_integer(GLenum target, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetProgramivARB)(target, pname, &value);
    return value;
}

static void write_assembly_parameters(struct gl_ledger *ledger, GLenum target, bool local, bool all)
{
    gl_pfn_glGetProgramEnvParameterfvARB ask =
        local ? GL_REAL(glGetProgramLocalParameterfvARB) : GL_REAL(glGetProgramEnvParameterfvARB);
    enum gl_id setter =
        local ? GL_ID_glProgramLocalParameter4fvARB : GL_ID_glProgramEnvParameter4fvARB;
    GLint count = assembly_integer(target, local ? GL_MAX_PROGRAM_LOCAL_PARAMETERS_ARB
                                                 : GL_MAX_PROGRAM_ENV_PARAMETERS_ARB);
    for (GLint index = 0; index < count; index++) {
        GLfloat values[4] = {0};
        ask(target, (GLuint)index, values);
        if (all || values[0] != 0 || values[1] != 0 || values[2] != 0 || values[3] != 0)
            emit_call(ledger, setter, (double[]){target, index}, values, sizeof values);
    }
}

/* The name 0 also stands for the target's own state: its environment and its binding. */
void snapshot_assembly_program(struct gl_ledger *ledger, struct gl_object *object)
{
    GLenum target = object->target;
    const char *extension = target == GL_VERTEX_PROGRAM_ARB     ? "GL_ARB_vertex_program"
                            : target == GL_FRAGMENT_PROGRAM_ARB ? "GL_ARB_fragment_program"
                                                                : "";
    if (!ledger->inspector->caps.legacy ||
        !gl_inspector_has(ledger->inspector, NEVER, NEVER, extension))
        return;
    GLuint bound = (GLuint)assembly_integer(target, GL_PROGRAM_BINDING_ARB);
    GL_REAL(glBindProgramARB)(target, (GLuint)object->name);
    GLint length = assembly_integer(target, GL_PROGRAM_LENGTH_ARB);
    char *text = length > 0 ? malloc((size_t)length + 1) : NULL;
    if (text) {
        GL_REAL(glGetProgramStringARB)(target, GL_PROGRAM_STRING_ARB, text);
        EMIT(ledger, glBindProgramARB, target, object->name);
        EMIT_DATA(ledger, glProgramStringARB, text, (size_t)length, target,
                  GL_PROGRAM_FORMAT_ASCII_ARB, length);
        write_assembly_parameters(ledger, target, true, false);
    }
    GL_REAL(glBindProgramARB)(target, bound);
    if (!object->name)
        write_assembly_parameters(ledger, target, false, object->defined);
    if (text || (!object->name && (bound || object->defined)))
        EMIT(ledger, glBindProgramARB, target, object->name ? 0 : bound);
    free(text);
}
