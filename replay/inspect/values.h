/* GL's values as JSON. What is added to a container is the container's. */
#ifndef REPLAY_INSPECT_VALUES_H
#define REPLAY_INSPECT_VALUES_H

#include "inspect/reading.h"

/* The key is NULL for an array. Returns the value, which is NULL for null. */
json_object *put(json_object *container, const char *key, json_object *value);

static inline void put_integer(json_object *container, const char *key, int64_t value)
{
    put(container, key, json_object_new_int64(value));
}

static inline void put_bool(json_object *container, const char *key, bool value)
{
    put(container, key, json_object_new_boolean(value));
}

static inline void put_text(json_object *container, const char *key, const char *text)
{
    put(container, key, text ? json_object_new_string(text) : NULL);
}

void put_checksum(json_object *container, uint64_t hash);
/* Adds `id` and `label`, as the trace knows the object. */
void put_identity(const struct reading *reading, json_object *container, enum gl_kind kind,
                  GLuint name);

/* In few digits that read back as the same value. What is not finite is a text. */
json_object *value_of_real(double value);
/* One number of a GL type, from memory. NULL for a type that is not one number. */
json_object *value_of_component(GLenum type, const void *bytes);
/* Its name, or else its number. */
json_object *value_of_enum(const struct reading *reading, GLenum value);
/* An empty text if it has none. */
const char *enum_name(const struct reading *reading, GLenum value);

#endif
