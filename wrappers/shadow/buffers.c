#include "shadow/buffers.h"

#include <string.h>

#include "gl/state.h"
#include "shadow/arrays.h"
#include "shadow/ranges.h"

/* A driver may run out of memory for more, and keep what it had. */
#define SURELY_ALLOCATED ((int64_t)64 << 20)

void shadow_buffers_start(struct tracer_context *context)
{
    for (enum gl_binding binding = 0; binding < GL_BINDING_COUNT; binding++)
        context->shadow.existing_bindings |= (uint32_t)gl_binding_exists(&context->caps, binding)
                                             << binding;
    struct shadow_group *group = shadow_lock(context);
    if (!group->buffers.item_size)
        group->buffers = SHADOW_MAP_OF(struct shadow_buffer);
    shadow_unlock(context);
}

/* What a buffer went through before we met it is not known. */
static struct shadow_buffer *obtain(struct tracer_context *context, GLuint name)
{
    struct shadow_group *group = &context->group->shadow;
    struct shadow_buffer *buffer = map_obtain(&group->buffers, name);
    bool is_late = !context->shadow.was_seen_created;
    if (buffer && !buffer->serial) {
        group->last_serial = group->last_serial % (SHADOW_SERIAL_DELETED - 1) + 1;
        *buffer = (struct shadow_buffer){.serial = group->last_serial,
                                         .size = SHADOW_SIZE_UNSURE,
                                         .may_be_immutable = is_late,
                                         .refuses_updates = is_late,
                                         .is_shader_writable = is_late};
    }
    return buffer;
}

static struct shadow_cached_name *cached(struct tracer_context *context, GLuint name)
{
    return &context->shadow.cached_names[name % SHADOW_CACHED_NAMES];
}

static void catch_up_with_deaths(struct tracer_context *context)
{
    struct shadow_context *shadow = &context->shadow;
    if (shadow->buffer_deaths != context->group->shadow.buffer_deaths)
        memset(shadow->cached_names, 0, sizeof shadow->cached_names);
    shadow->buffer_deaths = context->group->shadow.buffer_deaths;
}

struct shadow_ref shadow_ref_look_up(struct tracer_context *context, GLuint name, bool may_create)
{
    struct shadow_group *group = shadow_lock(context);
    catch_up_with_deaths(context);
    const struct shadow_buffer *buffer = may_create && (context->caps.legacy || context->caps.es)
                                             ? obtain(context, name)
                                             : map_find(&group->buffers, name);
    struct shadow_ref ref = buffer ? (struct shadow_ref){name, buffer->serial} : SHADOW_UNSURE;
    if (buffer)
        *cached(context, name) = (struct shadow_cached_name){ref, buffer->is_shader_writable};
    shadow_unlock(context);
    return ref;
}

struct shadow_ref shadow_ref_answered(struct tracer_context *context, GLuint name)
{
    struct shadow_ref ref = shadow_ref_of(context, name, false);
    if (!shadow_is_unsure(ref))
        return ref;
    shadow_lock(context);
    const struct shadow_buffer *buffer = GL_REAL(glIsBuffer)(name) ? obtain(context, name) : NULL;
    ref = (struct shadow_ref){name, buffer ? buffer->serial : SHADOW_SERIAL_DELETED};
    shadow_unlock(context);
    return ref;
}

void shadow_note_shader_writable(struct tracer_context *context, GLuint name)
{
    struct shadow_ref ref = shadow_ref_of(context, name, false);
    if (!ref.name || cached(context, name)->is_shader_writable)
        return;
    shadow_lock(context);
    struct shadow_buffer *buffer = shadow_buffer_of(context, ref);
    if (buffer)
        buffer->is_shader_writable = cached(context, name)->is_shader_writable = true;
    shadow_unlock(context);
}

static struct shadow_ref *place_of(struct tracer_context *context, enum gl_binding binding)
{
    return binding == GL_BINDING_ELEMENT ? &shadow_vertex_array(context)->elements
                                         : &context->shadow.bound[binding];
}

struct shadow_ref shadow_bound(struct tracer_context *context, enum gl_binding binding)
{
    struct shadow_ref *ref = place_of(context, binding);
    if (SHADOW_UNLIKELY(shadow_is_unsure(*ref)))
        *ref = shadow_ref_answered(context, gl_bound_buffer(&context->caps, binding));
    return *ref;
}

bool shadow_pointer_is_bound(struct tracer_context *context, enum gl_binding binding,
                             const void *pointer)
{
    if (SHADOW_UNLIKELY(!context->shadow.is_following))
        return gl_pointer_is_offset(&context->caps, binding, pointer);
    return shadow_bound(context, binding).name != 0;
}

