#include "hooks/shaders.h"

#include "gl/state.h"

static bool is_linked(GLuint program)
{
    GLint linked = GL_FALSE;
    GL_REAL(glGetProgramiv)(program, GL_LINK_STATUS, &linked);
    return linked;
}

static bool is_compiled(GLuint shader)
{
    GLint compiled = GL_FALSE;
    GL_REAL(glGetShaderiv)(shader, GL_COMPILE_STATUS, &compiled);
    return compiled;
}

void replay_on_status(struct replay *replay, GLuint object, GLenum name,
                      struct replay_data recorded)
{
    if (recorded.size < sizeof(GLint) || *(const GLint *)recorded.start != GL_TRUE)
        return;
    char log[1024] = "";
    if (name == GL_COMPILE_STATUS && GL_REAL(glIsShader)(object) && !is_compiled(object)) {
        GL_REAL(glGetShaderInfoLog)(object, sizeof log, NULL, log);
        replay_problem(replay, PROBLEM_REFUSED, "the shader does not compile here: %s", log);
    } else if (name == GL_LINK_STATUS && GL_REAL(glIsProgram)(object) && !is_linked(object)) {
        GL_REAL(glGetProgramInfoLog)(object, sizeof log, NULL, log);
        replay_problem(replay, PROBLEM_REFUSED, "the program does not link here: %s", log);
    }
}

/* On the recording's own driver, a refusal happened to the program too. */
void replay_on_program_binary(struct replay *replay, GLuint program)
{
    if (replay->driver == DRIVER_OTHER && !is_linked(program))
        replay_problem(replay, PROBLEM_REFUSED,
                       "a program binary loads only on the driver that made it; record again with "
                       "the program's shader cache off or empty");
}

void replay_on_assembly_program(struct replay *replay)
{
    if (replay->driver == DRIVER_OTHER && gl_state_integer(GL_PROGRAM_ERROR_POSITION_ARB) != -1)
        replay_problem(replay, PROBLEM_WARNING, "the program does not assemble here: %s",
                       (const char *)GL_REAL(glGetString)(GL_PROGRAM_ERROR_STRING_ARB));
}

bool replay_on_debug_callback(struct replay *replay, union replay_arg *callback,
                              union replay_arg *data)
{
    (void)replay;
    callback->p = NULL;
    data->p = NULL;
    return true;
}
