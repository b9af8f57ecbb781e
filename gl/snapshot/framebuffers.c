#include "gl/inspect/framebuffers.h"
#include "inspect/image_paths.h"
#include "snapshot/parts.h"

/* As an initial choice, it differs from every other. */
#define NO_BUFFER GL_COLOR

static void write_attachment(struct gl_ledger *ledger, GLuint holder,
                             const struct gl_attachment *attached)
{
    const GLenum target = GL_FRAMEBUFFER, point = attached->point;
    const struct gl_object *texture = gl_object_find(ledger, GL_KIND_TEXTURE, attached->name);
    GLuint name = snapshot_attached(ledger, GL_KIND_FRAMEBUFFER, holder, point, 0, attached->name);
    if (attached->type == GL_RENDERBUFFER || name != attached->name)
        EMIT(ledger, glFramebufferRenderbuffer, target, point, GL_RENDERBUFFER, name);
    else if (!texture)
        emit_loss(ledger, GL_LOSS_DELETED);
    else if (attached->layered)
        EMIT(ledger, glFramebufferTexture, target, point, attached->name, attached->level);
    else if (texture->target == GL_TEXTURE_1D)
        EMIT(ledger, glFramebufferTexture1D, target, point, GL_TEXTURE_1D, attached->name,
             attached->level);
    else if (texture->target == GL_TEXTURE_1D_ARRAY ||
             gl_image_has_layers(&(struct gl_image){.target = texture->target}))
        EMIT(ledger, glFramebufferTextureLayer, target, point, attached->name, attached->level,
             attached->layer ? attached->layer : snapshot_attached_layer(ledger, holder, point));
    else
        EMIT(ledger, glFramebufferTexture2D, target, point,
             attached->face ? attached->face : texture->target, attached->name, attached->level);
}

static void write_buffer_choices(struct gl_ledger *ledger, const struct gl_framebuffer *framebuffer,
                                 GLenum initial)
{
    size_t count = framebuffer->draw_buffer_count;
    GLenum first = framebuffer->draw_buffers[0];
    if (count > 1 || (count && first != initial && ledger->is_es))
        EMIT_DATA(ledger, glDrawBuffers, framebuffer->draw_buffers, count * sizeof first, count);
    else if (count && first != initial)
        EMIT(ledger, glDrawBuffer, first);
    if (framebuffer->has_read_buffer && framebuffer->read_buffer != initial)
        EMIT(ledger, glReadBuffer, framebuffer->read_buffer);
}

void snapshot_framebuffer(struct gl_ledger *ledger, struct gl_object *object)
{
    const struct gl_inspector *inspector = ledger->inspector;
    GLuint name = (GLuint)object->name;
    if (name && !GL_REAL(glIsFramebuffer)(name))
        return;
    struct gl_framebuffer framebuffer;
    gl_framebuffer_read(inspector, name, &framebuffer);
    struct gl_framebuffer_bindings before = gl_framebuffers_bound(inspector);
    gl_framebuffers_bind(inspector, (struct gl_framebuffer_bindings){name, name});
    if (name) {
        EMIT(ledger, glBindFramebuffer, GL_FRAMEBUFFER, name);
        for (size_t i = 0; i < framebuffer.attachment_count; i++)
            write_attachment(ledger, name, &framebuffer.attachments[i]);
        write_buffer_choices(ledger, &framebuffer, GL_COLOR_ATTACHMENT0);
        emit_settings(ledger, GL_SCOPE_FRAMEBUFFER, GL_FRAMEBUFFER, EMIT_CHANGED);
        emit_label(ledger, object);
        EMIT(ledger, glBindFramebuffer, GL_FRAMEBUFFER, 0);
    } else {
        bool has_back = ledger->is_es || gl_state_integer(GL_DOUBLEBUFFER);
        write_buffer_choices(ledger, &framebuffer,
                             object->defined ? NO_BUFFER : (has_back ? GL_BACK : GL_FRONT));
    }
    gl_framebuffers_bind(inspector, before);
}

void snapshot_buffer_choices(struct gl_ledger *ledger)
{
    struct gl_framebuffer_bindings bound = gl_framebuffers_bound(ledger->inspector);
    struct gl_framebuffer drawn;
    gl_framebuffer_read(ledger->inspector, bound.draw, &drawn);
    drawn.read_buffer = (GLenum)gl_state_integer(GL_READ_BUFFER);
    write_buffer_choices(ledger, &drawn, NO_BUFFER);
}
