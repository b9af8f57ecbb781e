#include "gl/readback.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t gl_readback_hash(const void *data, struct gl_pixel_layout layout)
{
    XXH3_state_t state;
    XXH3_64bits_reset(&state);
    for (int32_t image = 0; layout.extent > 0 && image < layout.images; image++) {
        const char *start = (const char *)data + layout.skip + image * layout.image_stride;
        for (int32_t row = 0; row < layout.rows; row++)
            XXH3_64bits_update(&state, start + row * layout.row_stride, (size_t)layout.row_size);
    }
    return XXH3_64bits_digest(&state);
}
