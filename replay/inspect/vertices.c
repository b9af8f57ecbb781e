/* Vertex attributes, and the buffers that are bound or that they read. */
#include "gl/inspect/vertices.h"

#include <stdlib.h>

#include "collections/hash.h"
#include "gl/inspect/buffers.h"
#include "inspect/values.h"
#include "schema/arrays.h"
#include "state/ledgers.h"

#define VERTICES_SHOWN 4

/* Where a generic attribute has a binding, that has the last word. */
static struct gl_vertex_binding source_of(const struct gl_vertex_arrays *arrays,
                                          const struct gl_vertex_array *array)
{
    if (array->array || array->binding >= arrays->binding_count)
        return (struct gl_vertex_binding){
            array->buffer, (int64_t)array->pointer,
            array->stride ? array->stride : (GLint)array_item_size(array->size, array->type),
            array->divisor};
    struct gl_vertex_binding source = arrays->bindings[array->binding];
    source.offset += array->relative_offset;
    return source;
}

static json_object *first_values(const struct reading *reading, const struct gl_vertex_array *array,
                                 struct gl_vertex_binding source)
{
    int64_t size = (int64_t)array_item_size(array->size, array->type);
    int64_t step = (int64_t)array_item_size(1, array->type);
    char bytes[4 * sizeof(double)];
    struct gl_buffer buffer;
    if (!reading->reads_contents || !size || size > (int64_t)sizeof bytes || source.offset < 0 ||
        !gl_buffer_describe(reading->inspector, source.buffer, &buffer))
        return NULL;
    json_object *vertices = json_object_new_array();
    for (int64_t i = 0, at = source.offset; i < VERTICES_SHOWN; i++, at += source.stride) {
        if (at > buffer.size - size ||
            !gl_buffer_read(reading->inspector, &buffer, at, size, bytes))
            break;
        json_object *vertex = put(vertices, NULL, json_object_new_array());
        for (int64_t component = 0; component < size; component += step) {
            json_object *value = value_of_component(array->type, bytes + component);
            put(vertex, NULL, value ? value : value_of_component(GL_UNSIGNED_INT, bytes));
        }
    }
    return vertices;
}

/* The replay keeps a client array in a layout of its own, which says nothing of the program's. */
static void add_source(struct reading *reading, json_object *entry,
                       const struct gl_vertex_array *array, struct gl_vertex_binding source)
{
    GLuint name = source.buffer;
    uint64_t id = replay_recorded_name(reading->replay, GL_KIND_BUFFER, name, 0);
    put(entry, "buffer", name ? json_object_new_uint64(id) : NULL);
    put(entry, "offset", name ? json_object_new_int64(source.offset) : NULL);
    put(entry, "stride", name ? json_object_new_int64(source.stride) : NULL);
    put_integer(entry, "divisor", source.divisor);
    put(entry, "first_values", name ? first_values(reading, array, source) : NULL);
    struct binding *binding =
        name ? reading_binding(reading, GL_KIND_BUFFER, GL_VERTEX_ARRAY, (int)name) : NULL;
    if (binding)
        binding->name = name;
}

void reading_add_attributes(struct reading *reading, json_object *state, json_object *inputs)
{
    json_object *list = put(state, "attributes", json_object_new_array());
    struct gl_vertex_arrays arrays;
    gl_vertex_arrays_read(reading->inspector, &arrays);
    for (const struct gl_vertex_array *array = arrays.arrays; array < arrays.arrays + arrays.count;
         array++) {
        json_object *name = array->array ? NULL : json_object_array_get_idx(inputs, array->index);
        if (!array->enabled && !name)
            continue;
        json_object *entry = put(list, NULL, json_object_new_object());
        put(entry, "array", array->array ? value_of_enum(reading, array->array) : NULL);
        put_integer(entry, "index", array->index);
        put(entry, "name", json_object_get(name));
        put_bool(entry, "enabled", array->enabled);
        put(entry, "size", value_of_enum(reading, (GLenum)array->size));
        put(entry, "type", value_of_enum(reading, array->type));
        put_bool(entry, "normalized", array->normalized);
        put_bool(entry, "integer", array->integer);
        add_source(reading, entry, array, source_of(&arrays, array));
    }
}

static void add_contents(const struct reading *reading, json_object *entry,
                         const struct gl_buffer *buffer)
{
    void *bytes = reading->reads_contents ? malloc((size_t)buffer->size + 1) : NULL;
    if (bytes && gl_buffer_read(reading->inspector, buffer, 0, buffer->size, bytes))
        put_checksum(entry, hash_bytes(bytes, (size_t)buffer->size, 0));
    else
        put(entry, "checksum", NULL);
    free(bytes);
}

void reading_add_buffers(struct reading *reading, json_object *state)
{
    json_object *list = put(state, "buffers", json_object_new_array());
    for (size_t i = 0; i < reading->binding_count; i++) {
        const struct binding *binding = &reading->bindings[i];
        if (binding->kind != GL_KIND_BUFFER || !binding->name)
            continue;
        json_object *entry = put(list, NULL, json_object_new_object());
        bool is_range = binding->index != GL_NO_INDEX && binding->target != GL_VERTEX_ARRAY;
        put(entry, "target", value_of_enum(reading, binding->target));
        put(entry, "index", is_range ? json_object_new_int64(binding->index) : NULL);
        put_identity(reading, entry, GL_KIND_BUFFER, binding->name);
        if (is_range && binding->size) {
            put_integer(entry, "range_offset", binding->offset);
            put_integer(entry, "range_size", binding->size);
        }
        struct gl_buffer buffer;
        if (!gl_buffer_describe(reading->inspector, binding->name, &buffer)) {
            put_text(entry, "problem", "it is deleted, though still in use");
            continue;
        }
        put_integer(entry, "size", buffer.size);
        put(entry, "usage", value_of_enum(reading, buffer.usage));
        put_bool(entry, "mapped", buffer.mapping != NULL);
        add_contents(reading, entry, &buffer);
    }
}
