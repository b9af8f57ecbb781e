/* Chooses the way to an image's pixels: straight from a texture, through a framebuffer, or by a
 * shader. */
#include <stdlib.h>
#include <string.h>

#include "gl/counts.h"
#include "gl/inspect/framebuffers.h"
#include "inspect/image_paths.h"
#include "inspect/settings.h"

/* A framebuffer that is bound for a while: the window's, the image's own, or one of ours. */
struct stage {
    struct gl_framebuffer_bindings displaced;
    GLuint framebuffer; /* ours */
    bool displaces_buffer;
    GLenum displaced_buffer; /* the read buffer of one that is not ours */
};

static bool has_read_buffer(const struct gl_inspector *inspector)
{
    return gl_inspector_has(inspector, 10, 30, "");
}

static struct stage open_stage(const struct gl_inspector *inspector, const struct gl_image *image)
{
    struct stage stage = {.displaced = gl_framebuffers_bound(inspector)};
    bool is_color = gl_image_buffer_bits(image) == GL_COLOR_BUFFER_BIT;
    if (image->target != GL_FRAMEBUFFER_DEFAULT && !image->framebuffer)
        GL_REAL(glGenFramebuffers)(1, &stage.framebuffer);
    GLuint name = image->framebuffer ? image->framebuffer : stage.framebuffer;
    gl_framebuffers_bind(inspector, (struct gl_framebuffer_bindings){name, name});
    if ((stage.displaces_buffer = !stage.framebuffer && is_color && has_read_buffer(inspector))) {
        stage.displaced_buffer = (GLenum)gl_state_integer(GL_READ_BUFFER);
        GL_REAL(glReadBuffer)(image->framebuffer ? image->point : image->name);
    } else if (stage.framebuffer && !is_color && !inspector->caps.es) {
        GL_REAL(glReadBuffer)(GL_NONE);
        GL_REAL(glDrawBuffer)(GL_NONE);
    }
    return stage;
}

static void close_stage(const struct gl_inspector *inspector, struct stage stage)
{
    if (stage.displaces_buffer)
        GL_REAL(glReadBuffer)(stage.displaced_buffer);
    gl_framebuffers_bind(inspector, stage.displaced);
    if (stage.framebuffer)
        GL_REAL(glDeleteFramebuffers)(1, &stage.framebuffer);
}

/* Returns whether the framebuffer can then be used. */
static bool attach(const struct gl_inspector *inspector, GLenum target,
                   const struct gl_image *image, GLint layer)
{
    GLenum point = gl_image_attachment_point(image);
    if (image->target == GL_FRAMEBUFFER_DEFAULT || image->framebuffer)
        return !gl_inspector_has(inspector, 30, 20, "GL_ARB_framebuffer_object") ||
               GL_REAL(glCheckFramebufferStatus)(target) == GL_FRAMEBUFFER_COMPLETE;
    if (point == GL_DEPTH_STENCIL_ATTACHMENT &&
        !gl_inspector_has(inspector, 30, 30, "GL_ARB_framebuffer_object"))
        return false;
    if (image->target == GL_RENDERBUFFER)
        GL_REAL(glFramebufferRenderbuffer)(target, point, GL_RENDERBUFFER, image->name);
    else if (gl_image_has_layers(image))
        GL_REAL(glFramebufferTextureLayer)(target, point, image->name, image->level, layer);
    else
        GL_REAL(glFramebufferTexture2D)(target, point, image->target, image->name, image->level);
    return GL_REAL(glCheckFramebufferStatus)(target) == GL_FRAMEBUFFER_COMPLETE;
}

bool gl_image_is_bgra(struct gl_inspector *inspector, const struct gl_image *image)
{
    if (image->target != GL_TEXTURE_2D || inspector->caps.es ||
        !gl_inspector_has(inspector, 41, NEVER, "GL_ARB_ES2_compatibility"))
        return false;
    struct stage stage = open_stage(inspector, image);
    bool is_bgra = attach(inspector, GL_FRAMEBUFFER, image, 0) &&
                   gl_state_integer(GL_IMPLEMENTATION_COLOR_READ_FORMAT) == GL_BGRA;
    close_stage(inspector, stage);
    return is_bgra;
}

static bool read_attached(const struct gl_inspector *inspector, const struct gl_image *image,
                          struct gl_transfer transfer, char *pixels)
{
    size_t layer_size = (size_t)gl_count_pixel(transfer.format, transfer.type) *
                        (size_t)image->width * (size_t)image->height;
    struct stage stage = open_stage(inspector, image);
    gl_pfn_glReadPixels read = GL_REAL(glReadPixels);
    GLint layer = 0;
    for (; layer < image->depth && attach(inspector, GL_FRAMEBUFFER, image, layer); layer++)
        read(0, 0, image->width, image->height, transfer.format, transfer.type,
             pixels + (size_t)layer * layer_size);
    close_stage(inspector, stage);
    return layer == image->depth;
}

