#include "gl/inspect/parameters.h"

#include "gl/ledger.h"
#include "inspect/settings.h"
#include "snapshot/signatures.h"

struct reader {
    gl_reading_visitor *visit;
    void *data;
};

/* A getter of two arguments or more asks the first for the parameter, unless that is the first. */
static GLenum qualifier_of(const struct gl_parameter_row *row, const struct gl_setting_state *state)
{
    const struct gl_call_form *getter = &row->getter;
    if (getter->arguments[1].number != row->parameter.pname || !getter->arguments[0].number)
        return GL_NONE;
    return getter->arguments[0].number +
           (getter->arguments[0].source == GL_FROM_INDEX ? state->index : 0);
}

static GLenum identifier_of(const struct gl_setting *setting, unsigned place)
{
    const struct gl_call_form *setter = &setting->setter;
    if (gl_parameter_rows[setting->first_parameter].parameter.pname ==
        GL_ELEMENT_ARRAY_BUFFER_BINDING)
        return GL_BUFFER;
    for (size_t i = 0; i < GL_SETTING_MOST_ARGUMENTS; i++)
        if (setter->arguments[i].source == GL_FROM_VALUE && setter->arguments[i].number == place)
            return gl_kind_identifier(gl_signature_of(setter->id)[i].kind);
    return GL_NONE;
}

static GLenum target_of(const struct gl_setting *setting)
{
    const struct gl_call_form *setter = &setting->setter;
    return setter->arguments[0].source == GL_FROM_CONSTANT ? setter->arguments[0].number : GL_NONE;
}

static void split(void *data, const struct gl_setting_state *state)
{
    const struct reader *reader = data;
    const struct gl_setting *setting = state->setting;
    unsigned place = 0;
    for (unsigned i = 0; i < setting->parameter_count; i++) {
        const struct gl_parameter_row *row = &gl_parameter_rows[setting->first_parameter + i];
        struct gl_reading reading = {.parameter = &row->parameter,
                                     .index = setting->limit ? (int)state->index : GL_NO_INDEX,
                                     .by_unit = setting->by_unit,
                                     .like_first = setting->like_first,
                                     .qualifier = qualifier_of(row, state),
                                     .names = identifier_of(setting, place),
                                     .target = target_of(setting),
                                     .values = state->values + place,
                                     .is_initial = true};
        for (unsigned end = place + row->parameter.count; place < end; place++)
            reading.is_initial &= state->values[place] == state->initial[place];
        if (!setting->repeats)
            reader->visit(reader->data, &reading);
    }
}

void gl_parameters_read(struct gl_inspector *inspector, enum gl_scope scope, GLuint object,
                        gl_reading_visitor *visit, void *data)
{
    gl_settings_read(inspector, scope, object, split, &(struct reader){visit, data});
}
