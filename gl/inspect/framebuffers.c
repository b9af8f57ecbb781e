#include "gl/inspect/framebuffers.h"

#include "inspect/context.h"

struct gl_framebuffer_bindings gl_framebuffers_bound(const struct gl_inspector *inspector)
{
    const struct gl_caps *caps = &inspector->caps;
    GLint draw = caps->framebuffer_objects ? gl_state_integer(GL_DRAW_FRAMEBUFFER_BINDING) : 0;
    GLint read = caps->read_framebuffer ? gl_state_integer(GL_READ_FRAMEBUFFER_BINDING) : draw;
    return (struct gl_framebuffer_bindings){(GLuint)draw, (GLuint)read};
}

void gl_framebuffers_bind(const struct gl_inspector *inspector,
                          struct gl_framebuffer_bindings bindings)
{
    if (!inspector->caps.framebuffer_objects)
        return;
    gl_pfn_glBindFramebuffer bind = gl_inspector_has(inspector, 10, 20, "")
                                        ? GL_REAL(glBindFramebuffer)
                                        : GL_REAL(glBindFramebufferOES);
    bind(GL_FRAMEBUFFER, bindings.draw);
    if (bindings.read != bindings.draw)
        bind(GL_READ_FRAMEBUFFER, bindings.read);
}

static GLint ask(GLenum point, GLenum pname, bool exists)
{
    GLint value = 0;
    if (exists)
        GL_REAL(glGetFramebufferAttachmentParameteriv)(GL_FRAMEBUFFER, point, pname, &value);
    return value;
}

static void read_attachment(const struct gl_inspector *inspector, GLenum point,
                            struct gl_framebuffer *framebuffer)
{
    GLenum type = (GLenum)ask(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, true);
    if (type == GL_NONE)
        return;
    bool is_texture = type == GL_TEXTURE;
    bool has_layer = is_texture && gl_inspector_has(inspector, 12, 30, "GL_OES_texture_3D");
    bool has_layered = is_texture && gl_inspector_has(inspector, 32, 32, "GL_OES_geometry_shader");
    framebuffer->attachments[framebuffer->attachment_count++] = (struct gl_attachment){
        .point = point,
        .type = type,
        .name = (GLuint)ask(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, true),
        .level = ask(point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, is_texture),
        .layer = ask(point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER, has_layer),
        .face = (GLenum)ask(point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE, is_texture),
        .layered = ask(point, GL_FRAMEBUFFER_ATTACHMENT_LAYERED, has_layered)};
}

static size_t limit(GLenum pname)
{
    GLint value = gl_state_integer(pname);
    return value < GL_MOST_COLOR_ATTACHMENTS ? (size_t)value : GL_MOST_COLOR_ATTACHMENTS;
}

void gl_framebuffer_read(const struct gl_inspector *inspector, GLuint name,
                         struct gl_framebuffer *framebuffer)
{
    *framebuffer = (struct gl_framebuffer){0};
    struct gl_framebuffer_bindings before = gl_framebuffers_bound(inspector);
    gl_framebuffers_bind(inspector, (struct gl_framebuffer_bindings){name, name});
    bool has_several = gl_inspector_has(inspector, 20, 30, "GL_EXT_draw_buffers");
    if (name) {
        size_t colors = has_several ? limit(GL_MAX_COLOR_ATTACHMENTS) : 1;
        for (size_t i = 0; i < colors; i++)
            read_attachment(inspector, GL_COLOR_ATTACHMENT0 + (GLenum)i, framebuffer);
        read_attachment(inspector, GL_DEPTH_ATTACHMENT, framebuffer);
        read_attachment(inspector, GL_STENCIL_ATTACHMENT, framebuffer);
    }
    size_t draw_buffers = has_several ? limit(GL_MAX_DRAW_BUFFERS) : !inspector->caps.es;
    for (size_t i = 0; i < draw_buffers; i++) {
        framebuffer->draw_buffers[i] =
            (GLenum)gl_state_integer(has_several ? GL_DRAW_BUFFER0 + (GLenum)i : GL_DRAW_BUFFER);
        if (!i || framebuffer->draw_buffers[i])
            framebuffer->draw_buffer_count = i + 1;
    }
    if ((framebuffer->has_read_buffer = gl_inspector_has(inspector, 10, 30, "")))
        framebuffer->read_buffer = (GLenum)gl_state_integer(GL_READ_BUFFER);
    gl_framebuffers_bind(inspector, before);
}