static bool blit(const struct gl_inspector *inspector, const struct gl_image *from,
                 const struct gl_image *to)
{
    struct stage stage = open_stage(inspector, from);
    bool possible = attach(inspector, GL_FRAMEBUFFER, from, 0);
    GLuint framebuffer;
    GL_REAL(glGenFramebuffers)(1, &framebuffer);
    GL_REAL(glBindFramebuffer)(GL_DRAW_FRAMEBUFFER, framebuffer);
    possible = possible && attach(inspector, GL_DRAW_FRAMEBUFFER, to, 0) &&
               gl_state_integer(GL_SAMPLES) == from->samples;
    gl_pfn_glBlitFramebuffer copy = GL_REAL(glBlitFramebuffer);
    if (possible)
        copy(0, 0, to->width, to->height, 0, 0, to->width, to->height, gl_image_buffer_bits(to),
             GL_NEAREST);
    close_stage(inspector, stage);
    GL_REAL(glDeleteFramebuffers)(1, &framebuffer);
    return possible;
}

static void allocate(const struct gl_inspector *inspector, const struct gl_image *copy)
{
    struct gl_borrowed_texture borrowed = gl_texture_borrow(inspector, copy->target, copy->name);
    gl_pfn_glTexImage2DMultisample multisampled =
        inspector->caps.es ? GL_REAL(glTexStorage2DMultisample) : GL_REAL(glTexImage2DMultisample);
    GLenum format = copy->internal_format;
    if (copy->samples)
        multisampled(copy->target, copy->samples, format, copy->width, copy->height, GL_TRUE);
    else
        GL_REAL(glTexStorage2D)(copy->target, 1, format, copy->width, copy->height);
    gl_texture_give_back(borrowed);
}

/* A shader reads only textures. GLES does not blit to a multisampled one. */
static bool fetch_from_copy(struct gl_inspector *inspector, const struct gl_image *image,
                            GLenum aspect, int sample, uint32_t *wide)
{
    bool blits = !inspector->caps.es || !image->samples;
    if (!gl_inspector_has(inspector, 32, 31, "") ||
        (!blits && (image->target != GL_RENDERBUFFER || image->framebuffer ||
                    inspector->caps.version < 32)) ||
        (gl_image_attachment_point(image) == GL_STENCIL_ATTACHMENT &&
         !gl_inspector_has(inspector, 44, 32, "GL_ARB_texture_stencil8 GL_OES_texture_stencil8")))
        return false;
    struct gl_image copy = *image;
    copy.framebuffer = 0;
    copy.target = image->samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    GL_REAL(glGenTextures)(1, &copy.name);
    allocate(inspector, &copy);
    gl_pfn_glCopyImageSubData copy_image = blits ? NULL : GL_REAL(glCopyImageSubData);
    if (copy_image)
        copy_image(image->name, GL_RENDERBUFFER, 0, 0, 0, 0, copy.name, copy.target, 0, 0, 0, 0,
                   copy.width, copy.height, 1);
    bool fetched = (copy_image || blit(inspector, image, &copy)) &&
                   gl_image_fetch(inspector, &copy, aspect, sample, wide);
    GL_REAL(glDeleteTextures)(1, &copy.name);
    return fetched;
}

static bool fetch(struct gl_inspector *inspector, const struct gl_image *image, GLenum aspect,
                  int sample, uint32_t *wide)
{
    return (gl_image_is_texture(image) ? gl_image_fetch : fetch_from_copy)(inspector, image, aspect,
                                                                           sample, wide);
}

/* Of what can be drawn to, GLES reads integers and floats as they are, and the rest as bytes. */
static bool read_es_wide_color(struct gl_inspector *inspector, const struct gl_image *image,
                               uint32_t *wide)
{
    bool is_bytes = image->component_type == GL_UNSIGNED_NORMALIZED;
    struct gl_transfer transfer = is_bytes ? (struct gl_transfer){GL_RGBA, GL_UNSIGNED_BYTE}
                                           : gl_image_wide_transfer(image, GL_COLOR);
    if (image->compressed || image->component_type == GL_SIGNED_NORMALIZED ||
        (is_bytes && image->bits[GL_CHANNEL_RED] > 8) || !image->bits[GL_CHANNEL_RED] ||
        !read_attached(inspector, image, transfer, (char *)wide))
        return fetch(inspector, image, GL_COLOR, 0, wide);
    for (size_t i = is_bytes ? 4 * gl_image_pixel_count(image) : 0; i-- > 0;)
        memcpy(&wide[i], &(float){(float)((const uint8_t *)wide)[i] / UINT8_MAX}, sizeof *wide);
    return true;
}

