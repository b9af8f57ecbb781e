#include "inspect/settings.h"

#include <math.h>
#include <stdlib.h>

#include "collections/array.h"

/* No parameter's name is this low. */
#define MOST_FIXED_INDICES 16

static enum gl_api api_of(const struct gl_caps *caps)
{
    if (caps->es)
        return caps->version < 20 ? GL_API_ES1 : GL_API_ES;
    return caps->legacy ? GL_API_LEGACY : GL_API_CORE;
}

static bool meets(const struct gl_inspector *inspector, const struct gl_requirement *requirement)
{
    enum gl_api api = api_of(&inspector->caps);
    if (api == GL_API_CORE && requirement->legacy)
        return false;
    return (api == GL_API_ES1 && requirement->in_es1) ||
           gl_inspector_has(inspector, requirement->version, requirement->es_version,
                            inspector->caps.es ? requirement->es_extensions
                                               : requirement->extensions);
}

static uint16_t end_of(const struct gl_inspector *inspector, const struct gl_setting *setting)
{
    if (!(setting->apis & api_of(&inspector->caps)))
        return 0;
    for (unsigned i = 0; i < setting->need_count; i++)
        if (!meets(inspector, &gl_requirements[setting->needs[i]]))
            return 0;
    if (setting->limit <= MOST_FIXED_INDICES)
        return setting->limit ? setting->limit : 1;
    return (uint16_t)gl_state_integer(setting->limit);
}

bool gl_settings_find(struct gl_inspector *inspector)
{
    uint16_t *ends = inspector->setting_ends = calloc(gl_setting_count, sizeof *ends);
    for (size_t i = 0; ends && i < gl_setting_count; i++)
        if (!gl_settings[i].fallback || !ends[i - 1])
            ends[i] = end_of(inspector, &gl_settings[i]);
    return ends != NULL;
}

static struct gl_setter_call fill(const struct gl_call_form *form,
                                  const struct gl_setting_state *state, const double *values)
{
    struct gl_setter_call call = {.id = form->id};
    for (size_t i = 0; i < GL_SETTING_MOST_ARGUMENTS; i++) {
        unsigned number = form->arguments[i].number;
        enum gl_argument_source source = form->arguments[i].source;
        call.scalars[i] = source == GL_FROM_VALUE    ? values[number]
                          : source == GL_FROM_INDEX  ? number + state->index
                          : source == GL_FROM_OBJECT ? number + state->object
                                                     : number;
    }
    return call;
}

static void ask(const struct gl_parameter_row *row, struct gl_setting_state *state)
{
    struct gl_setter_call call = fill(&row->getter, state, state->values);
    /* A core context may give one polygon mode for the two. */
    call.data.integers[1] = row->parameter.type == GL_VALUE_ENUM ? (GLint)row->initial[0] : 0;
    if (state->setting->scope == GL_SCOPE_LIMIT && row->getter.element == GL_ELEMENT_INT)
        call.data.integers[0] = GL_LIMIT_REFUSED;
    int result = gl_settings_call(call.id, call.scalars, &call.data);
    for (unsigned i = 0; i < row->parameter.count; i++, state->count++) {
        enum gl_element element = row->getter.element;
        state->values[state->count] = element == GL_ELEMENT_INT      ? (double)call.data.integers[i]
                                      : element == GL_ELEMENT_FLOAT  ? call.data.floats[i]
                                      : element == GL_ELEMENT_DOUBLE ? call.data.doubles[i]
                                      : element == GL_ELEMENT_INT64
                                          ? (double)call.data.long_integers[i]
                                          : result;
        state->initial[state->count] = row->initial_is_known ? row->initial[i] : NAN;
    }
}

static struct gl_setting_state read_one(const struct gl_setting *setting, unsigned index,
                                        GLuint object)
{
    struct gl_setting_state state = {.setting = setting, .index = index, .object = object};
    for (unsigned i = 0; i < setting->parameter_count; i++)
        ask(&gl_parameter_rows[setting->first_parameter + i], &state);
    if (setting->ends_in_mask && (uint8_t)(int64_t)state.values[state.count - 1] == UINT8_MAX)
        state.initial[state.count - 1] = state.values[state.count - 1];
    return state;
}

