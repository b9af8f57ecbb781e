/* Asking the current context. The caller must know that it has the state, or GL raises an error. */
#ifndef GL_STATE_H
#define GL_STATE_H

#include "gl/caps.h"
#include "gl/entry.h"

/* For a feature that no version of the API has. */
#define GL_STATE_NEVER 1000U

static inline GLint gl_state_integer(GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetIntegerv)(pname, &value);
    return value;
}

/* Whether the context has a feature of these versions or, if not NULL, this extension. */
static inline bool gl_state_has(const struct gl_caps *caps, unsigned version, unsigned es_version,
                                const char *extension)
{
    return caps && (caps->version >= (caps->es ? es_version : version) ||
                    (extension && gl_caps_has_extension(caps, extension)));
}

#endif
