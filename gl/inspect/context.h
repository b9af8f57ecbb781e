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
