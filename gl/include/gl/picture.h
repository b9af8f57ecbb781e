/* The picture that a swap is about to present, read in the same way when recording and replaying.
 */
#ifndef GL_PICTURE_H
#define GL_PICTURE_H

#include <stdint.h>

struct gl_caps;

/*
 * Reads the current context's window, which must be both its draw and its read surface, and leaves
 * no trace in its state. Returns RGBA rows from the bottom up, all opaque, for the caller to free.
 * NULL if memory ran out, or if reading would be noticed: caps is NULL, or a display list is open.
 */
uint8_t *gl_picture_read(const struct gl_caps *caps, int width, int height);
uint64_t gl_picture_hash(const uint8_t *pixels, int width, int height);

#endif
