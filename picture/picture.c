#include "picture/picture.h"

#include <errno.h>
#include <inttypes.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "trace/replacement.h"

bool picture_copy(struct picture *copy, const struct picture *picture)
{
    *copy = *picture;
    copy->pixels = malloc(picture_bytes(picture));
    if (copy->pixels)
        memcpy(copy->pixels, picture->pixels, picture_bytes(picture));
    return copy->pixels != NULL;
}

bool picture_shrink(struct picture *small, const struct picture *picture, size_t side)
{
    if (side == 1)
        return picture_copy(small, picture);
    size_t width = picture->width, height = picture->height;
    *small = (struct picture){NULL, (width + side - 1) / side, (height + side - 1) / side};
    uint8_t *mean = small->pixels = malloc(picture_bytes(small));
    for (size_t i = 0; mean && i < small->width * small->height; i++) {
        size_t left = i % small->width * side, bottom = i / small->width * side;
        size_t sums[PICTURE_PIXEL_BYTES] = {0}, count = 0;
        for (size_t y = bottom; y < bottom + side && y < height; y++)
            for (size_t x = left; x < left + side && x < width; x++, count++)
                for (size_t channel = 0; channel < PICTURE_PIXEL_BYTES; channel++)
                    sums[channel] +=
                        picture->pixels[(y * width + x) * PICTURE_PIXEL_BYTES + channel];
        for (size_t channel = 0; count && channel < PICTURE_PIXEL_BYTES; channel++)
            *mean++ = (uint8_t)(sums[channel] / count);
    }
    return small->pixels != NULL;
}

struct picture_path picture_of_frame(const char *folder, uint64_t frame)
{
    struct picture_path path;
    snprintf(path.text, sizeof path.text, "%s/%06" PRIu64 ".png", folder, frame);
    return path;
}

/* A negative stride tells libpng that the rows go from the bottom up. */
static png_int_32 bottom_up(png_imagep image)
{
    return -(png_int_32)PNG_IMAGE_ROW_STRIDE(*image);
}

static png_image describe(const struct picture *picture, png_uint_32 format)
{
    return (png_image){.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = format,
                       .flags = PNG_IMAGE_FLAG_FAST};
}

static bool write_file(png_imagep image, const uint8_t *colours, const char *path)
{
    struct trace_replacement replacement;
    if (!trace_replacement_open(&replacement, path, 0666))
        return false;
    FILE *file = fdopen(dup(replacement.descriptor), "w");
    bool written =
        file && png_image_write_to_stdio(image, file, 0, colours, bottom_up(image), NULL);
    if (file && fclose(file) == 0 && written)
        return trace_replacement_commit(&replacement);
    int cause = errno;
    trace_replacement_discard(&replacement);
    errno = cause;
    return false;
}

bool picture_write_png(const struct picture *picture, const char *path, struct trace_error *error)
{
    size_t count = picture->width * picture->height;
    uint8_t *colours = malloc(3 * count);
    if (!colours)
        return trace_fail(error, "cannot write %s: out of memory", path);
    for (size_t i = 0; i < count; i++)
        memcpy(colours + 3 * i, picture->pixels + PICTURE_PIXEL_BYTES * i, 3);
    png_image image = describe(picture, PNG_FORMAT_RGB);
    bool written = write_file(&image, colours, path) ||
                   trace_fail(error, "cannot write %s: %s", path, strerror(errno));
    free(colours);
    return written;
}

bool picture_write_png_with_alpha(const struct picture *picture, const char *path,
                                  struct trace_error *error)
{
    png_image image = describe(picture, PNG_FORMAT_RGBA);
    return write_file(&image, picture->pixels, path) ||
           trace_fail(error, "cannot write %s: %s", path, strerror(errno));
}

void *picture_encode_png(const struct picture *picture, size_t *size)
{
    png_image image = describe(picture, PNG_FORMAT_RGBA);
    image.flags = 0;
    *size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = malloc(*size);
    if (bytes &&
        png_image_write_to_memory(&image, bytes, size, 0, picture->pixels, bottom_up(&image), NULL))
        return bytes;
    free(bytes);
    return NULL;
}

bool picture_read_png(struct picture *picture, const char *path, struct trace_error *error)
{
    *picture = (struct picture){0};
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path))
        return trace_fail(error, "cannot read %s: %s", path, image.message);
    image.format = PNG_FORMAT_RGBA;
    uint8_t *pixels = calloc(image.height, (size_t)image.width * PICTURE_PIXEL_BYTES);
    if (pixels && png_image_finish_read(&image, NULL, pixels, bottom_up(&image), NULL)) {
        *picture = (struct picture){pixels, image.width, image.height};
        return true;
    }
    trace_fail(error, "cannot read %s: %s", path, pixels ? image.message : "out of memory");
    png_image_free(&image);
    free(pixels);
    return false;
}
