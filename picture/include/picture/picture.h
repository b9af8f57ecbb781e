/* A whole picture in memory, and as a PNG file. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include "trace/error.h"

#define PICTURE_PIXEL_BYTES 4

/* RGBA bytes, in rows from the bottom up, as GL reads them. Release the pixels with free. */
struct picture {
    uint8_t *pixels; /* NULL if there is no picture */
    size_t width, height;
};

static inline size_t picture_bytes(const struct picture *picture)
{
    return picture->width * picture->height * PICTURE_PIXEL_BYTES;
}

/* False if memory ran out. */
bool picture_copy(struct picture *copy, const struct picture *picture);

/* Each pixel is the mean of a square of that side. False if memory ran out. */
bool picture_shrink(struct picture *small, const struct picture *picture, size_t side);

/* Where a folder of snapshots has that frame. */
struct picture_path {
    char text[PATH_MAX + 32];
};

struct picture_path picture_of_frame(const char *folder, uint64_t frame);

/* The file has its top row first, and no alpha. */
bool picture_write_png(const struct picture *picture, const char *path, struct trace_error *error);
bool picture_write_png_with_alpha(const struct picture *picture, const char *path,
                                  struct trace_error *error);
/* The bytes of a small file with alpha, for the caller to free. NULL if memory ran out. */
void *picture_encode_png(const struct picture *picture, size_t *size);
bool picture_read_png(struct picture *picture, const char *path, struct trace_error *error);

#endif
