/* The forms in which pixels leave GL, and conversions for GLES, which reads few of them. */
#include <string.h>

#include "gl/counts.h"
#include "inspect/image_paths.h"

static bool is_integer(const struct gl_image *image)
{
    return image->component_type == GL_INT || image->component_type == GL_UNSIGNED_INT;
}

static bool has_color(const struct gl_image *image)
{
    return !image->bits[GL_CHANNEL_DEPTH] && !image->bits[GL_CHANNEL_STENCIL];
}

GLenum gl_image_attachment_point(const struct gl_image *image)
{
    if (has_color(image))
        return GL_COLOR_ATTACHMENT0;
    if (!image->bits[GL_CHANNEL_DEPTH])
        return GL_STENCIL_ATTACHMENT;
    return image->bits[GL_CHANNEL_STENCIL] ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
}

bool gl_image_is_packed(const struct gl_image *image)
{
    return gl_image_attachment_point(image) == GL_DEPTH_STENCIL_ATTACHMENT ||
           image->internal_format == GL_DEPTH24_STENCIL8 ||
           image->internal_format == GL_DEPTH32F_STENCIL8;
}

GLbitfield gl_image_buffer_bits(const struct gl_image *image)
{
    return (has_color(image) ? GL_COLOR_BUFFER_BIT : 0) |
           (image->bits[GL_CHANNEL_DEPTH] ? GL_DEPTH_BUFFER_BIT : 0) |
           (image->bits[GL_CHANNEL_STENCIL] ? GL_STENCIL_BUFFER_BIT : 0);
}

struct gl_transfer gl_image_wide_transfer(const struct gl_image *image, GLenum aspect)
{
    if (aspect == GL_DEPTH && image->bits[GL_CHANNEL_DEPTH])
        return (struct gl_transfer){GL_DEPTH_COMPONENT, GL_FLOAT};
    if (aspect == GL_STENCIL && image->bits[GL_CHANNEL_STENCIL])
        return (struct gl_transfer){GL_STENCIL_INDEX, GL_UNSIGNED_INT};
    if (aspect != GL_COLOR || !has_color(image))
        return (struct gl_transfer){GL_NONE, GL_NONE};
    return is_integer(image) ? (struct gl_transfer){GL_RGBA_INTEGER, image->component_type}
                             : (struct gl_transfer){GL_RGBA, GL_FLOAT};
}

static struct gl_transfer depth_transfer(const struct gl_image *image)
{
    GLint depth = image->bits[GL_CHANNEL_DEPTH];
    bool is_float = image->component_type == GL_FLOAT;
    if (!depth)
        return (struct gl_transfer){GL_STENCIL_INDEX, GL_UNSIGNED_BYTE};
    if (image->bits[GL_CHANNEL_STENCIL])
        return (struct gl_transfer){GL_DEPTH_STENCIL, is_float ? GL_FLOAT_32_UNSIGNED_INT_24_8_REV
                                                               : GL_UNSIGNED_INT_24_8};
    return (struct gl_transfer){GL_DEPTH_COMPONENT, is_float      ? GL_FLOAT
                                                    : depth == 16 ? GL_UNSIGNED_SHORT
                                                                  : GL_UNSIGNED_INT};
}

static GLenum color_format(const struct gl_image *image)
{
    const GLint *bits = image->bits;
    bool integer = is_integer(image);
    if (bits[GL_CHANNEL_LUMINANCE] && bits[GL_CHANNEL_ALPHA])
        return integer ? GL_LUMINANCE_ALPHA_INTEGER_EXT : GL_LUMINANCE_ALPHA;
    if (bits[GL_CHANNEL_LUMINANCE])
        return integer ? GL_LUMINANCE_INTEGER_EXT : GL_LUMINANCE;
    if (bits[GL_CHANNEL_BLUE] && bits[GL_CHANNEL_ALPHA])
        return integer ? GL_RGBA_INTEGER : GL_RGBA;
    if (bits[GL_CHANNEL_BLUE])
        return integer ? GL_RGB_INTEGER : GL_RGB;
    if (bits[GL_CHANNEL_GREEN])
        return integer ? GL_RG_INTEGER : GL_RG;
    if (bits[GL_CHANNEL_RED] || bits[GL_CHANNEL_INTENSITY])
        return integer ? GL_RED_INTEGER : GL_RED;
    if (bits[GL_CHANNEL_ALPHA])
        return integer ? GL_ALPHA_INTEGER : GL_ALPHA;
    return GL_RGBA;
}

static const struct packing {
    GLenum type;
    GLint bits[4];
    bool red_is_lowest;
} packings[] = {
    {GL_UNSIGNED_SHORT_5_6_5, {5, 6, 5, 0}, false},
    {GL_UNSIGNED_SHORT_4_4_4_4, {4, 4, 4, 4}, false},
    {GL_UNSIGNED_SHORT_5_5_5_1, {5, 5, 5, 1}, false},
    {GL_UNSIGNED_INT_2_10_10_10_REV, {10, 10, 10, 2}, true},
};

#define PACKING_COUNT (sizeof packings / sizeof *packings)

