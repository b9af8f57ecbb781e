/* The buffers that shaders reach: those at indexed bindings, and those behind buffer textures. */
#ifndef WRAPPERS_CAPTURE_SHADER_BUFFERS_H
#define WRAPPERS_CAPTURE_SHADER_BUFFERS_H

#include "capture/mappings.h"

void capture_range_bound(struct tracer_thread *thread, GLenum target, GLuint first, GLsizei count);
/* A texture of 0 is the one that is bound. */
void capture_texture_buffer_set(struct tracer_thread *thread, GLuint texture, GLuint buffer,
                                int64_t offset, int64_t size);

/* Records what has changed in them. The context must be one that can be asked. */
void capture_shader_buffers_use(struct tracer_thread *thread, const struct gl_caps *caps);

#endif
