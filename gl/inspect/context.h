/* The inside of an inspector. */
#ifndef GL_INSPECT_CONTEXT_H
#define GL_INSPECT_CONTEXT_H

#include "gl/inspect/inspector.h"
#include "gl/state.h"

#define NEVER GL_STATE_NEVER

struct gl_inspector {
    struct gl_caps caps;
    char *extension_text;
    char **extensions; /* sorted */
    size_t extension_count;
    /* By setting: one past its last index, 1 if it has no indices, or 0 if the context lacks it. */
    uint16_t *setting_ends;
    /* A texture unit that programs seldom use. */
    GLenum spare_unit;
    /* Its owner sets this, since GL does not tell: conditional rendering is in force. */
    bool is_conditional;
};

/* Compatibility contexts and GLES 1. */
static inline bool gl_inspector_is_fixed(const struct gl_inspector *inspector)
{
    return inspector->caps.legacy || (inspector->caps.es && inspector->caps.version < 20);
}

/* As far as the context tells, which it does if it can pause one. */
static inline bool gl_feedback_is_running(const struct gl_inspector *inspector)
{
    return inspector->caps.feedback_objects && gl_state_integer(GL_TRANSFORM_FEEDBACK_ACTIVE) &&
           !gl_state_integer(GL_TRANSFORM_FEEDBACK_PAUSED);
}

/*
 * What to bind again after a binding was borrowed. Another context may have deleted the object, and
 * to bind that name would raise an error or make a new one.
 */
static inline GLuint gl_buffer_to_restore(GLenum binding)
{
    GLuint name = (GLuint)gl_state_integer(binding);
    return name && GL_REAL(glIsBuffer)(name) ? name : 0;
}

static inline GLuint gl_renderbuffer_to_restore(void)
{
    GLuint name = (GLuint)gl_state_integer(GL_RENDERBUFFER_BINDING);
    return name && GL_REAL(glIsRenderbuffer)(name) ? name : 0;
}

/* A texture that is bound for a while, on the spare unit. */
struct gl_borrowed_texture {
    GLenum target, active_unit;
    GLuint displaced;
};

struct gl_borrowed_texture gl_texture_borrow(const struct gl_inspector *inspector, GLenum target,
                                             GLuint name);
void gl_texture_give_back(struct gl_borrowed_texture borrowed);
/* On the active unit. */
GLuint gl_texture_bound_to(GLenum target);

#endif