static GLenum color_type(const struct gl_image *image, bool es)
{
    GLint most = 0;
    for (size_t i = 0; i < GL_CHANNEL_COUNT; i++)
        most = image->bits[i] > most ? image->bits[i] : most;
    if (image->component_type == GL_FLOAT)
        return most == 16 && !es ? GL_HALF_FLOAT : GL_FLOAT;
    for (size_t i = 0; i < PACKING_COUNT; i++)
        if (!memcmp(packings[i].bits, image->bits, sizeof packings[i].bits))
            return packings[i].type;
    if (image->component_type == GL_INT || image->component_type == GL_SIGNED_NORMALIZED)
        return most <= 8 ? GL_BYTE : most <= 16 ? GL_SHORT : GL_INT;
    return most <= 8 ? GL_UNSIGNED_BYTE : most <= 16 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
}

struct gl_transfer gl_image_exact_transfer(struct gl_inspector *inspector,
                                           const struct gl_image *image)
{
    if (!has_color(image))
        return depth_transfer(image);
    struct gl_transfer transfer = {color_format(image), color_type(image, inspector->caps.es)};
    GLenum internal = image->internal_format;
    if (inspector->caps.es && (internal == GL_BGRA || internal == GL_BGRA8_EXT))
        transfer.format = GL_BGRA;
    else if (inspector->caps.es && (internal == GL_SRGB || internal == GL_SRGB_ALPHA))
        transfer.format = internal;
    /* A driver lays out an unsized format as its first data came, and may round by the layout. */
    else if (transfer.type == GL_UNSIGNED_BYTE && (internal == GL_RGBA || internal == 4) &&
             gl_image_is_bgra(inspector, image))
        transfer.format = GL_BGRA;
    return transfer;
}

static float as_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint32_t normalized(uint32_t bits, double highest)
{
    double value = as_float(bits) * highest;
    return (uint32_t)(int64_t)(value + (value < 0 ? -0.5 : 0.5));
}

/* Which of red, green, blue and alpha a format holds, as digits. */
static const char *channels_of(GLenum format, bool *integer)
{
    static const struct {
        GLenum plain, integer;
        char channels[5];
    } formats[] = {{GL_RED, GL_RED_INTEGER, "0"},   {GL_RG, GL_RG_INTEGER, "01"},
                   {GL_RGB, GL_RGB_INTEGER, "012"}, {GL_RGBA, GL_RGBA_INTEGER, "0123"},
                   {GL_SRGB, GL_NONE, "012"},       {GL_SRGB_ALPHA, GL_NONE, "0123"},
                   {GL_BGRA, GL_NONE, "2103"},      {GL_ALPHA, GL_NONE, "3"},
                   {GL_LUMINANCE, GL_NONE, "0"},    {GL_LUMINANCE_ALPHA, GL_NONE, "03"}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if ((*integer = format == formats[i].integer) || format == formats[i].plain)
            return formats[i].channels;
    return NULL;
}

static uint32_t pack(const struct packing *packing, const uint32_t *texel, bool integer)
{
    uint32_t packed = 0;
    for (size_t step = 0; step < 4; step++) {
        size_t channel = packing->red_is_lowest ? 3 - step : step;
        uint32_t highest = (1U << packing->bits[channel]) - 1;
        packed = packed << packing->bits[channel] |
                 ((integer ? texel[channel] : normalized(texel[channel], highest)) & highest);
    }
    return packed;
}

bool gl_image_narrow(const uint32_t *wide, size_t count, struct gl_transfer transfer, void *pixels)
{
    bool integer;
    const char *channels = channels_of(transfer.format, &integer);
    if (!channels)
        return false;
    const struct packing *packing = NULL;
    for (size_t i = 0; i < PACKING_COUNT; i++)
        packing = packings[i].type == transfer.type ? &packings[i] : packing;
    size_t size = (size_t)(packing ? gl_count_pixel(transfer.format, transfer.type)
                                   : gl_count_values(1, transfer.type));
    bool is_signed = transfer.type == GL_BYTE || transfer.type == GL_SHORT;
    double highest = (double)(((uint64_t)1 << (8 * size - is_signed)) - 1);
    char *out = pixels;
    for (const uint32_t *texel = wide; texel < wide + 4 * count; texel += 4) {
        for (const char *channel = packing ? "0" : channels; *channel; channel++, out += size) {
            uint32_t value = texel[*channel - '0'];
            if (packing)
                value = pack(packing, texel, integer);
            else if (!integer && transfer.type != GL_FLOAT)
                value = normalized(value, highest);
            memcpy(out, &value, size);
        }
    }
    return true;
}

void gl_image_join(const uint32_t *depth, const uint32_t *stencil, size_t count, GLenum type,
                   void *pixels)
{
    size_t size = (size_t)gl_count_pixel(GL_DEPTH_COMPONENT, type);
    for (size_t i = 0; i < count; i++) {
        uint64_t value = stencil ? stencil[i] : 0;
        if (depth && (type == GL_FLOAT || type == GL_FLOAT_32_UNSIGNED_INT_24_8_REV))
            value = value << 32 | depth[i];
        else if (depth && type == GL_UNSIGNED_INT_24_8)
            value |= normalized(depth[i], 0xffffff) << 8;
        else if (depth)
            value = normalized(depth[i], type == GL_UNSIGNED_SHORT ? UINT16_MAX : UINT32_MAX);
        memcpy((char *)pixels + i * size, &value, size);
    }
}
