#include "inspect/values.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "state/ledgers.h"

json_object *put(json_object *container, const char *key, json_object *value)
{
    if (container && !(key ? json_object_object_add(container, key, value)
                           : json_object_array_add(container, value)))
        return value;
    json_object_put(value);
    return NULL;
}

void put_checksum(json_object *container, uint64_t hash)
{
    char text[24];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    put_text(container, "checksum", text);
}

void put_identity(const struct reading *reading, json_object *container, enum gl_kind kind,
                  GLuint name)
{
    /* Asking for the label of what is deleted, though still in use, raises an error. */
    bool exists = name && (kind == GL_KIND_TEXTURE        ? GL_REAL(glIsTexture)(name)
                           : kind == GL_KIND_BUFFER       ? GL_REAL(glIsBuffer)(name)
                           : kind == GL_KIND_SAMPLER      ? GL_REAL(glIsSampler)(name)
                           : kind == GL_KIND_RENDERBUFFER ? GL_REAL(glIsRenderbuffer)(name)
                                                          : true);
    char *label =
        exists ? gl_inspector_label(reading->inspector, gl_kind_identifier(kind), name) : NULL;
    put_integer(container, "id", (int64_t)replay_recorded_name(reading->replay, kind, name, 0));
    put_text(container, "label", label);
    free(label);
}

json_object *value_of_real(double value)
{
    if (!isfinite(value))
        return json_object_new_string(isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
    bool is_float = fabs(value) <= FLT_MAX && (float)value == value;
    char text[40];
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_float ? strtof(text, NULL) : strtod(text, NULL)) == value)
            break;
    }
    return json_object_new_double_s(value, text);
}

static double from_half(uint16_t bits)
{
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                  : exponent     ? ldexp(1024 + fraction, exponent - 25)
                                 : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

#define LOAD(type) (*(type *)memcpy(&(type){0}, bytes, sizeof(type)))

json_object *value_of_component(GLenum type, const void *bytes)
{
    switch (type) {
    case GL_FLOAT:
        return value_of_real(LOAD(float));
    case GL_DOUBLE:
        return value_of_real(LOAD(double));
    case GL_HALF_FLOAT:
    case GL_HALF_FLOAT_OES:
        return value_of_real(from_half(LOAD(uint16_t)));
    case GL_FIXED:
        return value_of_real(ldexp(LOAD(int32_t), -16));
    case GL_BOOL:
        return json_object_new_boolean(LOAD(uint32_t) != 0);
    case GL_BYTE:
        return json_object_new_int64(LOAD(int8_t));
    case GL_UNSIGNED_BYTE:
        return json_object_new_int64(LOAD(uint8_t));
    case GL_SHORT:
        return json_object_new_int64(LOAD(int16_t));
    case GL_UNSIGNED_SHORT:
        return json_object_new_int64(LOAD(uint16_t));
    case GL_INT:
        return json_object_new_int64(LOAD(int32_t));
    case GL_UNSIGNED_INT:
        return json_object_new_int64(LOAD(uint32_t));
    case GL_INT64_ARB:
        return json_object_new_int64(LOAD(int64_t));
    case GL_UNSIGNED_INT64_ARB:
        return json_object_new_uint64(LOAD(uint64_t));
    default:
        return NULL;
    }
}

const char *enum_name(const struct reading *reading, GLenum value)
{
    const char *name = value ? trace_group_member(reading->enums, value) : "GL_NONE";
    return name ? name : "";
}

json_object *value_of_enum(const struct reading *reading, GLenum value)
{
    const char *name = enum_name(reading, value);
    return *name ? json_object_new_string(name) : json_object_new_int64(value);
}
