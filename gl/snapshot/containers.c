/* Objects of one context: framebuffers, transform feedbacks and queries. */
#include "gl/bindings.h"
#include "gl/inspect/framebuffers.h"
#include "inspect/image_paths.h"
#include "snapshot/parts.h"

static void write_attachment(struct gl_ledger *ledger, const struct gl_attachment *attached)
{
    const GLenum target = GL_FRAMEBUFFER, point = attached->point;
    const struct gl_object *texture = gl_object_find(ledger, GL_KIND_TEXTURE, attached->name);
    if (attached->type == GL_RENDERBUFFER)
        EMIT(ledger, glFramebufferRenderbuffer, target, point, GL_RENDERBUFFER, attached->name);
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
             attached->layer);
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
            write_attachment(ledger, &framebuffer.attachments[i]);
        write_buffer_choices(ledger, &framebuffer, GL_COLOR_ATTACHMENT0);
        emit_settings(ledger, GL_SCOPE_FRAMEBUFFER, GL_FRAMEBUFFER, EMIT_CHANGED);
        emit_label(ledger, object);
        EMIT(ledger, glBindFramebuffer, GL_FRAMEBUFFER, 0);
    } else {
        bool has_back = ledger->is_es || gl_state_integer(GL_DOUBLEBUFFER);
        write_buffer_choices(ledger, &framebuffer,
                             object->defined ? GL_COLOR : (has_back ? GL_BACK : GL_FRONT));
    }
    gl_framebuffers_bind(inspector, before);
}

void snapshot_feedback(struct gl_ledger *ledger, struct gl_object *object)
{
    const GLenum target = GL_TRANSFORM_FEEDBACK;
    GLuint name = (GLuint)object->name;
    enum emit_choice choice = object->defined ? EMIT_ALL : EMIT_CHANGED;
    if (!gl_settings_has_binding(ledger->inspector, GL_ID_glBindTransformFeedback, target)) {
        emit_settings(ledger, GL_SCOPE_FEEDBACK, 0, choice);
        return;
    }
    if (name && !GL_REAL(glIsTransformFeedback)(name))
        return;
    GLuint bound = (GLuint)gl_state_integer(GL_TRANSFORM_FEEDBACK_BINDING);
    bool is_running = gl_state_integer(GL_TRANSFORM_FEEDBACK_ACTIVE) &&
                      !gl_state_integer(GL_TRANSFORM_FEEDBACK_PAUSED);
    GLuint buffer = (GLuint)gl_state_integer(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING);
    if (name != bound && !is_running)
        GL_REAL(glBindTransformFeedback)(target, name);
    if (name)
        EMIT(ledger, glBindTransformFeedback, target, name);
    if (gl_state_integer(GL_TRANSFORM_FEEDBACK_ACTIVE))
        emit_loss(ledger, GL_LOSS_FEEDBACK);
    if (name == bound || !is_running)
        emit_settings(ledger, GL_SCOPE_FEEDBACK, 0, choice);
    emit_label(ledger, object);
    if (name)
        EMIT(ledger, glBindTransformFeedback, target, 0);
    if (name != bound && !is_running) {
        GL_REAL(glBindTransformFeedback)(target, bound);
        GL_REAL(glBindBuffer)(GL_TRANSFORM_FEEDBACK_BUFFER, buffer);
    }
}

static bool has_queries(const struct gl_ledger *ledger, const struct gl_object *object)
{
    return object->target && gl_inspector_has(ledger->inspector, 15, 30, "") &&
           GL_REAL(glIsQuery)((GLuint)object->name);
}

/* The stream on which the query is active, or -1. */
static int active_index(const struct gl_ledger *ledger, const struct gl_object *object)
{
    GLenum target = object->target;
    bool has_streams =
        gl_inspector_has(ledger->inspector, 40, NEVER, "GL_ARB_transform_feedback3") &&
        (target == GL_PRIMITIVES_GENERATED || target == GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN ||
         target == GL_TRANSFORM_FEEDBACK_STREAM_OVERFLOW);
    GLint streams = has_streams ? gl_state_integer(GL_MAX_VERTEX_STREAMS) : target != GL_TIMESTAMP;
    for (GLint index = 0; index < streams; index++) {
        GLint current = 0;
        if (index)
            GL_REAL(glGetQueryIndexediv)(target, (GLuint)index, GL_CURRENT_QUERY, &current);
        else
            GL_REAL(glGetQueryiv)(target, GL_CURRENT_QUERY, &current);
        if ((GLuint)current == object->name)
            return index;
    }
    return -1;
}

static GLuint query_result(const struct gl_ledger *ledger, GLuint name)
{
    GLuint buffer = gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_QUERY), result = 0;
    if (buffer)
        GL_REAL(glBindBuffer)(GL_QUERY_BUFFER, 0);
    GL_REAL(glGetQueryObjectuiv)(name, GL_QUERY_RESULT, &result);
    if (buffer)
        GL_REAL(glBindBuffer)(GL_QUERY_BUFFER, buffer);
    return result;
}

static bool is_occlusion(GLenum target)
{
    return target == GL_SAMPLES_PASSED || target == GL_ANY_SAMPLES_PASSED ||
           target == GL_ANY_SAMPLES_PASSED_CONSERVATIVE;
}

/* An occlusion query's result can decide what is drawn, so as many samples are drawn again. */
void snapshot_query(struct gl_ledger *ledger, struct gl_object *object)
{
    GLenum target = object->target;
    GLuint name = (GLuint)object->name;
    if (!has_queries(ledger, object))
        return;
    bool counts_samples = is_occlusion(target) && gl_inspector_has(ledger->inspector, 31, 30, "");
    GLuint samples =
        counts_samples && active_index(ledger, object) < 0 ? query_result(ledger, name) : 0;
    if (target == GL_TIMESTAMP) {
        EMIT(ledger, glQueryCounter, name, target);
    } else if (samples) {
        snapshot_draw_samples(ledger, target, name, samples);
    } else {
        EMIT(ledger, glBeginQuery, target, name);
        EMIT(ledger, glEndQuery, target);
    }
    emit_label(ledger, object);
}

void snapshot_active_query(struct gl_ledger *ledger, const struct gl_object *object)
{
    int index = has_queries(ledger, object) ? active_index(ledger, object) : -1;
    if (index >= 0 && is_occlusion(object->target))
        emit_loss(ledger, GL_LOSS_SAMPLE_COUNT);
    if (index > 0)
        EMIT(ledger, glBeginQueryIndexed, object->target, index, object->name);
    else if (!index)
        EMIT(ledger, glBeginQuery, object->target, object->name);
}
