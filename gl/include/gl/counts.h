/*
 * How much memory lies behind a pointer argument, for the rules in specs/overlay.
 *
 * A count is of elements, or of bytes for a void pointer. A negative one means that the memory
 * must be left alone: the arguments are invalid, or unknown to us. None of these raises a GL error.
 * caps is the current context's, or NULL if there is none or it is between glBegin and glEnd.
 */
#ifndef GL_COUNTS_H
#define GL_COUNTS_H

#include "gl/api.h"
#include "gl/pixels.h"

#define GL_COUNT_NONE (-1)

/* GL writes nothing if there is less room than it needs. */
static inline int64_t gl_count_within(int64_t count, int64_t room)
{
    return count <= room ? count : GL_COUNT_NONE;
}

/* For a string that ends at its terminator if its length is 0. */
static inline int64_t gl_count_unless_zero(int64_t length)
{
    return length ? length : GL_COUNT_NONE;
}

static inline int64_t gl_count_not_negative(int64_t length)
{
    return length < 0 ? 0 : length;
}

static inline int64_t gl_count_indices(int64_t count, GLenum type)
{
    bool valid = type == GL_UNSIGNED_BYTE || type == GL_UNSIGNED_SHORT || type == GL_UNSIGNED_INT;
    return valid && count >= 0 ? count << (type - GL_UNSIGNED_BYTE) / 2 : GL_COUNT_NONE;
}

/* Bytes in count values of a type such as GL_FLOAT or GL_3_BYTES. */
int64_t gl_count_values(int64_t count, GLenum type);
/* Bytes from the first of count items to the end of the last. A stride of 0 packs them. */
int64_t gl_count_strided(int64_t count, int64_t stride, int64_t item_size);
int64_t gl_count_modes(int64_t count, int64_t stride);
/* What the driver reported through `written`, kept within room. All of it if written is NULL. */
int64_t gl_count_written(const int32_t *written, int64_t room);
/* Elements in a list of key and value pairs, with its terminator. */
int64_t gl_count_attribs(const void *list, size_t element_size, int64_t terminator);
/* The same for glXChooseVisual, where some keys have no value. */
int64_t gl_count_visual_attribs(const int *list);

/* Values that go with a parameter's name, in any call. It is 1 for an unknown name. */
int64_t gl_count_pname(GLenum pname);
/* The same for glGet, which also has lists whose length is the driver's. */
int64_t gl_count_state(const struct gl_caps *caps, GLenum pname);
int64_t gl_count_clear_value(GLenum buffer);
int64_t gl_count_format_query(GLenum pname, int64_t room);
int64_t gl_count_renderer_query(int attribute);
int64_t gl_count_sample_order(GLenum rate, int64_t samples);

/* Bytes in one pixel. */
int64_t gl_count_pixel(GLenum format, GLenum type);
int64_t gl_count_pixel_map(const struct gl_caps *caps, GLenum map);

int64_t gl_count_map_components(GLenum target);
int64_t gl_count_map_points(int64_t components, int64_t u_stride, int64_t u_order, int64_t v_stride,
                            int64_t v_order);
int64_t gl_count_map_query(const struct gl_caps *caps, GLenum target, GLenum query);

int64_t gl_count_uniform(const struct gl_caps *caps, GLuint program, GLint location);
int64_t gl_count_block_query(const struct gl_caps *caps, GLuint program, GLuint block,
                             GLenum pname);
int64_t gl_count_counter_query(const struct gl_caps *caps, GLuint program, GLuint buffer,
                               GLenum pname);
int64_t gl_count_subroutine_query(const struct gl_caps *caps, GLuint program, GLenum stage,
                                  GLuint uniform, GLenum pname);
int64_t gl_count_assembly_text(const struct gl_caps *caps, GLenum target);

int64_t gl_count_path_transforms(int64_t paths, GLenum transform);
int64_t gl_count_path_coefficients(GLenum mode, int64_t components);

#endif
