/* Images of any format: a level of a texture, a renderbuffer, or a buffer of the window. */
#ifndef GL_INSPECT_IMAGES_H
#define GL_INSPECT_IMAGES_H

#include "gl/inspect/inspector.h"

enum gl_channel {
    GL_CHANNEL_RED,
    GL_CHANNEL_GREEN,
    GL_CHANNEL_BLUE,
    GL_CHANNEL_ALPHA,
    GL_CHANNEL_DEPTH,
    GL_CHANNEL_STENCIL,
    GL_CHANNEL_LUMINANCE,
    GL_CHANNEL_INTENSITY,
    GL_CHANNEL_COUNT
};

struct gl_image {
    /* A texture's target, or a cube map's face; GL_RENDERBUFFER; or GL_FRAMEBUFFER_DEFAULT. */
    GLenum target;
    GLuint name; /* for the window: GL_BACK, GL_FRONT or GL_DEPTH_STENCIL */
    GLint level;
    GLint width, height, depth; /* depth counts layers, and the faces of a cube map array */
    GLint samples;              /* 0 unless it is multisampled */
    GLint border, fixed_sample_locations;
    GLenum internal_format;
    GLenum component_type; /* GL_UNSIGNED_NORMALIZED, GL_FLOAT, GL_INT and so on */
    GLint bits[GL_CHANNEL_COUNT];
    bool compressed;
    GLint compressed_size; /* 0 on GLES, which does not tell */
    /* Where an image with no name is attached; or zeros. */
    GLuint framebuffer;
    GLenum point;
};

/* Each is false if there is no such image. The object must exist, and a texture have that target.
 * GLES tells of a texture's images from 3.1 on. */
bool gl_image_of_texture(struct gl_inspector *inspector, GLenum target, GLuint name, GLint level,
                         struct gl_image *image);
bool gl_image_of_renderbuffer(struct gl_inspector *inspector, GLuint name, struct gl_image *image);
/* Of the read surface, whose size GL does not tell. */
bool gl_image_of_window(struct gl_inspector *inspector, GLenum buffer, int width, int height,
                        struct gl_image *image);
/* One that is to be read through a framebuffer that has it, as if it were a renderbuffer. */
struct gl_image gl_image_as_attached(const struct gl_image *image, GLuint framebuffer,
                                     GLenum point);

/* How many levels a texture of that target can have. */
GLint gl_texture_level_limit(const struct gl_inspector *inspector, GLenum target);
/* The target that a texture with such an image is bound to. */
GLenum gl_texture_target_of(GLenum image_target);

struct gl_transfer {
    GLenum format, type;
};

/* What holds the image without loss, and uploads it again. It is not for compressed blocks. */
struct gl_transfer gl_image_exact_transfer(struct gl_inspector *inspector,
                                           const struct gl_image *image);
/*
 * What holds an aspect, GL_COLOR, GL_DEPTH or GL_STENCIL, in 32-bit values: four floats or
 * integers, one float, or one unsigned integer. The format is GL_NONE if the image lacks it.
 */
struct gl_transfer gl_image_wide_transfer(const struct gl_image *image, GLenum aspect);

/*
 * One sample of all the layers, with rows from the bottom up and no padding, in one of those two
 * transfers; only a wide one for a multisampled image. For the caller to free. NULL if this context
 * has no way to read it, or memory ran out.
 */
void *gl_image_read(struct gl_inspector *inspector, const struct gl_image *image,
                    struct gl_transfer transfer, int sample, size_t *size);
/* The compressed_size bytes of a compressed image, for the caller to free. NULL on GLES. */
void *gl_image_read_blocks(struct gl_inspector *inspector, const struct gl_image *image);

#endif
