/* Counts that only a program object knows. Each question is first checked to be a valid one. */
#include "gl/counts.h"

#include <stdio.h>
#include <string.h>

#include "gl/state.h"

#define MAX_NAME 1024
#define MAX_SUBSCRIPT sizeof "[2147483647]"

static int uniform_components(GLenum type)
{
    switch (type) {
    case GL_FLOAT_VEC2:
    case GL_DOUBLE_VEC2:
    case GL_INT_VEC2:
    case GL_UNSIGNED_INT_VEC2:
    case GL_BOOL_VEC2:
    case GL_INT64_VEC2_ARB:
    case GL_UNSIGNED_INT64_VEC2_ARB:
        return 2;
    case GL_FLOAT_VEC3:
    case GL_DOUBLE_VEC3:
    case GL_INT_VEC3:
    case GL_UNSIGNED_INT_VEC3:
    case GL_BOOL_VEC3:
    case GL_INT64_VEC3_ARB:
    case GL_UNSIGNED_INT64_VEC3_ARB:
        return 3;
    case GL_FLOAT_VEC4:
    case GL_DOUBLE_VEC4:
    case GL_INT_VEC4:
    case GL_UNSIGNED_INT_VEC4:
    case GL_BOOL_VEC4:
    case GL_INT64_VEC4_ARB:
    case GL_UNSIGNED_INT64_VEC4_ARB:
    case GL_FLOAT_MAT2:
    case GL_DOUBLE_MAT2:
        return 4;
    case GL_FLOAT_MAT2x3:
    case GL_FLOAT_MAT3x2:
    case GL_DOUBLE_MAT2x3:
    case GL_DOUBLE_MAT3x2:
        return 6;
    case GL_FLOAT_MAT2x4:
    case GL_FLOAT_MAT4x2:
    case GL_DOUBLE_MAT2x4:
    case GL_DOUBLE_MAT4x2:
        return 8;
    case GL_FLOAT_MAT3:
    case GL_DOUBLE_MAT3:
        return 9;
    case GL_FLOAT_MAT3x4:
    case GL_FLOAT_MAT4x3:
    case GL_DOUBLE_MAT3x4:
    case GL_DOUBLE_MAT4x3:
        return 12;
    case GL_FLOAT_MAT4:
    case GL_DOUBLE_MAT4:
        return 16;
    default:
        return 1;
    }
}

static GLuint program_integer(GLuint program, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetProgramiv)(program, pname, &value);
    return (GLuint)value;
}

static bool is_linked(const struct gl_caps *caps, GLuint program)
{
    return gl_state_has(caps, 20, 20, NULL) && GL_REAL(glIsProgram)(program) &&
           program_integer(program, GL_LINK_STATUS);
}

/* The elements of an array need not have locations in a row. name has room for a subscript. */
static bool has_location(GLuint program, char *name, GLint elements, GLint location)
{
    if (GL_REAL(glGetUniformLocation)(program, name) == location)
        return true;
    size_t length = strlen(name);
    if (length > 3 && strcmp(name + length - 3, "[0]") == 0)
        length -= 3;
    for (GLint element = 1; element < elements; element++) {
        (void)snprintf(name + length, MAX_SUBSCRIPT, "[%d]", element);
        if (GL_REAL(glGetUniformLocation)(program, name) == location)
            return true;
    }
    return false;
}

int64_t gl_count_uniform(const struct gl_caps *caps, GLuint program, GLint location)
{
    if (location < 0 || !is_linked(caps, program))
        return GL_COUNT_NONE;
    GLuint uniforms = program_integer(program, GL_ACTIVE_UNIFORMS);
    for (GLuint uniform = 0; uniform < uniforms; uniform++) {
        char name[MAX_NAME + MAX_SUBSCRIPT] = "";
        GLint elements = 0;
        GLenum type = GL_NONE;
        GL_REAL(glGetActiveUniform)(program, uniform, MAX_NAME, NULL, &elements, &type, name);
        if (has_location(program, name, elements, location))
            return uniform_components(type);
    }
    return GL_COUNT_NONE;
}

int64_t gl_count_block_query(const struct gl_caps *caps, GLuint program, GLuint block, GLenum pname)
{
    if (pname != GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES)
        return 1;
    GLint count = GL_COUNT_NONE;
    if (gl_state_has(caps, 31, 30, "GL_ARB_uniform_buffer_object") && is_linked(caps, program) &&
        block < program_integer(program, GL_ACTIVE_UNIFORM_BLOCKS))
        GL_REAL(glGetActiveUniformBlockiv)
    (program, block, GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS, &count);
    return count;
}

int64_t gl_count_counter_query(const struct gl_caps *caps, GLuint program, GLuint buffer,
                               GLenum pname)
{
    if (pname != GL_ATOMIC_COUNTER_BUFFER_ACTIVE_ATOMIC_COUNTER_INDICES)
        return 1;
    if (!gl_state_has(caps, 42, GL_STATE_NEVER, "GL_ARB_shader_atomic_counters") ||
        !is_linked(caps, program) ||
        buffer >= program_integer(program, GL_ACTIVE_ATOMIC_COUNTER_BUFFERS))
        return GL_COUNT_NONE;
    GLint count = GL_COUNT_NONE;
    GLenum length = GL_ATOMIC_COUNTER_BUFFER_ACTIVE_ATOMIC_COUNTERS;
    GL_REAL(glGetActiveAtomicCounterBufferiv)(program, buffer, length, &count);
    return count;
}

static bool has_stage(const struct gl_caps *caps, GLenum stage)
{
    switch (stage) {
    case GL_VERTEX_SHADER:
    case GL_GEOMETRY_SHADER:
    case GL_FRAGMENT_SHADER:
        return true;
    case GL_TESS_CONTROL_SHADER:
    case GL_TESS_EVALUATION_SHADER:
        return gl_state_has(caps, 40, 32, "GL_ARB_tessellation_shader");
    case GL_COMPUTE_SHADER:
        return gl_state_has(caps, 43, 31, "GL_ARB_compute_shader");
    default:
        return false;
    }
}

int64_t gl_count_subroutine_query(const struct gl_caps *caps, GLuint program, GLenum stage,
                                  GLuint uniform, GLenum pname)
{
    if (pname != GL_COMPATIBLE_SUBROUTINES)
        return 1;
    if (!gl_state_has(caps, 40, GL_STATE_NEVER, "GL_ARB_shader_subroutine") ||
        !has_stage(caps, stage) || !is_linked(caps, program))
        return GL_COUNT_NONE;
    GLint uniforms = 0;
    GL_REAL(glGetProgramStageiv)(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORMS, &uniforms);
    if (uniform >= (GLuint)uniforms)
        return GL_COUNT_NONE;
    GLint count = GL_COUNT_NONE;
    GLenum length = GL_NUM_COMPATIBLE_SUBROUTINES;
    GL_REAL(glGetActiveSubroutineUniformiv)(program, stage, uniform, length, &count);
    return count;
}

int64_t gl_count_assembly_text(const struct gl_caps *caps, GLenum target)
{
    GLint length = GL_COUNT_NONE;
    bool is_vertex = target == GL_VERTEX_PROGRAM_ARB;
    if (caps && (is_vertex || target == GL_FRAGMENT_PROGRAM_ARB) &&
        gl_caps_has_extension(caps,
                              is_vertex ? "GL_ARB_vertex_program" : "GL_ARB_fragment_program"))
        GL_REAL(glGetProgramivARB)(target, GL_PROGRAM_LENGTH_ARB, &length);
    return length;
}
