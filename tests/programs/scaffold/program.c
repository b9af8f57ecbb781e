#include <stdio.h>

#include "scaffold.h"

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

GLuint scaffold_program(const char *vertex_source, const char *fragment_source)
{
    GLuint program = glCreateProgram();
    GLint linked = GL_FALSE;
    attach_shader(program, GL_VERTEX_SHADER, vertex_source);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        scaffold_fail(log, __FILE__, __LINE__);
    }
    glUseProgram(program);
    return program;
}
