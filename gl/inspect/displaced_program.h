/* Makes way for a program of ours, and puts the program's own back as it was. */
#ifndef GL_INSPECT_DISPLACED_PROGRAM_H
#define GL_INSPECT_DISPLACED_PROGRAM_H

#include "gl/inspect/programs.h"

struct gl_displaced_program {
    GLuint program;
    GLuint keeper; /* a pipeline, which keeps alive a program that is flagged for deletion */
    GLenum stages[GL_MOST_STAGES + 1];
    int subroutine_counts[GL_MOST_STAGES];
    GLuint subroutines[GL_MOST_STAGES][GL_MOST_SUBROUTINE_UNIFORMS];
};

/* The current program if it is flagged for deletion, so that to leave it would end it; or 0. */
GLuint gl_program_doomed(const struct gl_inspector *inspector);
/* Whether the program in use has since failed to link. It still runs, but cannot be used again. */
bool gl_program_is_stale(const struct gl_inspector *inspector);

/* False, with nothing to reinstate, if no other program may be used now. */
bool gl_program_displace(const struct gl_inspector *inspector, struct gl_displaced_program *saved);
void gl_program_reinstate(const struct gl_displaced_program *saved);

#endif
