/* The lives of vertex array objects. arrays.c follows what is in them. */
#include <stdlib.h>

#include "gl/state.h"
#include "shadow/arrays.h"
#include "shadow/enabled.h"

static struct shadow_vertex_array *find(struct tracer_context *context, GLuint name)
{
    struct shadow_vertex_array **place = map_find(&context->shadow.vertex_arrays, name);
    return place ? *place : NULL;
}

static struct shadow_vertex_array *add(struct tracer_context *context, GLuint name, bool exists)
{
    struct shadow_vertex_array *object = calloc(1, sizeof *object);
    struct shadow_vertex_array **place =
        object ? map_add(&context->shadow.vertex_arrays, name) : NULL;
    if (!place) {
        free(object);
        return NULL;
    }
    *object = (struct shadow_vertex_array){.name = name, .exists = exists};
    return *place = object;
}

static void discard(struct tracer_context *context, struct shadow_vertex_array *object)
{
    map_remove(&context->shadow.vertex_arrays, object->name);
    free(object->attributes);
    free(object);
}

bool shadow_arrays_start(struct tracer_context *context)
{
    struct shadow_context *shadow = &context->shadow;
    shadow->vertex_arrays = SHADOW_MAP_OF(struct shadow_vertex_array *);
    shadow->accepted_formats = SHADOW_MAP_OF(char);
    shadow->existing_slots = shadow_ask_existing_slots(&context->caps);
    shadow->vertex_array = add(context, 0, true);
    shadow->arrays = shadow->vertex_array ? calloc(1, sizeof *shadow->arrays) : NULL;
    return shadow->arrays != NULL;
}

void shadow_arrays_free(struct tracer_context *context)
{
    struct map *objects = &context->shadow.vertex_arrays;
    while (objects->count)
        discard(context, *(struct shadow_vertex_array **)map_item(objects, 0));
    map_free(objects);
    map_free(&context->shadow.accepted_formats);
    free(context->shadow.arrays);
}

void shadow_arrays_forget(struct shadow_vertex_array *object)
{
    if (!object)
        return;
    object->elements = SHADOW_UNSURE;
    object->unchecked = object->unchecked_pointers = 0;
    object->maybe_client = object->unsure_enabled = UINT64_MAX;
    object->unsure_formats = object->unsure_bindings = UINT64_MAX;
}

/* Without memory for its own record, an object borrows the default one's, which stays unsure. */
struct shadow_vertex_array *shadow_ask_vertex_array(struct tracer_context *context)
{
    GLuint name =
        context->caps.vertex_array_objects ? (GLuint)gl_state_integer(GL_VERTEX_ARRAY_BINDING) : 0;
    struct shadow_vertex_array *object = find(context, name);
    object = context->shadow.vertex_array = object ? object : add(context, name, true);
    object = object ? object : find(context, 0);
    object->exists = true;
    shadow_arrays_forget(object);
    return object;
}

void shadow_arrays_unbind(struct tracer_context *context, struct shadow_ref deleted)
{
    struct shadow_vertex_array *object = shadow_vertex_array(context);
    if (shadow_is_same(object->elements, deleted))
        object->elements = (struct shadow_ref){0, 0};
    for (unsigned slot = 0; slot < object->count; slot++)
        if (shadow_is_same(object->attributes[slot].buffer, deleted))
            object->attributes[slot].buffer = (struct shadow_ref){0, 0};
}

void shadow_vertex_arrays_created(struct tracer_thread *thread, GLsizei count, const GLuint *names,
                                  bool exist)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context || !context->caps.vertex_array_objects)
        return;
    for (size_t i = shadow_readable_names(names, count); i-- > 0;)
        if (!find(context, names[i]))
            add(context, names[i], exist);
}

void shadow_vertex_arrays_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_change(thread);
    for (size_t i = context ? shadow_readable_names(names, count) : 0; i-- > 0;) {
        struct shadow_vertex_array *object = names[i] ? find(context, names[i]) : NULL;
        if (!object)
            continue;
        if (context->shadow.vertex_array == object)
            context->shadow.vertex_array = find(context, 0);
        context->shadow.vertex_array_deaths++;
        discard(context, object);
    }
}

void shadow_vertex_array_bound(struct tracer_thread *thread, GLuint object)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context)
        return;
    context->shadow.vertex_array = find(context, object);
    if (context->shadow.vertex_array)
        context->shadow.vertex_array->exists = true;
}
