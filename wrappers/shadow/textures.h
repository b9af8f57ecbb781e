/* Buffer textures: which range of which buffer lies behind each. */
#ifndef WRAPPERS_SHADOW_TEXTURES_H
#define WRAPPERS_SHADOW_TEXTURES_H

#include "shadow/arrays.h"

void shadow_textures_start(struct tracer_context *context);
void shadow_textures_forget(struct tracer_context *context);

/* Hooks. The bindings serve only to tell which texture a glTexBuffer means. */
static inline void shadow_texture_unit_chosen(struct tracer_thread *thread, GLenum unit)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_TEXTURES);
    if (context)
        context->shadow.texture_unit = unit - GL_TEXTURE0;
}

void shadow_buffer_texture_bound(struct tracer_thread *thread, GLuint texture);

static inline void shadow_texture_bound(struct tracer_thread *thread, GLenum target, GLuint texture)
{
    if (SHADOW_UNLIKELY(target == GL_TEXTURE_BUFFER))
        shadow_buffer_texture_bound(thread, texture);
}

/* For a call that may bind textures of any target, and one that may also choose the unit. */
void shadow_texture_units_bound(struct tracer_thread *thread, GLuint first, GLsizei count);
void shadow_textures_changed(struct tracer_thread *thread);
void shadow_textures_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);
/* The texture is SHADOW_BOUND for the one on the unit, and that is GL_NONE for the active one. */
void shadow_texture_buffer_set(struct tracer_thread *thread, GLuint texture, GLenum unit,
                               GLuint buffer, int64_t offset, int64_t size);
void shadow_handle_made_resident(struct tracer_thread *thread);

#endif
