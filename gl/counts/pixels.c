/* The pixel storage modes: section 8.4.4.1 of the OpenGL 4.6 specification, and 8.7 for blocks. */
#include "gl/pixels.h"

#include "gl/counts.h"
#include "gl/pixel_store.h"

/* In pixels, or in blocks for a compressed image. */
struct storage {
    int64_t alignment;
    int64_t row_length;
    int64_t image_height;
    int64_t skip_pixels;
    int64_t skip_rows;
    int64_t skip_images;
};

static const struct gl_pixel_layout invalid = {.extent = GL_COUNT_NONE};
static const struct gl_pixel_layout empty = {0};

#define STORAGE_MODE(direction, mode)                                                              \
    gl_pixel_store_get(caps, (direction) == GL_PIXELS_PACK ? GL_PACK_##mode : GL_UNPACK_##mode)

static int64_t divide_up(int64_t value, int64_t unit)
{
    return (value + unit - 1) / unit;
}

static struct storage read_storage(const struct gl_caps *caps, enum gl_pixels_direction direction,
                                   struct gl_pixel_box box)
{
    bool packs = direction == GL_PIXELS_PACK;
    struct storage storage = {.alignment = STORAGE_MODE(direction, ALIGNMENT)};
    if (packs ? caps->pack_subimage : caps->unpack_subimage) {
        storage.row_length = STORAGE_MODE(direction, ROW_LENGTH);
        storage.skip_pixels = STORAGE_MODE(direction, SKIP_PIXELS);
        storage.skip_rows = STORAGE_MODE(direction, SKIP_ROWS);
    }
    if (box.dimensions == 3 && (packs ? caps->pack_images : caps->unpack_images)) {
        storage.image_height = STORAGE_MODE(direction, IMAGE_HEIGHT);
        storage.skip_images = STORAGE_MODE(direction, SKIP_IMAGES);
    }
    if (storage.alignment < 1)
        storage.alignment = 1;
    if (storage.row_length < 1)
        storage.row_length = box.width;
    if (storage.image_height < 1)
        storage.image_height = box.height;
    return storage;
}

static bool add_product(int64_t *sum, int64_t count, int64_t stride)
{
    int64_t product;
    return !__builtin_mul_overflow(count, stride, &product) &&
           !__builtin_add_overflow(*sum, product, sum);
}

static struct gl_pixel_layout lay_out(const struct storage *storage, int64_t pixel_bits,
                                      struct gl_pixel_box box)
{
    if (!box.width || !box.height || !box.depth)
        return empty;
    int64_t skip_bits = storage->skip_pixels * pixel_bits;
    int64_t row_bytes = divide_up(storage->row_length * pixel_bits, 8);
    struct gl_pixel_layout layout = {
        .skip = skip_bits / 8,
        .row_size = divide_up(skip_bits % 8 + box.width * pixel_bits, 8),
        .row_stride = divide_up(row_bytes, storage->alignment) * storage->alignment,
        .rows = box.height,
        .images = box.depth,
    };
    bool fits = add_product(&layout.image_stride, storage->image_height, layout.row_stride) &&
                add_product(&layout.skip, storage->skip_rows, layout.row_stride) &&
                add_product(&layout.skip, storage->skip_images, layout.image_stride);
    layout.extent = layout.row_size;
    fits = fits && add_product(&layout.extent, 1, layout.skip) &&
           add_product(&layout.extent, box.height - 1, layout.row_stride) &&
           add_product(&layout.extent, box.depth - 1, layout.image_stride);
    return fits ? layout : invalid;
}

static bool is_valid(struct gl_pixel_box box)
{
    return box.width >= 0 && box.height >= 0 && box.depth >= 0;
}

struct gl_pixel_layout gl_pixels_image(const struct gl_caps *caps,
                                       enum gl_pixels_direction direction, GLenum format,
                                       GLenum type, struct gl_pixel_box box)
{
    bool is_bitmap = type == GL_BITMAP && (format == GL_COLOR_INDEX || format == GL_STENCIL_INDEX);
    int64_t pixel_bits = is_bitmap ? 1 : 8 * gl_count_pixel(format, type);
    if (!caps || pixel_bits < 0 || !is_valid(box))
        return invalid;
    struct storage storage = read_storage(caps, direction, box);
    return lay_out(&storage, pixel_bits, box);
}

static struct gl_pixel_layout contiguous(int64_t size)
{
    return (struct gl_pixel_layout){size, 0, size, size, size, 1, 1};
}

/* A dimension's modes count only if its block size is set; the rest of the image is then dense. */
static struct gl_pixel_layout lay_out_blocks(const struct gl_caps *caps,
                                             enum gl_pixels_direction direction, int64_t size,
                                             int64_t block_size, struct gl_pixel_box box)
{
    int64_t width = STORAGE_MODE(direction, COMPRESSED_BLOCK_WIDTH);
    if (width < 1 || !box.width || !box.depth)
        return contiguous(size);
    int64_t height = box.dimensions > 1 ? STORAGE_MODE(direction, COMPRESSED_BLOCK_HEIGHT) : 0;
    int64_t depth = box.dimensions > 2 ? STORAGE_MODE(direction, COMPRESSED_BLOCK_DEPTH) : 0;

    struct storage modes = read_storage(caps, direction, box);
    struct gl_pixel_box blocks = box;
    blocks.width = (int32_t)divide_up(box.width, width);
    if (depth > 0)
        blocks.depth = (int32_t)divide_up(box.depth, depth);
    blocks.height = (int32_t)(height > 0 ? divide_up(box.height, height)
                                         : size / block_size / blocks.width / blocks.depth);
    struct storage storage = {
        .alignment = 1,
        .row_length = divide_up(modes.row_length, width),
        .image_height = height > 0 ? divide_up(modes.image_height, height) : blocks.height,
        .skip_pixels = modes.skip_pixels / width,
        .skip_rows = height > 0 ? modes.skip_rows / height : 0,
        .skip_images = depth > 0 ? modes.skip_images / depth : 0,
    };
    return lay_out(&storage, 8 * block_size, blocks);
}

struct gl_pixel_layout gl_pixels_compressed(const struct gl_caps *caps,
                                            enum gl_pixels_direction direction, int64_t size,
                                            struct gl_pixel_box box)
{
    const int64_t largest_block = 256;
    if (!caps || size < 0 || !is_valid(box))
        return invalid;
    int64_t block_size =
        caps->compressed_pixel_storage ? STORAGE_MODE(direction, COMPRESSED_BLOCK_SIZE) : 0;
    if (block_size < 1 || block_size > largest_block)
        return contiguous(size);
    return lay_out_blocks(caps, direction, size, block_size, box);
}

struct gl_pixel_layout gl_pixels_unless_proxy(struct gl_pixel_layout layout, GLenum target)
{
    switch (target) {
    case GL_PROXY_TEXTURE_1D:
    case GL_PROXY_TEXTURE_2D:
    case GL_PROXY_TEXTURE_3D:
    case GL_PROXY_TEXTURE_1D_ARRAY:
    case GL_PROXY_TEXTURE_2D_ARRAY:
    case GL_PROXY_TEXTURE_RECTANGLE:
    case GL_PROXY_TEXTURE_CUBE_MAP:
    case GL_PROXY_TEXTURE_CUBE_MAP_ARRAY:
        return empty;
    default:
        return layout;
    }
}

struct gl_pixel_layout gl_pixels_or_room(const struct gl_caps *caps, struct gl_pixel_layout layout,
                                         int64_t room)
{
    return caps && caps->legacy ? contiguous(room) : layout;
}

struct gl_pixel_layout gl_pixels_within(struct gl_pixel_layout layout, int64_t room)
{
    return layout.extent <= room ? layout : invalid;
}
