#include "shadow/textures.h"

#include "gl/state.h"

void shadow_textures_start(struct tracer_context *context)
{
    struct shadow_group *group = shadow_lock(context);
    if (!group->buffer_textures.item_size)
        group->buffer_textures = SHADOW_MAP_OF(struct shadow_range);
    shadow_unlock(context);
}

void shadow_textures_forget(struct tracer_context *context)
{
    context->shadow.texture_unit = SHADOW_TEXTURE_UNITS;
    context->shadow.known_buffer_textures = 0;
}

void shadow_textures_changed(struct tracer_thread *thread)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_TEXTURES);
    if (context)
        shadow_textures_forget(context);
}

void shadow_texture_units_bound(struct tracer_thread *thread, GLuint first, GLsizei count)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_TEXTURES);
    for (int64_t unit = first; context && unit < SHADOW_TEXTURE_UNITS && unit - first < count;
         unit++)
        context->shadow.known_buffer_textures &= ~(1U << unit);
}

/* Only a texture that has had a buffer is sure to be accepted there. */
void shadow_buffer_texture_bound(struct tracer_thread *thread, GLuint texture)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_TEXTURES);
    if (!context)
        return;
    struct shadow_context *shadow = &context->shadow;
    GLuint unit = shadow->texture_unit;
    if (unit >= SHADOW_TEXTURE_UNITS) {
        shadow->known_buffer_textures = 0;
        return;
    }
    bool is_sure = map_find(&shadow_lock(context)->buffer_textures, texture) != NULL;
    shadow_unlock(context);
    shadow->buffer_textures[unit] = texture;
    shadow->known_buffer_textures &= ~(1U << unit);
    shadow->known_buffer_textures |= (uint32_t)is_sure << unit;
}

static GLuint texture_on(struct tracer_context *context, GLenum given_unit)
{
    struct shadow_context *shadow = &context->shadow;
    if (shadow->texture_unit >= SHADOW_TEXTURE_UNITS)
        shadow->texture_unit = (GLuint)gl_state_integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
    GLuint unit = given_unit ? given_unit - GL_TEXTURE0 : shadow->texture_unit;
    if (unit < SHADOW_TEXTURE_UNITS && shadow->known_buffer_textures >> unit & 1)
        return shadow->buffer_textures[unit];
    bool is_elsewhere = unit != shadow->texture_unit;
    if (is_elsewhere && unit >= (GLuint)gl_state_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS))
        return 0;
    if (is_elsewhere)
        GL_REAL(glActiveTexture)(given_unit);
    GLuint texture = (GLuint)gl_state_integer(GL_TEXTURE_BINDING_BUFFER);
    if (is_elsewhere)
        GL_REAL(glActiveTexture)(GL_TEXTURE0 + shadow->texture_unit);
    if (unit < SHADOW_TEXTURE_UNITS) {
        shadow->buffer_textures[unit] = texture;
        shadow->known_buffer_textures |= 1U << unit;
    }
    return texture;
}

/* A range that GL must refuse leaves the old one. */
void shadow_texture_buffer_set(struct tracer_thread *thread, GLuint texture, GLenum unit,
                               GLuint buffer, int64_t offset, int64_t size)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context || !context->caps.texture_buffers)
        return;
    if (offset && !context->shadow.texel_alignment)
        context->shadow.texel_alignment =
            gl_state_has(&context->caps, 43, 31, "GL_ARB_texture_buffer_range")
                ? gl_state_integer(GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT)
                : -1;
    GLint alignment = context->shadow.texel_alignment;
    struct shadow_ref ref = shadow_ref_of(context, buffer, false);
    if (shadow_is_unsure(ref) ||
        (buffer && (offset < 0 || size <= 0 || (offset && (alignment <= 0 || offset % alignment)))))
        return;
    shadow_note_shader_writable(context, buffer);
    texture = texture == SHADOW_BOUND ? texture_on(context, unit) : texture;
    struct shadow_group *group = shadow_lock(context);
    const struct shadow_buffer *store = shadow_buffer_of(context, ref);
    bool overruns = store && store->size != SHADOW_SIZE_UNSURE && size != SHADOW_TO_THE_END &&
                    size > store->size - offset;
    struct shadow_range *range = overruns ? NULL : map_obtain(&group->buffer_textures, texture);
    if (range)
        *range = (struct shadow_range){ref, offset, size};
    group->has_buffer_textures = true;
    shadow_unlock(context);
}

void shadow_textures_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context || !context->group->shadow.has_buffer_textures)
        return;
    struct shadow_group *group = shadow_lock(context);
    for (size_t i = shadow_readable_names(names, count); i-- > 0;) {
        if (names[i] && map_find(&group->buffer_textures, names[i])) {
            map_remove(&group->buffer_textures, names[i]);
            context->shadow.known_buffer_textures = 0;
        }
    }
    shadow_unlock(context);
}

void shadow_handle_made_resident(struct tracer_thread *thread)
{
    if (thread->context && !thread->context->group->shadow.has_resident_handles)
        thread->context->group->shadow.has_resident_handles = true;
}
