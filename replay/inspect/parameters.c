/* Names each parameter, and notes the textures and buffers that they show to be bound. */
#include <math.h>
#include <stdio.h>

#include "collections/array.h"
#include "collections/hash.h"
#include "gl/state.h"
#include "inspect/values.h"
#include "state/ledgers.h"

struct listing {
    struct reading *reading;
    json_object *parameters;
    json_object *altered; /* the keys of those that are not as GL starts them */
    bool only_informs;    /* of limits, or of what another parameter tells */
    int active_unit;
    uint64_t place; /* of the reading in hand, among all */
    size_t range;   /* one past the binding whose start and size come next, or 0 */
};

struct key {
    char text[128];
};

struct binding *reading_binding(struct reading *reading, enum gl_kind kind, GLenum target,
                                int index)
{
    for (size_t i = 0; i < reading->binding_count; i++) {
        struct binding *binding = &reading->bindings[i];
        if (binding->kind == kind && binding->target == target && binding->index == index)
            return binding;
    }
    if (!array_reserve(&reading->bindings, &reading->binding_capacity, reading->binding_count + 1,
                       sizeof *reading->bindings))
        return NULL;
    reading->bindings[reading->binding_count] =
        (struct binding){.kind = kind, .target = target, .index = index};
    return &reading->bindings[reading->binding_count++];
}

static enum gl_kind kind_of(GLenum identifier)
{
    for (enum gl_kind kind = GL_KIND_BUFFER; identifier && kind < GL_KIND_MAPPING; kind++)
        if (gl_kind_identifier(kind) == identifier)
            return kind;
    return GL_KIND_NONE;
}

/* As in GL_LIGHT3, GL_BLEND[1], GL_POSITION[GL_LIGHT3] and GL_EYE_PLANE[0][GL_S]. */
static struct key key_of(const struct reading *reading, const struct gl_reading *value, int index)
{
    struct key key;
    const char *name = value->parameter->name;
    int length = (int)strlen(name);
    GLenum qualifier = value->qualifier;
    bool is_numbered = name[length - 1] == '0' && index != GL_NO_INDEX;
    if (is_numbered)
        length = snprintf(key.text, sizeof key.text, "%.*s%d", length - 1, name, index);
    else if (index != GL_NO_INDEX && (value->by_unit || !qualifier))
        length = snprintf(key.text, sizeof key.text, "%s[%d]", name, index);
    else
        length = snprintf(key.text, sizeof key.text, "%s", name);
    /* A parameter of the texture environment belongs to one target only. */
    if (qualifier && !is_numbered && qualifier != GL_TEXTURE_ENV &&
        qualifier != GL_TEXTURE_FILTER_CONTROL && qualifier != GL_POINT_SPRITE)
        snprintf(key.text + length, sizeof key.text - (size_t)length, "[%s]",
                 enum_name(reading, qualifier));
    return key;
}

static bool takes_no_none(const char *name)
{
    return strstr(name, "BLEND") || strstr(name, "STENCIL") || strstr(name, "SWIZZLE") ||
           strstr(name, "SOURCE");
}

static json_object *one_value(const struct reading *reading, const struct gl_reading *value,
                              double number)
{
    enum gl_kind kind = kind_of(value->names);
    if (kind)
        return json_object_new_int64(
            (int64_t)replay_recorded_name(reading->replay, kind, (GLuint)(int64_t)number, 0));
    switch (value->parameter->type) {
    case GL_VALUE_BOOLEAN:
        return json_object_new_boolean(number != 0);
    case GL_VALUE_ENUM:
        if (number <= GL_ONE && takes_no_none(value->parameter->name))
            return json_object_new_string(number == GL_ONE ? "GL_ONE" : "GL_ZERO");
        return value_of_enum(reading, (GLenum)(int64_t)number);
    case GL_VALUE_INTEGER:
        return json_object_new_int64((int64_t)number);
    default:
        return value_of_real(number);
    }
}

/* GL does not tell which kind an attribute was given, but the bits of small integers are odd
 * floats. */
static bool holds_integers(const struct gl_reading *value)
{
    for (size_t i = 0; value->parameter->pname == GL_CURRENT_VERTEX_ATTRIB && i < 4; i++)
        if (fpclassify((float)value->values[i]) == FP_SUBNORMAL)
            return true;
    return false;
}

static json_object *value_of(const struct reading *reading, const struct gl_reading *value)
{
    if (value->parameter->count == 1)
        return one_value(reading, value, value->values[0]);
    json_object *array = json_object_new_array();
    for (size_t i = 0; i < value->parameter->count; i++)
        put(array, NULL,
            holds_integers(value) ? value_of_component(GL_INT, &(float){(float)value->values[i]})
                                  : one_value(reading, value, value->values[i]));
    return array;
}

