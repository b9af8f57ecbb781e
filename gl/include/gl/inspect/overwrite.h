/* Replaces an object's contents, and leaves the rest of the state as it was. */
#ifndef GL_INSPECT_OVERWRITE_H
#define GL_INSPECT_OVERWRITE_H

#include "gl/inspect/buffers.h"
#include "gl/inspect/images.h"

bool gl_image_can_be_overwritten(const struct gl_image *image);
/* With what gl_image_read gave in the image's exact transfer, which may be another driver's. */
void gl_image_overwrite(struct gl_inspector *inspector, const struct gl_image *image,
                        struct gl_transfer transfer, const void *pixels);

bool gl_buffer_can_be_overwritten(const struct gl_inspector *inspector,
                                  const struct gl_buffer *buffer);
void gl_buffer_overwrite(const struct gl_buffer *buffer, const void *data);

#endif