static void read_indices(const struct gl_setting *setting, unsigned end, GLuint object,
                         gl_setting_visitor *visit, void *data)
{
    GLenum active_unit = setting->by_unit ? (GLenum)gl_state_integer(GL_ACTIVE_TEXTURE) : GL_NONE;
    struct gl_setting_state first = {0};
    if (setting->like_first)
        first = read_one(setting, 0, object);
    for (unsigned index = setting->first_index; index < end; index++) {
        if (setting->by_unit)
            GL_REAL(glActiveTexture)(GL_TEXTURE0 + index);
        struct gl_setting_state state = read_one(setting, index, object);
        /* The call that sets them all takes whole numbers, where the indexed one may not. */
        for (unsigned i = 0; setting->like_first && i < state.count; i++)
            state.initial[i] = setting->first_index ? first.values[i] : (int)first.values[i];
        visit(data, &state);
    }
    if (setting->by_unit)
        GL_REAL(glActiveTexture)(active_unit);
}

void gl_settings_read(const struct gl_inspector *inspector, enum gl_scope scope, GLuint object,
                      gl_setting_visitor *visit, void *data)
{
    for (size_t i = 0; i < gl_setting_count; i++)
        if (gl_settings[i].scope == scope && inspector->setting_ends[i])
            read_indices(&gl_settings[i], inspector->setting_ends[i], object, visit, data);
}

bool gl_setting_is_initial(const struct gl_setting_state *state)
{
    for (unsigned i = 0; i < state->count; i++)
        if (state->values[i] != state->initial[i])
            return false;
    return true;
}

struct gl_setter_call gl_setting_setter(const struct gl_setting_state *state, const double *values)
{
    const struct gl_call_form *form = &state->setting->setter;
    struct gl_setter_call call = fill(form, state, values);
    if (values[state->count - 1] == 0)
        call.id = form->id_if_zero;
    for (unsigned i = 0; form->element && i < state->count; i++) {
        if (form->element == GL_ELEMENT_DOUBLE)
            call.data.doubles[i] = values[i];
        else
            call.data.floats[i] = (GLfloat)values[i];
        call.size += form->element == GL_ELEMENT_DOUBLE ? sizeof(GLdouble) : sizeof(GLfloat);
    }
    return call;
}

static const struct gl_setting *find_binding(enum gl_id binder, GLenum target)
{
    for (const struct gl_setting *row = gl_settings; row < gl_settings + gl_setting_count; row++)
        if (row->setter.id == binder && row->setter.arguments[0].number == target)
            return row;
    return NULL;
}

GLenum gl_settings_binding_of(enum gl_id binder, GLenum target)
{
    const struct gl_setting *row = find_binding(binder, target);
    return row ? gl_parameter_rows[row->first_parameter].parameter.pname : GL_NONE;
}

bool gl_settings_has_binding(const struct gl_inspector *inspector, enum gl_id binder, GLenum target)
{
    const struct gl_setting *row = find_binding(binder, target);
    return row && inspector->setting_ends[row - gl_settings];
}

static void set(const struct gl_setting_state *state, const double *values)
{
    struct gl_setter_call call = gl_setting_setter(state, values);
    gl_settings_call(call.id, call.scalars, &call.data);
}

static void note_change(void *data, const struct gl_setting_state *state)
{
    struct gl_suspended_settings *suspended = data;
    bool is_alignment =
        gl_parameter_rows[state->setting->first_parameter].parameter.pname == GL_PACK_ALIGNMENT;
    if ((gl_setting_is_initial(state) && !is_alignment) ||
        !array_reserve(&suspended->states, &suspended->capacity, suspended->count + 1,
                       sizeof *state))
        return;
    suspended->states[suspended->count] = *state;
    if (is_alignment)
        suspended->states[suspended->count].initial[0] = 1;
    suspended->count++;
}

void gl_settings_suspend_for_reading(const struct gl_inspector *inspector,
                                     struct gl_suspended_settings *suspended)
{
    for (size_t i = 0; i < gl_setting_count; i++)
        if (gl_settings[i].alters_reading && inspector->setting_ends[i])
            read_indices(&gl_settings[i], inspector->setting_ends[i], 0, note_change, suspended);
    /* Backwards, so that a setting for all indices has the last word. */
    for (size_t i = suspended->count; i-- > 0;)
        set(&suspended->states[i], suspended->states[i].initial);
}

void gl_settings_resume(struct gl_suspended_settings *suspended)
{
    for (size_t i = 0; i < suspended->count; i++)
        set(&suspended->states[i], suspended->states[i].values);
    free(suspended->states);
    *suspended = (struct gl_suspended_settings){0};
}