static void note_binding(struct listing *listing, const struct gl_reading *value)
{
    struct reading *reading = listing->reading;
    enum gl_kind kind = kind_of(value->names);
    struct binding *binding = NULL;
    if (listing->range && !kind && value->target == reading->bindings[listing->range - 1].target) {
        binding = &reading->bindings[listing->range - 1];
        binding->offset = binding->size;
        binding->size = (int64_t)value->values[0];
        return;
    }
    listing->range = 0;
    if (value->values[0] == 0)
        return;
    GLenum pname = value->parameter->pname;
    if (value->by_unit && value->parameter->type == GL_VALUE_BOOLEAN &&
        (binding = reading_binding(reading, GL_KIND_TEXTURE, pname, value->index)))
        binding->is_enabled = true;
    if (kind != GL_KIND_TEXTURE && kind != GL_KIND_BUFFER && kind != GL_KIND_SAMPLER)
        return;
    GLenum target = value->target                              ? value->target
                    : pname == GL_ELEMENT_ARRAY_BUFFER_BINDING ? GL_ELEMENT_ARRAY_BUFFER
                                                               : pname;
    if (!(binding = reading_binding(reading, kind, target, value->index)))
        return;
    binding->name = (GLuint)(int64_t)value->values[0];
    if (kind == GL_KIND_BUFFER && value->index != GL_NO_INDEX)
        listing->range = (size_t)(binding - reading->bindings) + 1;
}

static bool has_changed(struct listing *listing, const struct gl_reading *value)
{
    struct map *last = listing->reading->last_parameters;
    uint64_t hash = hash_bytes(value->values, value->parameter->count * sizeof(double), 0);
    if (value->is_initial)
        hash = 0;
    uint64_t *before = map_obtain(last, listing->place++);
    bool changed = before && *before != hash;
    if (before)
        *before = hash;
    return changed;
}

static void list(void *data, const struct gl_reading *value)
{
    struct listing *listing = data;
    const struct reading *reading = listing->reading;
    if (listing->only_informs && value->values[0] == GL_LIMIT_REFUSED)
        return;
    note_binding(listing, value);
    if (reading->last_parameters ? !has_changed(listing, value)
                                 : value->like_first && value->is_initial)
        return;
    struct key key = key_of(reading, value, value->index);
    put(listing->parameters, key.text, value_of(reading, value));
    if (!value->is_initial && !listing->only_informs)
        put_text(listing->altered, NULL, key.text);
    if (value->by_unit && value->index == listing->active_unit && !reading->last_parameters)
        put(listing->parameters, key_of(reading, value, GL_NO_INDEX).text,
            value_of(reading, value));
}

void reading_add_parameters(struct reading *reading, json_object *state)
{
    struct gl_inspector *inspector = reading->inspector;
    struct listing listing = {.reading = reading,
                              .parameters = put(state, "parameters", json_object_new_object()),
                              .altered = put(state, "altered", json_object_new_array()),
                              .active_unit = gl_state_integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0};
    gl_parameters_read(inspector, GL_SCOPE_CONTEXT, 0, list, &listing);
    gl_parameters_read(inspector, GL_SCOPE_PIXEL_STORE, 0, list, &listing);
    gl_parameters_read(inspector, GL_SCOPE_FEEDBACK, 0, list, &listing);
    if (reading->last_parameters)
        return;
    if (gl_framebuffers_bound(inspector).draw)
        gl_parameters_read(inspector, GL_SCOPE_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, list, &listing);
    listing.only_informs = true;
    gl_parameters_read(inspector, GL_SCOPE_LIMIT, 0, list, &listing);
    gl_parameters_read(inspector, GL_SCOPE_DERIVED, 0, list, &listing);
    static const GLenum texts[] = {GL_VENDOR, GL_RENDERER, GL_VERSION, GL_SHADING_LANGUAGE_VERSION};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (texts[i] != GL_SHADING_LANGUAGE_VERSION || gl_inspector_caps(inspector)->shaders)
            put_text(listing.parameters, enum_name(reading, texts[i]),
                     (const char *)GL_REAL(glGetString)(texts[i]));
}

static void list_of_object(void *data, const struct gl_reading *value)
{
    const struct listing *listing = data;
    put(listing->parameters, value->parameter->name, value_of(listing->reading, value));
    if (!value->is_initial)
        put_text(listing->altered, NULL, value->parameter->name);
}

void reading_add_object_parameters(struct reading *reading, json_object *entry, enum gl_scope scope,
                                   GLuint object)
{
    struct listing listing = {.reading = reading,
                              .parameters = json_object_object_get(entry, "parameters"),
                              .altered = json_object_object_get(entry, "altered")};
    if (!listing.parameters) {
        listing.parameters = put(entry, "parameters", json_object_new_object());
        listing.altered = put(entry, "altered", json_object_new_array());
    }
    gl_parameters_read(reading->inspector, scope, object, list_of_object, &listing);
}