static bool read_es_color(struct gl_inspector *inspector, const struct gl_image *image,
                          struct gl_transfer transfer, void *pixels)
{
    if (transfer.format == GL_RGBA && transfer.type == GL_UNSIGNED_BYTE && !image->compressed &&
        read_attached(inspector, image, transfer, pixels))
        return true;
    size_t count = gl_image_pixel_count(image);
    uint32_t *wide = calloc(count, 4 * sizeof *wide);
    bool was_read = wide && read_es_wide_color(inspector, image, wide) &&
                    gl_image_narrow(wide, count, transfer, pixels);
    free(wide);
    return was_read;
}

/* Depth in floats may be off by one of 24 bits, so a driver's own way comes first. */
static bool read_es_depth(struct gl_inspector *inspector, const struct gl_image *image,
                          struct gl_transfer transfer, void *pixels)
{
    bool has_depth = transfer.format != GL_STENCIL_INDEX;
    bool has_stencil = transfer.format != GL_DEPTH_COMPONENT;
    const char *extension = !has_stencil ? "GL_NV_read_depth"
                            : has_depth  ? "GL_NV_read_depth_stencil"
                                         : "GL_NV_read_stencil";
    if (transfer.type == gl_image_exact_transfer(inspector, image).type &&
        gl_inspector_has(inspector, NEVER, NEVER, extension) &&
        read_attached(inspector, image, transfer, pixels))
        return true;
    size_t count = gl_image_pixel_count(image);
    uint32_t *wide = calloc(count, 2 * sizeof *wide);
    bool was_read = wide && (!has_depth || fetch(inspector, image, GL_DEPTH, 0, wide)) &&
                    (!has_stencil || fetch(inspector, image, GL_STENCIL, 0, wide + count));
    if (was_read)
        gl_image_join(has_depth ? wide : NULL, has_stencil ? wide + count : NULL, count,
                      transfer.type, pixels);
    free(wide);
    return was_read;
}

/* Before GL 4.4 a texture gives its stencil only along with its depth. */
static bool get_texture(struct gl_inspector *inspector, const struct gl_image *image,
                        struct gl_transfer transfer, void *pixels)
{
    if (transfer.format == GL_STENCIL_INDEX && image->bits[GL_CHANNEL_DEPTH]) {
        get_texture(inspector, image, (struct gl_transfer){GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8},
                    pixels);
        for (size_t i = 0; i < gl_image_pixel_count(image); i++)
            ((uint32_t *)pixels)[i] &= UINT8_MAX;
        return true;
    }
    struct gl_borrowed_texture borrowed =
        gl_texture_borrow(inspector, gl_texture_target_of(image->target), image->name);
    if (transfer.format)
        GL_REAL(glGetTexImage)(image->target, image->level, transfer.format, transfer.type, pixels);
    else
        GL_REAL(glGetCompressedTexImage)(image->target, image->level, pixels);
    gl_texture_give_back(borrowed);
    return true;
}

static bool read_somehow(struct gl_inspector *inspector, const struct gl_image *image,
                         struct gl_transfer transfer, int sample, void *pixels)
{
    bool is_color = gl_image_buffer_bits(image) == GL_COLOR_BUFFER_BIT;
    GLenum aspect = transfer.format == GL_STENCIL_INDEX ? GL_STENCIL : GL_DEPTH;
    if (image->samples)
        return fetch(inspector, image, is_color ? GL_COLOR : aspect, sample, pixels);
    if (inspector->caps.es)
        return (is_color ? read_es_color : read_es_depth)(inspector, image, transfer, pixels);
    return gl_image_is_texture(image) ? get_texture(inspector, image, transfer, pixels)
                                      : read_attached(inspector, image, transfer, pixels);
}

static void *read_new(struct gl_inspector *inspector, const struct gl_image *image,
                      struct gl_transfer transfer, int sample, size_t size)
{
    void *pixels = size ? calloc(1, size) : NULL;
    if (!pixels)
        return NULL;
    struct gl_suspended_settings suspended = {0};
    gl_settings_suspend_for_reading(inspector, &suspended);
    bool was_read = read_somehow(inspector, image, transfer, sample, pixels);
    gl_settings_resume(&suspended);
    if (was_read)
        return pixels;
    free(pixels);
    return NULL;
}

void *gl_image_read(struct gl_inspector *inspector, const struct gl_image *image,
                    struct gl_transfer transfer, int sample, size_t *size)
{
    int64_t pixel_size = gl_count_pixel(transfer.format, transfer.type);
    *size = pixel_size > 0 ? (size_t)pixel_size * gl_image_pixel_count(image) : 0;
    return read_new(inspector, image, transfer, sample, *size);
}

void *gl_image_read_blocks(struct gl_inspector *inspector, const struct gl_image *image)
{
    return read_new(inspector, image, (struct gl_transfer){GL_NONE, GL_NONE}, 0,
                    (size_t)image->compressed_size);
}
