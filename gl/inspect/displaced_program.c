#include "inspect/displaced_program.h"

#include <string.h>

#include "inspect/context.h"

/* Returns the program in use if its status is that; otherwise 0. */
static GLuint program_with(const struct gl_inspector *inspector, GLenum status, bool wanted)
{
    GLint program = inspector->caps.shaders ? gl_state_integer(GL_CURRENT_PROGRAM) : 0, value = 0;
    if (program)
        GL_REAL(glGetProgramiv)((GLuint)program, status, &value);
    return (value != 0) == wanted ? (GLuint)program : 0;
}

GLuint gl_program_doomed(const struct gl_inspector *inspector)
{
    return program_with(inspector, GL_DELETE_STATUS, true);
}

bool gl_program_is_stale(const struct gl_inspector *inspector)
{
    return program_with(inspector, GL_LINK_STATUS, false);
}

bool gl_program_displace(const struct gl_inspector *inspector, struct gl_displaced_program *saved)
{
    if (!inspector->caps.feedback_objects ||
        !gl_inspector_has(inspector, 41, 31, "GL_ARB_separate_shader_objects") ||
        gl_feedback_is_running(inspector) || gl_program_is_stale(inspector))
        return false;
    saved->program = (GLuint)gl_state_integer(GL_CURRENT_PROGRAM);
    saved->keeper = 0;
    if (gl_program_doomed(inspector)) {
        /* GL does not say that a pipeline's active program is in use; Mesa counts it so. */
        if (!strstr((const char *)GL_REAL(glGetString)(GL_VERSION), "Mesa"))
            return false;
        GL_REAL(glGenProgramPipelines)(1, &saved->keeper);
        GL_REAL(glActiveShaderProgram)(saved->keeper, saved->program);
    }
    gl_stages_list(inspector, saved->stages);
    for (size_t i = 0; saved->stages[i]; i++)
        saved->subroutine_counts[i] =
            gl_subroutines_read(inspector, saved->stages[i], saved->subroutines[i]);
    return true;
}

void gl_program_reinstate(const struct gl_displaced_program *saved)
{
    /* Going straight back, Mesa would hold on to it for a stage that only ours had. */
    GL_REAL(glUseProgram)(0);
    GL_REAL(glUseProgram)(saved->program);
    if (saved->keeper)
        GL_REAL(glDeleteProgramPipelines)(1, &saved->keeper);
    gl_pfn_glUniformSubroutinesuiv choose = GL_REAL(glUniformSubroutinesuiv);
    for (size_t i = 0; saved->stages[i]; i++)
        if (saved->subroutine_counts[i])
            choose(saved->stages[i], saved->subroutine_counts[i], saved->subroutines[i]);
}
