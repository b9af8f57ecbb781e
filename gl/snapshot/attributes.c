/*
 * Only popping shows what glPushAttrib and glPushClientAttrib saved. So the trace gets stacks of
 * the same depths, and its state is mended when the program pops one of their levels.
 */
#include "gl/bindings.h"
#include "snapshot/parts.h"

static const GLenum depth_pnames[] = {GL_ATTRIB_STACK_DEPTH, GL_CLIENT_ATTRIB_STACK_DEPTH};

void snapshot_attribute_stacks(struct gl_ledger *ledger)
{
    for (size_t client = 0; client < 2; client++) {
        ledger->inherited_depths[client] = gl_state_integer(depth_pnames[client]);
        /* The server's state is initial here, so that a pop undoes all that could differ. */
        for (GLint level = 0; level < ledger->inherited_depths[client]; level++)
            emit_call(ledger, client ? GL_ID_glPushClientAttrib : GL_ID_glPushAttrib,
                      &(double){client ? 0 : GL_ALL_ATTRIB_BITS}, NULL, 0);
    }
}

void snapshot_attribute_stacks_empty(struct gl_ledger *ledger)
{
    for (size_t client = 0; client < 2; client++) {
        for (GLint depth = gl_state_integer(depth_pnames[client]); depth > 0; depth--)
            emit_call(ledger, client ? GL_ID_glPopClientAttrib : GL_ID_glPopAttrib, NULL, NULL, 0);
        ledger->inherited_depths[client] = 0;
    }
}

static void mend_texture(void *data, const struct gl_reading *reading)
{
    struct gl_ledger *ledger = data;
    GLuint name = reading->names == GL_TEXTURE && reading->by_unit ? (GLuint)reading->values[0] : 0;
    const struct gl_object *texture = gl_object_find(ledger, GL_KIND_TEXTURE, name);
    if (!texture || texture->target == GL_TEXTURE_BUFFER)
        return;
    EMIT(ledger, glBindTexture, texture->target, name);
    snapshot_texture_parameters(ledger, texture, EMIT_ALL);
    EMIT(ledger, glBindTexture, texture->target, 0);
}

static void mend_server(struct gl_ledger *ledger)
{
    GLfloat modelview[16];
    GL_REAL(glGetFloatv)(GL_MODELVIEW_MATRIX, modelview);
    gl_parameters_read(ledger->inspector, GL_SCOPE_CONTEXT, 0, mend_texture, ledger);
    /* Lights and planes are told in eye coordinates. */
    EMIT(ledger, glLoadIdentity, 0);
    emit_context_settings(ledger);
    snapshot_fixed_mend(ledger);
    EMIT_DATA(ledger, glLoadMatrixf, modelview, sizeof modelview, 0);
    EMIT(ledger, glActiveTexture, gl_state_integer(GL_ACTIVE_TEXTURE));
    EMIT(ledger, glMatrixMode, snapshot_matrix_mode());
    snapshot_buffer_choices(ledger);
    snapshot_subroutines(ledger);
}

static void mend_client(struct gl_ledger *ledger)
{
    const struct gl_caps *caps = &ledger->inspector->caps;
    GLuint array = caps->vertex_array_objects ? gl_state_integer(GL_VERTEX_ARRAY_BINDING) : 0;
    if (caps->vertex_array_objects)
        EMIT(ledger, glBindVertexArray, array);
    EMIT(ledger, glClientActiveTexture, GL_TEXTURE0);
    EMIT(ledger, glBindBuffer, GL_ARRAY_BUFFER, 0);
    snapshot_arrays(ledger, array, true);
    EMIT(ledger, glClientActiveTexture, gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE));
    EMIT(ledger, glBindBuffer, GL_ARRAY_BUFFER, gl_bound_buffer(caps, GL_BINDING_ARRAY));
    if (caps->pixel_buffers) {
        EMIT(ledger, glBindBuffer, GL_PIXEL_PACK_BUFFER, gl_bound_buffer(caps, GL_BINDING_PACK));
        EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER,
             gl_bound_buffer(caps, GL_BINDING_UNPACK));
    }
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, EMIT_ALL);
}

void gl_ledger_after_inherited_pop(struct gl_ledger *ledger, bool client, bool by_list)
{
    GLint depth = gl_state_integer(depth_pnames[client]);
    if (depth >= ledger->inherited_depths[client] || !emit_mending_begin(ledger))
        return;
    ledger->inherited_depths[client] = depth;
    emit_section(ledger, NULL, false);
    if (by_list)
        emit_loss(ledger, GL_LOSS_ATTRIBUTE_STACK);
    else
        (client ? mend_client : mend_server)(ledger);
    emit_mending_end(ledger);
}
