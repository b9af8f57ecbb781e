/* What a framebuffer object has attached, and which attachments it uses. */
#ifndef GL_INSPECT_FRAMEBUFFERS_H
#define GL_INSPECT_FRAMEBUFFERS_H

#include "gl/inspect/inspector.h"

#define GL_MOST_COLOR_ATTACHMENTS 16

struct gl_attachment {
    GLenum point;
    GLenum type; /* GL_TEXTURE or GL_RENDERBUFFER */
    GLuint name; /* GL does not always tell a texture's target; gl/ledger.h does */
    GLint level, layer;
    GLenum face; /* of a cube map, or GL_NONE */
    bool layered;
};

struct gl_framebuffer {
    size_t attachment_count; /* colour first. The window's, whose name is 0, has none */
    struct gl_attachment attachments[GL_MOST_COLOR_ATTACHMENTS + 2];
    size_t draw_buffer_count; /* 0 where the context has no choice */
    GLenum draw_buffers[GL_MOST_COLOR_ATTACHMENTS];
    bool has_read_buffer;
    GLenum read_buffer;
};

/* It must exist. */
void gl_framebuffer_read(const struct gl_inspector *inspector, GLuint name,
                         struct gl_framebuffer *framebuffer);

struct gl_framebuffer_bindings {
    GLuint draw, read;
};

struct gl_framebuffer_bindings gl_framebuffers_bound(const struct gl_inspector *inspector);
void gl_framebuffers_bind(const struct gl_inspector *inspector,
                          struct gl_framebuffer_bindings bindings);

#endif
