#include "gl/inspect/overwrite.h"

#include "inspect/image_paths.h"
#include "inspect/settings.h"

static const GLenum unpack_modes[] = {
    GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH,  GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
    GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES /* GLES lacks it */};

#define MODE_COUNT (sizeof unpack_modes / sizeof *unpack_modes)

bool gl_image_can_be_overwritten(const struct gl_image *image)
{
    return gl_image_is_texture(image) && !image->samples && !image->compressed && !image->border;
}

static void upload(const struct gl_image *image, struct gl_transfer transfer, const void *pixels)
{
    if (gl_image_has_layers(image))
        (GL_REAL(glTexSubImage3D))(image->target, image->level, 0, 0, 0, image->width,
                                   image->height, image->depth, transfer.format, transfer.type,
                                   pixels);
    else if (image->target == GL_TEXTURE_1D)
        (GL_REAL(glTexSubImage1D))(image->target, image->level, 0, image->width, transfer.format,
                                   transfer.type, pixels);
    else
        (GL_REAL(glTexSubImage2D))(image->target, image->level, 0, 0, image->width, image->height,
                                   transfer.format, transfer.type, pixels);
}

void gl_image_overwrite(struct gl_inspector *inspector, const struct gl_image *image,
                        struct gl_transfer transfer, const void *pixels)
{
    struct gl_suspended_settings suspended = {0};
    gl_settings_suspend_for_reading(inspector, &suspended);
    GLint modes[MODE_COUNT];
    size_t count = MODE_COUNT - inspector->caps.es;
    for (size_t i = 0; i < count; i++) {
        modes[i] = gl_state_integer(unpack_modes[i]);
        GL_REAL(glPixelStorei)(unpack_modes[i], unpack_modes[i] == GL_UNPACK_ALIGNMENT);
    }
    GLuint source = gl_inspector_has(inspector, 21, 30, "")
                        ? (GLuint)gl_state_integer(GL_PIXEL_UNPACK_BUFFER_BINDING)
                        : 0;
    if (source)
        GL_REAL(glBindBuffer)(GL_PIXEL_UNPACK_BUFFER, 0);
    struct gl_borrowed_texture borrowed =
        gl_texture_borrow(inspector, gl_texture_target_of(image->target), image->name);
    upload(image, transfer, pixels);
    gl_texture_give_back(borrowed);
    if (source)
        GL_REAL(glBindBuffer)(GL_PIXEL_UNPACK_BUFFER, source);
    for (size_t i = 0; i < count; i++)
        GL_REAL(glPixelStorei)(unpack_modes[i], modes[i]);
    gl_settings_resume(&suspended);
}

bool gl_buffer_can_be_overwritten(const struct gl_inspector *inspector,
                                  const struct gl_buffer *buffer)
{
    return inspector->caps.copy_buffers && !gl_buffer_is_locked(buffer);
}

/* Immutable storage may take nothing but a copy. */
void gl_buffer_overwrite(const struct gl_buffer *buffer, const void *data)
{
    GLuint read = (GLuint)gl_state_integer(GL_COPY_READ_BUFFER_BINDING);
    GLuint written = (GLuint)gl_state_integer(GL_COPY_WRITE_BUFFER_BINDING);
    GLuint copy;
    GL_REAL(glGenBuffers)(1, &copy);
    GL_REAL(glBindBuffer)(GL_COPY_READ_BUFFER, copy);
    GL_REAL(glBindBuffer)(GL_COPY_WRITE_BUFFER, buffer->name);
    GL_REAL(glBufferData)(GL_COPY_READ_BUFFER, buffer->size, data, GL_STREAM_DRAW);
    GL_REAL(glCopyBufferSubData)(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, buffer->size);
    GL_REAL(glBindBuffer)(GL_COPY_READ_BUFFER, read);
    GL_REAL(glBindBuffer)(GL_COPY_WRITE_BUFFER, written);
    GL_REAL(glDeleteBuffers)(1, &copy);
}
