#include "gl/picture.h"

#include <stdlib.h>

#include "gl/readback.h"
#include "gl/state.h"

enum {
    MAX_MODES = 20
};

/* Pixel storage and transfer modes that had to be given their defaults. */
struct changed_modes {
    size_t count;
    struct changed_mode {
        GLenum name;
        GLfloat value;
        bool is_transfer;
    } modes[MAX_MODES];
    GLenum buffer_target;
    GLuint buffer;
};

static void set_mode(GLenum name, GLfloat value, bool is_transfer)
{
    if (is_transfer)
        GL_REAL(glPixelTransferf)(name, value);
    else
        GL_REAL(glPixelStorei)(name, (GLint)value);
}

static void reset_mode(struct changed_modes *changed, GLenum name, GLfloat usual, bool is_transfer)
{
    GLfloat value = usual;
    GL_REAL(glGetFloatv)(name, &value);
    if (value == usual)
        return;
    changed->modes[changed->count++] = (struct changed_mode){name, value, is_transfer};
    set_mode(name, usual, is_transfer);
}

static void reset_transfer(const struct gl_caps *caps, struct changed_modes *changed)
{
    static const GLenum scales[] = {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE};
    static const GLenum biases[] = {GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS, GL_ALPHA_BIAS};
    for (size_t i = 0; i < 4 && caps->legacy; i++) {
        reset_mode(changed, scales[i], 1, true);
        reset_mode(changed, biases[i], 0, true);
    }
    if (caps->legacy)
        reset_mode(changed, GL_MAP_COLOR, 0, true);
}

static void unbind_buffer(const struct gl_caps *caps, struct changed_modes *changed, GLenum target,
                          GLenum binding)
{
    changed->buffer_target = target;
    changed->buffer = caps->pixel_buffers ? (GLuint)gl_state_integer(binding) : 0;
    if (changed->buffer)
        GL_REAL(glBindBuffer)(target, 0);
}

static struct changed_modes reset_packing(const struct gl_caps *caps)
{
    static const GLenum skips[] = {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS};
    struct changed_modes changed = {0};
    reset_mode(&changed, GL_PACK_ALIGNMENT, 4, false);
    for (size_t i = 0; i < 3 && caps->pack_subimage; i++)
        reset_mode(&changed, skips[i], 0, false);
    reset_transfer(caps, &changed);
    if (gl_caps_has_extension(caps, "GL_MESA_pack_invert"))
        reset_mode(&changed, GL_PACK_INVERT_MESA, 0, false);
    else if (gl_caps_has_extension(caps, "GL_ANGLE_pack_reverse_row_order"))
        reset_mode(&changed, GL_PACK_REVERSE_ROW_ORDER_ANGLE, 0, false);
    unbind_buffer(caps, &changed, GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING);
    return changed;
}

