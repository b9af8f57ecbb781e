/* The picture that a swap is about to present, read in the same way when recording and replaying.
 */
#ifndef GL_PICTURE_H
#define GL_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

struct gl_caps;

/*
 * Reads the current context's window, which must be both its draw and its read surface, and leaves
 * no trace in its state. Returns RGBA rows from the bottom up, all opaque, for the caller to free.
 * NULL if memory ran out, or if reading would be noticed: caps is NULL, or a display list is open.
 */
uint8_t *gl_picture_read(const struct gl_caps *caps, int width, int height);
/* The same for a picture that was drawn to the front buffer. */
uint8_t *gl_picture_read_front(const struct gl_caps *caps, int width, int height);
uint64_t gl_picture_hash(const uint8_t *pixels, int width, int height);

/* The first level of a 2D or rectangle texture, as RGBA rows. */
struct gl_texture_picture {
    unsigned name, target;
    int width, height;
    int color_bits;
    bool has_alpha;
    uint8_t *pixels;
};

static inline unsigned gl_texture_picture_pixel_size(const struct gl_texture_picture *picture)
{
    return picture->color_bits > 8 ? 8 : 4;
}

/*
 * Given the name and target, fills in the rest; the caller frees the pixels. False if the texture
 * is empty or has over 12 bits a colour. Both need desktop GL, and leave no trace in its state.
 */
bool gl_picture_read_texture(const struct gl_caps *caps, struct gl_texture_picture *picture);
bool gl_picture_write_texture(const struct gl_caps *caps, const struct gl_texture_picture *picture);

#endif
