/* The parameters that a context has, as specs/parameters declares them. */
#ifndef GL_INSPECT_PARAMETERS_H
#define GL_INSPECT_PARAMETERS_H

#include "gl/inspect/inspector.h"

/* Whose parameters. See specs/parameters/setting.py for the object that each scope takes. */
enum gl_scope {
    GL_SCOPE_CONTEXT,
    GL_SCOPE_PIXEL_STORE,
    GL_SCOPE_LIMIT,
    GL_SCOPE_DERIVED,
    GL_SCOPE_TEXTURE,
    GL_SCOPE_TEXTURE_SAMPLING,
    GL_SCOPE_SAMPLER,
    GL_SCOPE_FRAMEBUFFER,
    GL_SCOPE_FEEDBACK
};

enum gl_value_type {
    GL_VALUE_BOOLEAN,
    GL_VALUE_ENUM,
    GL_VALUE_INTEGER,
    GL_VALUE_FLOAT
};

#define GL_PARAMETER_MOST_VALUES 16
#define GL_NO_INDEX (-1)
/* The value of an integer limit that the driver refuses, though its extensions promise it. */
#define GL_LIMIT_REFUSED INT32_MIN

struct gl_parameter {
    const char *name;
    GLenum pname;
    uint8_t type; /* enum gl_value_type */
    uint8_t count;
};

/* A name may come several times: for each index, and for each qualifier. */
struct gl_reading {
    const struct gl_parameter *parameter;
    /* The texture unit, light, draw buffer, binding point or the like; or GL_NO_INDEX. */
    int index;
    bool by_unit;    /* glActiveTexture selects the index */
    bool like_first; /* the same name has come without an index, for all of them */
    /* The light, face, coordinate or environment that it was asked of; or GL_NONE. */
    GLenum qualifier;
    /* If the value names an object: the identifier that glObjectLabel takes for it; or GL_NONE. */
    GLenum names;
    /* The target at which it is bound, if its setter takes one; or GL_NONE. */
    GLenum target;
    const double *values;
    /* It is what GL starts with. For a draw buffer or a viewport: it is as at index 0. */
    bool is_initial;
};

typedef void gl_reading_visitor(void *data, const struct gl_reading *reading);

/* The visitor must not call GL. */
void gl_parameters_read(struct gl_inspector *inspector, enum gl_scope scope, GLuint object,
                        gl_reading_visitor *visit, void *data);

#endif
