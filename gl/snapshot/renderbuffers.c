#include "snapshot/parts.h"

void snapshot_renderbuffer_storage(struct gl_ledger *ledger, const struct gl_image *image)
{
    EMIT(ledger, glBindRenderbuffer, GL_RENDERBUFFER, image->name);
    if (image->samples)
        EMIT(ledger, glRenderbufferStorageMultisample, GL_RENDERBUFFER, image->samples,
             image->internal_format, image->width, image->height);
    else if (image->width && image->height)
        EMIT(ledger, glRenderbufferStorage, GL_RENDERBUFFER, image->internal_format, image->width,
             image->height);
    EMIT(ledger, glBindRenderbuffer, GL_RENDERBUFFER, 0);
}

void snapshot_renderbuffer(struct gl_ledger *ledger, struct gl_object *object)
{
    struct gl_image image;
    if (!GL_REAL(glIsRenderbuffer)((GLuint)object->name))
        return;
    bool has_storage = gl_image_of_renderbuffer(ledger->inspector, (GLuint)object->name, &image);
    snapshot_renderbuffer_storage(ledger, &image);
    emit_label(ledger, object);
    if (has_storage) {
        emit_section(ledger, object, true);
        snapshot_fill(ledger, &image);
    }
}