void shadow_element_buffer_bound(struct tracer_context *context, struct shadow_ref ref)
{
    *place_of(context, GL_BINDING_ELEMENT) = ref;
}

struct shadow_buffer *shadow_buffer_of(struct tracer_context *context, struct shadow_ref ref)
{
    struct shadow_buffer *buffer =
        ref.name ? map_find(&context->group->shadow.buffers, ref.name) : NULL;
    return buffer && buffer->serial == ref.serial ? buffer : NULL;
}

struct shadow_ref shadow_ref_by_id(struct tracer_context *context, struct shadow_buffer_id id)
{
    if (!id.target)
        return shadow_ref_answered(context, id.name);
    enum gl_binding binding = gl_binding_of(id.target);
    return binding < GL_BINDING_COUNT ? shadow_bound(context, binding) : (struct shadow_ref){0, 0};
}

int64_t shadow_ask_buffer_size(const struct gl_caps *caps, struct shadow_buffer_id id)
{
    GLint64 size = 0;
    GLint narrow_size = 0;
    if (id.target && gl_state_has(caps, 32, 30, NULL))
        GL_REAL(glGetBufferParameteri64v)(id.target, GL_BUFFER_SIZE, &size);
    else if (id.target)
        GL_REAL(glGetBufferParameteriv)(id.target, GL_BUFFER_SIZE, &narrow_size);
    else if (caps->direct_state_access)
        GL_REAL(glGetNamedBufferParameteri64v)(id.name, GL_BUFFER_SIZE, &size);
    else
        GL_REAL(glGetNamedBufferParameterivEXT)(id.name, GL_BUFFER_SIZE, &narrow_size);
    return size + (uint32_t)narrow_size;
}

int64_t shadow_buffer_size(struct tracer_context *context, struct shadow_buffer *buffer,
                           struct shadow_buffer_id id)
{
    if (buffer->size == SHADOW_SIZE_UNSURE)
        buffer->size = shadow_ask_buffer_size(&context->caps, id);
    return buffer->size;
}

static bool is_valid_usage(const struct gl_caps *caps, GLenum usage)
{
    if (usage == GL_STATIC_DRAW || usage == GL_DYNAMIC_DRAW)
        return true;
    if (caps->es && caps->version < 30)
        return usage == GL_STREAM_DRAW && caps->shaders;
    return usage >= GL_STREAM_DRAW && usage <= GL_DYNAMIC_COPY && usage % 4 != 3;
}

void shadow_buffer_allocated(struct tracer_thread *thread, struct shadow_buffer_id id,
                             struct shadow_storage storage)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    shadow_lock(context);
    struct shadow_buffer *buffer = shadow_buffer_of(context, shadow_ref_by_id(context, id));
    if (buffer) {
        bool is_sure = !buffer->may_be_immutable && is_valid_usage(&context->caps, storage.usage) &&
                       storage.size >= 0 && storage.size <= SURELY_ALLOCATED;
        buffer->size = is_sure ? storage.size : SHADOW_SIZE_UNSURE;
        buffer->may_be_immutable |= !storage.usage;
        buffer->refuses_updates |= !storage.usage && !(storage.flags & GL_DYNAMIC_STORAGE_BIT);
    }
    shadow_unlock(context);
}

void shadow_buffers_created(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    size_t readable = shadow_readable_names(names, count);
    shadow_lock(context);
    for (size_t i = 0; i < readable; i++)
        obtain(context, names[i]);
    shadow_unlock(context);
}

/* Other contexts, and containers that are not bound, keep a deleted buffer. */
static void unbind(struct tracer_context *context, struct shadow_ref ref)
{
    for (enum gl_binding binding = 0; binding < GL_BINDING_COUNT; binding++)
        if (shadow_is_same(context->shadow.bound[binding], ref))
            context->shadow.bound[binding] = (struct shadow_ref){0, 0};
    shadow_arrays_unbind(context, ref);
    shadow_ranges_unbind(context, ref);
}

void shadow_buffers_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context)
        return;
    size_t readable = shadow_readable_names(names, count);
    struct shadow_group *group = shadow_lock(context);
    catch_up_with_deaths(context);
    for (size_t i = 0; i < readable; i++) {
        const struct shadow_buffer *buffer = map_find(&group->buffers, names[i]);
        if (!buffer)
            continue;
        unbind(context, (struct shadow_ref){names[i], buffer->serial});
        map_remove(&group->buffers, names[i]);
        *cached(context, names[i]) = (struct shadow_cached_name){0};
        context->shadow.buffer_deaths = ++group->buffer_deaths;
    }
    shadow_unlock(context);
}
