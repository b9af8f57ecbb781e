/* The table that codegen/settings.py makes from specs/parameters, and the ways to use it. */
#ifndef GL_INSPECT_SETTINGS_H
#define GL_INSPECT_SETTINGS_H

#include "gl/inspect/parameters.h"
#include "inspect/context.h"

#define GL_SETTING_MOST_ARGUMENTS 7

enum gl_api {
    GL_API_LEGACY = 1 << 0,
    GL_API_CORE = 1 << 1,
    GL_API_ES1 = 1 << 2,
    GL_API_ES = 1 << 3,
    GL_API_ANY = (1 << 4) - 1
};

/* See specs/requirements.py. */
struct gl_requirement {
    uint16_t version, es_version;
    bool in_es1, legacy;
    const char *extensions, *es_extensions;
};

enum gl_element {
    GL_ELEMENT_NONE,
    GL_ELEMENT_INT,
    GL_ELEMENT_INT64,
    GL_ELEMENT_FLOAT,
    GL_ELEMENT_DOUBLE
};

enum gl_argument_source {
    GL_FROM_CONSTANT,
    GL_FROM_INDEX,  /* added to the number */
    GL_FROM_OBJECT, /* the same */
    GL_FROM_VALUE   /* the number is its place */
};

struct gl_call_form {
    uint16_t id, id_if_zero;
    uint8_t element; /* enum gl_element, behind its pointer */
    struct {
        uint16_t source, number;
    } arguments[GL_SETTING_MOST_ARGUMENTS];
};

struct gl_parameter_row {
    struct gl_parameter parameter;
    struct gl_call_form getter;
    bool initial_is_known;
    const float *initial;
};

/* See specs/parameters/setting.py. */
struct gl_setting {
    uint16_t first_parameter;
    uint8_t parameter_count;
    uint8_t scope;
    uint8_t apis;
    uint8_t need_count;
    uint16_t needs[10];
    uint16_t limit; /* a parameter, a small number, or 0 if it has no indices */
    uint8_t first_index;
    bool by_unit, like_first, fallback, alters_reading, always, ends_in_mask, repeats, has_setter;
    struct gl_call_form setter;
};

extern const struct gl_requirement gl_requirements[];
extern const struct gl_parameter_row gl_parameter_rows[];
extern const struct gl_setting gl_settings[];
extern const size_t gl_setting_count;
/* Makes a getter's or a setter's call, and returns its result. */
int gl_settings_call(enum gl_id id, const double *scalars, void *data);

/* A setting at one index, with the values of all its parameters. */
struct gl_setting_state {
    const struct gl_setting *setting;
    unsigned index;
    GLuint object;
    unsigned count;
    double values[GL_PARAMETER_MOST_VALUES];
    double initial[GL_PARAMETER_MOST_VALUES]; /* NaN where it is not known */
};

/* The call that gives a setting some values. */
struct gl_setter_call {
    enum gl_id id;
    double scalars[GL_SETTING_MOST_ARGUMENTS];
    size_t size; /* of the data; 0 if the call takes none */
    union {
        GLint integers[GL_PARAMETER_MOST_VALUES];
        GLint64 long_integers[GL_PARAMETER_MOST_VALUES];
        GLfloat floats[GL_PARAMETER_MOST_VALUES];
        GLdouble doubles[GL_PARAMETER_MOST_VALUES];
    } data;
};

typedef void gl_setting_visitor(void *data, const struct gl_setting_state *state);

/* Learns which settings the inspector's context has. False if memory ran out. */
bool gl_settings_find(struct gl_inspector *inspector);
/* In an order in which they can be set. The visitor must not call GL. */
void gl_settings_read(const struct gl_inspector *inspector, enum gl_scope scope, GLuint object,
                      gl_setting_visitor *visit, void *data);
bool gl_setting_is_initial(const struct gl_setting_state *state);
struct gl_setter_call gl_setting_setter(const struct gl_setting_state *state, const double *values);
/* The parameter that tells what this command has bound to the target; or GL_NONE. */
GLenum gl_settings_binding_of(enum gl_id binder, GLenum target);
bool gl_settings_has_binding(const struct gl_inspector *inspector, enum gl_id binder,
                             GLenum target);

/* Settings that were changed for a while. Zeroed, it is empty. */
struct gl_suspended_settings {
    struct gl_setting_state *states;
    size_t count, capacity;
};

/* Gives those that alter the reading of images their initial values, and packs rows tightly. */
void gl_settings_suspend_for_reading(const struct gl_inspector *inspector,
                                     struct gl_suspended_settings *suspended);
void gl_settings_resume(struct gl_suspended_settings *suspended);

#endif