static struct changed_modes reset_unpacking(const struct gl_caps *caps)
{
    static const GLenum skips[] = {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_PIXELS};
    struct changed_modes changed = {0};
    reset_mode(&changed, GL_UNPACK_ALIGNMENT, 4, false);
    for (size_t i = 0; i < 3 && caps->unpack_subimage; i++)
        reset_mode(&changed, skips[i], 0, false);
    reset_transfer(caps, &changed);
    unbind_buffer(caps, &changed, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    return changed;
}

static void restore_modes(const struct changed_modes *changed)
{
    if (changed->buffer)
        GL_REAL(glBindBuffer)(changed->buffer_target, changed->buffer);
    for (size_t i = 0; i < changed->count; i++)
        set_mode(changed->modes[i].name, changed->modes[i].value, changed->modes[i].is_transfer);
}

/* The window's framebuffer is bound. GLES cannot read a floating-point one as bytes. */
static bool read_window(const struct gl_caps *caps, bool front, int width, int height,
                        uint8_t *pixels)
{
    if (caps->es && gl_state_integer(GL_RED_BITS) > 10)
        return false;
    GLenum shown = caps->es || (!front && gl_state_integer(GL_DOUBLEBUFFER)) ? GL_BACK : GL_FRONT;
    GLenum source =
        caps->es && caps->version < 30 ? shown : (GLenum)gl_state_integer(GL_READ_BUFFER);
    if (source != shown)
        GL_REAL(glReadBuffer)(shown);
    struct changed_modes changed = reset_packing(caps);
    GL_REAL(glReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    restore_modes(&changed);
    if (source != shown)
        GL_REAL(glReadBuffer)(source);
    return true;
}

static void bind_framebuffers(const struct gl_caps *caps, GLint draw, GLint read)
{
    gl_pfn_glBindFramebuffer bind =
        caps->es && caps->version < 20 ? GL_REAL(glBindFramebufferOES) : GL_REAL(glBindFramebuffer);
    bind(GL_FRAMEBUFFER, (GLuint)draw);
    if (read != draw)
        bind(GL_READ_FRAMEBUFFER, (GLuint)read);
}

static uint8_t *read_picture(const struct gl_caps *caps, bool front, int width, int height)
{
    if (!caps || width <= 0 || height <= 0 || (caps->legacy && gl_state_integer(GL_LIST_INDEX)))
        return NULL;
    size_t count = (size_t)width * (size_t)height;
    uint8_t *pixels = calloc(count, 4);
    if (!pixels)
        return NULL;
    GLint draw = caps->framebuffer_objects ? gl_state_integer(GL_DRAW_FRAMEBUFFER_BINDING) : 0;
    GLint read = caps->read_framebuffer ? gl_state_integer(GL_READ_FRAMEBUFFER_BINDING) : draw;
    if (draw || read)
        bind_framebuffers(caps, 0, 0);
    bool was_read = read_window(caps, front, width, height, pixels);
    if (draw || read)
        bind_framebuffers(caps, draw, read);
    if (!was_read) {
        free(pixels);
        return NULL;
    }
    /* Alpha is not shown, and a replay's configuration may differ in having it. */
    for (size_t i = 0; i < count; i++)
        pixels[4 * i + 3] = UINT8_MAX;
    return pixels;
}

uint8_t *gl_picture_read(const struct gl_caps *caps, int width, int height)
{
    return read_picture(caps, false, width, height);
}

uint8_t *gl_picture_read_front(const struct gl_caps *caps, int width, int height)
{
    return read_picture(caps, true, width, height);
}

static bool can_reach(const struct gl_caps *caps, const struct gl_texture_picture *picture)
{
    return caps && !caps->es &&
           (picture->target == GL_TEXTURE_2D || picture->target == GL_TEXTURE_RECTANGLE);
}

/* Returns the one that was bound. */
static GLuint bind_texture(GLenum target, GLuint name)
{
    GLint before = gl_state_integer(target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D
                                                            : GL_TEXTURE_BINDING_RECTANGLE);
    GL_REAL(glBindTexture)(target, name);
    return (GLuint)before;
}

static GLint level_parameter(GLenum target, GLenum name)
{
    GLint value = 0;
    GL_REAL(glGetTexLevelParameteriv)(target, 0, name, &value);
    return value;
}

static GLenum texture_type(const struct gl_texture_picture *picture)
{
    return picture->color_bits > 8 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE;
}

static GLint texture_format(const struct gl_texture_picture *picture)
{
    if (picture->color_bits > 10)
        return picture->has_alpha ? GL_RGBA12 : GL_RGB12;
    if (picture->color_bits > 8)
        return picture->has_alpha ? GL_RGB10_A2 : GL_RGB10;
    return picture->has_alpha ? GL_RGBA8 : GL_RGB8;
}

bool gl_picture_read_texture(const struct gl_caps *caps, struct gl_texture_picture *picture)
{
    if (!can_reach(caps, picture))
        return false;
    GLenum target = picture->target;
    GLuint before = bind_texture(target, picture->name);
    picture->width = level_parameter(target, GL_TEXTURE_WIDTH);
    picture->height = level_parameter(target, GL_TEXTURE_HEIGHT);
    picture->has_alpha = level_parameter(target, GL_TEXTURE_ALPHA_SIZE) > 0;
    size_t count = (size_t)picture->width * (size_t)picture->height;
    picture->color_bits = level_parameter(target, GL_TEXTURE_RED_SIZE);
    bool fits = count && picture->color_bits <= 12;
    if ((picture->pixels = fits ? calloc(count, gl_texture_picture_pixel_size(picture)) : NULL)) {
        struct changed_modes changed = reset_packing(caps);
        reset_mode(&changed, GL_PACK_SWAP_BYTES, 0, false);
        GL_REAL(glGetTexImage)(target, 0, GL_RGBA, texture_type(picture), picture->pixels);
        restore_modes(&changed);
    }
    bind_texture(target, before);
    return picture->pixels != NULL;
}

bool gl_picture_write_texture(const struct gl_caps *caps, const struct gl_texture_picture *picture)
{
    if (!can_reach(caps, picture))
        return false;
    GLuint before = bind_texture(picture->target, picture->name);
    struct changed_modes changed = reset_unpacking(caps);
    reset_mode(&changed, GL_UNPACK_SWAP_BYTES, 0, false);
    GL_REAL(glTexImage2D)
    (picture->target, 0, texture_format(picture), picture->width, picture->height, 0, GL_RGBA,
     texture_type(picture), picture->pixels);
    restore_modes(&changed);
    bind_texture(picture->target, before);
    return true;
}

uint64_t gl_picture_hash(const uint8_t *pixels, int width, int height)
{
    return gl_readback_hash(pixels, gl_readback_bytes((int64_t)width * height * 4));
}
