#include "gl/picture.h"

#include <stdlib.h>

#include "gl/readback.h"
#include "gl/state.h"

enum {
    MAX_MODES = 16
};

/* Pixel storage and transfer modes that had to be given their defaults. */
struct changed_modes {
    size_t count;
    struct changed_mode {
        GLenum name;
        GLfloat value;
        bool is_transfer;
    } modes[MAX_MODES];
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

static void reset_modes(const struct gl_caps *caps, struct changed_modes *changed)
{
    static const GLenum skips[] = {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS};
    static const GLenum scales[] = {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE};
    static const GLenum biases[] = {GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS};
    reset_mode(changed, GL_PACK_ALIGNMENT, 4, false);
    for (size_t i = 0; i < 3; i++) {
        if (caps->pack_subimage)
            reset_mode(changed, skips[i], 0, false);
        if (caps->legacy) {
            reset_mode(changed, scales[i], 1, true);
            reset_mode(changed, biases[i], 0, true);
        }
    }
    if (caps->legacy)
        reset_mode(changed, GL_MAP_COLOR, 0, true);
    if (gl_caps_has_extension(caps, "GL_MESA_pack_invert"))
        reset_mode(changed, GL_PACK_INVERT_MESA, 0, false);
    else if (gl_caps_has_extension(caps, "GL_ANGLE_pack_reverse_row_order"))
        reset_mode(changed, GL_PACK_REVERSE_ROW_ORDER_ANGLE, 0, false);
}

static void read_to_memory(const struct gl_caps *caps, int width, int height, uint8_t *pixels)
{
    struct changed_modes changed = {0};
    GLint buffer = caps->pixel_buffers ? gl_state_integer(GL_PIXEL_PACK_BUFFER_BINDING) : 0;
    reset_modes(caps, &changed);
    if (buffer)
        GL_REAL(glBindBuffer)(GL_PIXEL_PACK_BUFFER, 0);
    GL_REAL(glReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (buffer)
        GL_REAL(glBindBuffer)(GL_PIXEL_PACK_BUFFER, (GLuint)buffer);
    for (size_t i = 0; i < changed.count; i++)
        set_mode(changed.modes[i].name, changed.modes[i].value, changed.modes[i].is_transfer);
}

/* The window's framebuffer is bound. GLES cannot read a floating-point one as bytes. */
static bool read_window(const struct gl_caps *caps, int width, int height, uint8_t *pixels)
{
    if (caps->es && gl_state_integer(GL_RED_BITS) > 10)
        return false;
    GLenum shown = caps->es || gl_state_integer(GL_DOUBLEBUFFER) ? GL_BACK : GL_FRONT;
    GLenum source =
        caps->es && caps->version < 30 ? shown : (GLenum)gl_state_integer(GL_READ_BUFFER);
    if (source != shown)
        GL_REAL(glReadBuffer)(shown);
    read_to_memory(caps, width, height, pixels);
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

uint8_t *gl_picture_read(const struct gl_caps *caps, int width, int height)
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
    bool was_read = read_window(caps, width, height, pixels);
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

uint64_t gl_picture_hash(const uint8_t *pixels, int width, int height)
{
    return gl_readback_hash(pixels, gl_readback_bytes((int64_t)width * height * 4));
}
