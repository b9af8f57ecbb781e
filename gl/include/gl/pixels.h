/*
 * Which bytes of client memory an image transfer touches, under the pixel storage modes. These ask
 * the current context and raise no GL error; caps is as in counts.h.
 */
#ifndef GL_PIXELS_H
#define GL_PIXELS_H

#include <stdbool.h>

#include "gl/api.h"

struct gl_caps;

enum gl_pixels_direction {
    GL_PIXELS_UNPACK,
    GL_PIXELS_PACK
};

/* Row r of image i is the row_size bytes at skip + i * image_stride + r * row_stride. */
struct gl_pixel_layout {
    int64_t extent; /* to the end of the last row; negative if the transfer is invalid */
    int64_t skip;
    int64_t row_size;
    int64_t row_stride;
    int64_t image_stride;
    int32_t rows;
    int32_t images;
};

struct gl_pixel_box {
    int dimensions;
    int32_t width;
    int32_t height;
    int32_t depth;
};

/* A texture, in one of the three ways that calls name one. */
struct gl_texture {
    enum {
        GL_TEXTURE_IS_BOUND,
        GL_TEXTURE_IS_ON_UNIT,
        GL_TEXTURE_IS_NAMED
    } way;
    GLuint unit_or_name;
    GLenum target; /* GL_NONE for the whole of a named texture */
};

static inline struct gl_pixel_box gl_pixels_box(int dimensions, int32_t width, int32_t height,
                                                int32_t depth)
{
    return (struct gl_pixel_box){dimensions, width, height, depth};
}

static inline struct gl_texture gl_texture_bound(GLenum target)
{
    return (struct gl_texture){GL_TEXTURE_IS_BOUND, 0, target};
}

static inline struct gl_texture gl_texture_on_unit(GLenum unit, GLenum target)
{
    return (struct gl_texture){GL_TEXTURE_IS_ON_UNIT, unit, target};
}

static inline struct gl_texture gl_texture_named(GLuint name, GLenum target)
{
    return (struct gl_texture){GL_TEXTURE_IS_NAMED, name, target};
}

static inline int64_t gl_pixels_extent(struct gl_pixel_layout layout)
{
    return layout.extent;
}

struct gl_pixel_layout gl_pixels_image(const struct gl_caps *caps,
                                       enum gl_pixels_direction direction, GLenum format,
                                       GLenum type, struct gl_pixel_box box);
/* size is that of the image with no gaps. */
struct gl_pixel_layout gl_pixels_compressed(const struct gl_caps *caps,
                                            enum gl_pixels_direction direction, int64_t size,
                                            struct gl_pixel_box box);
/* For reading back a whole level of a texture. */
struct gl_pixel_layout gl_pixels_level(const struct gl_caps *caps, struct gl_texture texture,
                                       GLint level, GLenum format, GLenum type);
struct gl_pixel_layout gl_pixels_compressed_level(const struct gl_caps *caps,
                                                  struct gl_texture texture, GLint level);

/* Nothing is read for a proxy texture. */
struct gl_pixel_layout gl_pixels_unless_proxy(struct gl_pixel_layout layout, GLenum target);
/* A compatibility profile may not tell a named texture's target. All the room then stands for it.
 */
struct gl_pixel_layout gl_pixels_or_room(const struct gl_caps *caps, struct gl_pixel_layout layout,
                                         int64_t room);
/* Invalid if it needs more than room bytes. */
struct gl_pixel_layout gl_pixels_within(struct gl_pixel_layout layout, int64_t room);

#endif
