/* The ways to an image's pixels. Each needs the settings that alter reading to be suspended. */
#ifndef GL_INSPECT_IMAGE_PATHS_H
#define GL_INSPECT_IMAGE_PATHS_H

#include "gl/inspect/images.h"
#include "inspect/context.h"

static inline bool gl_image_is_texture(const struct gl_image *image)
{
    return image->target != GL_RENDERBUFFER && image->target != GL_FRAMEBUFFER_DEFAULT;
}

static inline bool gl_image_has_layers(const struct gl_image *image)
{
    return image->target == GL_TEXTURE_3D || image->target == GL_TEXTURE_2D_ARRAY ||
           image->target == GL_TEXTURE_CUBE_MAP_ARRAY ||
           image->target == GL_TEXTURE_2D_MULTISAMPLE_ARRAY;
}

static inline size_t gl_image_pixel_count(const struct gl_image *image)
{
    return (size_t)image->width * (size_t)image->height * (size_t)image->depth;
}

/* Where a framebuffer takes the image, and the bits that blit it. */
GLenum gl_image_attachment_point(const struct gl_image *image);
GLbitfield gl_image_buffer_bits(const struct gl_image *image);
/* Whether its format has depth and stencil, though its bits may leave one out. */
bool gl_image_is_packed(const struct gl_image *image);

/* Whether a 2D texture with an unsized format keeps its blue channel first. */
bool gl_image_is_bgra(struct gl_inspector *inspector, const struct gl_image *image);

/* Has a compute shader fetch an aspect of a texture, in its wide transfer. */
bool gl_image_fetch(struct gl_inspector *inspector, const struct gl_image *image, GLenum aspect,
                    int sample, uint32_t *wide);

/* Turns the wide transfer of a colour image into another. False for one that GLES does not have. */
bool gl_image_narrow(const uint32_t *wide, size_t count, struct gl_transfer transfer, void *pixels);
/* The same for depth and stencil, either of which may be NULL. */
void gl_image_join(const uint32_t *depth, const uint32_t *stencil, size_t count, GLenum type,
                   void *pixels);

#endif
