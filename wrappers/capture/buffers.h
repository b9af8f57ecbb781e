/* Questions about buffer objects. None raises a GL error, and all need a context's caps. */
#ifndef WRAPPERS_CAPTURE_BUFFERS_H
#define WRAPPERS_CAPTURE_BUFFERS_H

#include "gl/api.h"
#include "gl/caps.h"

/* A buffer as a call names it: by a target, or by name if that is GL_NONE. */
struct capture_buffer {
    GLenum target;
    GLuint name;
};

static inline struct capture_buffer capture_buffer_at(GLenum target)
{
    return (struct capture_buffer){target, 0};
}

static inline struct capture_buffer capture_buffer_named(GLuint name)
{
    return (struct capture_buffer){GL_NONE, name};
}

/* 0 for a target that has none bound, or that the context lacks. */
GLuint capture_buffer_name(const struct gl_caps *caps, struct capture_buffer buffer);

/* These two are for a buffer that has been mapped. */
uint64_t capture_buffer_size(const struct gl_caps *caps, struct capture_buffer buffer);
void *capture_buffer_mapped_at(const struct gl_caps *caps, struct capture_buffer buffer);

/* From the buffer bound at a valid target. It may wait for the GPU. False if GL would refuse. */
bool capture_buffer_read(const struct gl_caps *caps, GLenum target, uint64_t offset, size_t size,
                         void *data);

#endif
