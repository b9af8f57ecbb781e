#include "gl/pixel_store.h"

#include "gl/state.h"

#define BOTH(mode) GL_UNPACK_##mode, GL_PACK_##mode

const GLenum gl_pixel_store_names[GL_PIXEL_STORE_MODES] = {
    BOTH(ALIGNMENT),
    BOTH(ROW_LENGTH),
    BOTH(SKIP_PIXELS),
    BOTH(SKIP_ROWS),
    BOTH(IMAGE_HEIGHT),
    BOTH(SKIP_IMAGES),
    BOTH(COMPRESSED_BLOCK_SIZE),
    BOTH(COMPRESSED_BLOCK_WIDTH),
    BOTH(COMPRESSED_BLOCK_HEIGHT),
    BOTH(COMPRESSED_BLOCK_DEPTH),
};

static unsigned place_of(GLenum pname)
{
    unsigned place = 0;
    while (place < GL_PIXEL_STORE_MODES && gl_pixel_store_names[place] != pname)
        place++;
    return place;
}

void gl_pixel_store_reset(struct gl_pixel_store *store)
{
    *store = (struct gl_pixel_store){(1U << GL_PIXEL_STORE_MODES) - 1, {4, 4}};
}

static bool is_accepted(GLenum pname, double value)
{
    if (pname == GL_UNPACK_ALIGNMENT || pname == GL_PACK_ALIGNMENT)
        return value == 1 || value == 2 || value == 4 || value == 8;
    return value >= 0 && value <= INT32_MAX && value == (GLint)value;
}

void gl_pixel_store_set(struct gl_pixel_store *store, GLenum pname, double value)
{
    unsigned place = place_of(pname);
    store->known &= ~(1U << place);
    if (place < GL_PIXEL_STORE_MODES && is_accepted(pname, value)) {
        store->values[place] = (GLint)value;
        store->known |= 1U << place;
    }
}

GLint gl_pixel_store_get(const struct gl_caps *caps, GLenum pname)
{
    struct gl_pixel_store *store = caps->pixel_store;
    unsigned place = place_of(pname);
    if (!store || place == GL_PIXEL_STORE_MODES)
        return gl_state_integer(pname);
    if (!(store->known >> place & 1))
        store->values[place] = gl_state_integer(pname);
    store->known |= 1U << place;
    return store->values[place];
}
