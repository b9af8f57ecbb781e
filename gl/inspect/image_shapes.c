/* The sizes and formats of images. */
#include "gl/inspect/framebuffers.h"
#include "gl/inspect/images.h"
#include "inspect/context.h"

GLenum gl_texture_target_of(GLenum image_target)
{
    bool is_face = image_target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X &&
                   image_target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
    return is_face ? GL_TEXTURE_CUBE_MAP : image_target;
}

GLint gl_texture_level_limit(const struct gl_inspector *inspector, GLenum target)
{
    GLenum largest = GL_MAX_TEXTURE_SIZE;
    switch (gl_texture_target_of(target)) {
    case GL_TEXTURE_BUFFER:
    case GL_TEXTURE_EXTERNAL_OES:
        return 0;
    case GL_TEXTURE_RECTANGLE:
    case GL_TEXTURE_2D_MULTISAMPLE:
    case GL_TEXTURE_2D_MULTISAMPLE_ARRAY:
        return 1;
    case GL_TEXTURE_3D:
        largest = GL_MAX_3D_TEXTURE_SIZE;
        break;
    case GL_TEXTURE_CUBE_MAP:
    case GL_TEXTURE_CUBE_MAP_ARRAY:
        largest = GL_MAX_CUBE_MAP_TEXTURE_SIZE;
        break;
    }
    return gl_inspector_has(inspector, 10, 31, "")
               ? 32 - __builtin_clz((unsigned)gl_state_integer(largest) | 1)
               : 0;
}

static GLint ask_level(const struct gl_image *image, GLenum pname, bool exists)
{
    GLint value = 0;
    if (exists)
        GL_REAL(glGetTexLevelParameteriv)(image->target, image->level, pname, &value);
    return value;
}

static void describe_channels(const struct gl_inspector *inspector, struct gl_image *image)
{
    static const GLenum pnames[GL_CHANNEL_COUNT][2] = {
        {GL_TEXTURE_RED_SIZE, GL_TEXTURE_RED_TYPE},
        {GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_GREEN_TYPE},
        {GL_TEXTURE_BLUE_SIZE, GL_TEXTURE_BLUE_TYPE},
        {GL_TEXTURE_ALPHA_SIZE, GL_TEXTURE_ALPHA_TYPE},
        {GL_TEXTURE_DEPTH_SIZE, GL_TEXTURE_DEPTH_TYPE},
        {GL_TEXTURE_STENCIL_SIZE, GL_NONE},
        {GL_TEXTURE_LUMINANCE_SIZE, GL_TEXTURE_LUMINANCE_TYPE},
        {GL_TEXTURE_INTENSITY_SIZE, GL_TEXTURE_INTENSITY_TYPE}};
    bool has_types = gl_inspector_has(inspector, 30, 31, "GL_ARB_texture_float");
    bool has_stencil = gl_inspector_has(inspector, 30, 31, "GL_EXT_packed_depth_stencil");
    image->component_type = GL_UNSIGNED_NORMALIZED;
    for (size_t i = 0; i < (inspector->caps.legacy ? GL_CHANNEL_COUNT : GL_CHANNEL_LUMINANCE);
         i++) {
        image->bits[i] = ask_level(image, pnames[i][0], i != GL_CHANNEL_STENCIL || has_stencil);
        if (image->bits[i] && pnames[i][1] && has_types)
            image->component_type = (GLenum)ask_level(image, pnames[i][1], true);
    }
    /* GLES has such textures, but no parameter for their channel. */
    switch (inspector->caps.es ? image->internal_format : GL_NONE) {
    case GL_LUMINANCE:
    case GL_LUMINANCE8:
    case GL_LUMINANCE_ALPHA:
    case GL_LUMINANCE8_ALPHA8:
        image->bits[GL_CHANNEL_LUMINANCE] = 8;
        break;
    case GL_LUMINANCE16F_EXT:
    case GL_LUMINANCE32F_EXT:
    case GL_LUMINANCE_ALPHA16F_EXT:
    case GL_LUMINANCE_ALPHA32F_EXT:
        image->bits[GL_CHANNEL_LUMINANCE] = 32;
        image->component_type = GL_FLOAT;
    }
}

bool gl_image_of_texture(struct gl_inspector *inspector, GLenum target, GLuint name, GLint level,
                         struct gl_image *image)
{
    *image = (struct gl_image){.target = target, .name = name, .level = level};
    if (level < 0 || level >= gl_texture_level_limit(inspector, target))
        return false;
    struct gl_borrowed_texture borrowed =
        gl_texture_borrow(inspector, gl_texture_target_of(target), name);
    if ((image->width = ask_level(image, GL_TEXTURE_WIDTH, true))) {
        bool has_samples =
            target == GL_TEXTURE_2D_MULTISAMPLE || target == GL_TEXTURE_2D_MULTISAMPLE_ARRAY;
        image->height = ask_level(image, GL_TEXTURE_HEIGHT, true);
        image->depth = ask_level(image, GL_TEXTURE_DEPTH, true);
        image->border = ask_level(image, GL_TEXTURE_BORDER, inspector->caps.legacy);
        image->samples = ask_level(image, GL_TEXTURE_SAMPLES, has_samples);
        image->fixed_sample_locations =
            ask_level(image, GL_TEXTURE_FIXED_SAMPLE_LOCATIONS, has_samples);
        image->internal_format = (GLenum)ask_level(image, GL_TEXTURE_INTERNAL_FORMAT, true);
        image->compressed = ask_level(image, GL_TEXTURE_COMPRESSED, true);
        image->compressed_size = ask_level(image, GL_TEXTURE_COMPRESSED_IMAGE_SIZE,
                                           image->compressed && !inspector->caps.es);
        describe_channels(inspector, image);
    }
    gl_texture_give_back(borrowed);
    return image->width > 0 && image->height > 0 && image->depth > 0;
}

static GLint ask_attachment(GLenum point, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetFramebufferAttachmentParameteriv)(GL_FRAMEBUFFER, point, pname, &value);
    return value;
}

static bool tells_of_attachments(const struct gl_inspector *inspector)
{
    return gl_inspector_has(inspector, 30, 30, "GL_ARB_framebuffer_object");
}

static GLint ask_renderbuffer(GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetRenderbufferParameteriv)(GL_RENDERBUFFER, pname, &value);
    return value;
}

/* Only a framebuffer tells it. */
static GLenum component_type_of_renderbuffer(const struct gl_inspector *inspector,
                                             const struct gl_image *image)
{
    if (!tells_of_attachments(inspector) ||
        (image->bits[GL_CHANNEL_STENCIL] && !image->bits[GL_CHANNEL_DEPTH]))
        return GL_UNSIGNED_NORMALIZED;
    GLenum point = image->bits[GL_CHANNEL_DEPTH] ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    struct gl_framebuffer_bindings before = gl_framebuffers_bound(inspector);
    GLuint framebuffer;
    GL_REAL(glGenFramebuffers)(1, &framebuffer);
    GL_REAL(glBindFramebuffer)(GL_FRAMEBUFFER, framebuffer);
    GL_REAL(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, image->name);
    GLenum type = (GLenum)ask_attachment(point, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
    gl_framebuffers_bind(inspector, before);
    GL_REAL(glDeleteFramebuffers)(1, &framebuffer);
    return type;
}

bool gl_image_of_renderbuffer(struct gl_inspector *inspector, GLuint name, struct gl_image *image)
{
    GLuint before = gl_renderbuffer_to_restore();
    GL_REAL(glBindRenderbuffer)(GL_RENDERBUFFER, name);
    *image = (struct gl_image){
        .target = GL_RENDERBUFFER,
        .name = name,
        .width = ask_renderbuffer(GL_RENDERBUFFER_WIDTH),
        .height = ask_renderbuffer(GL_RENDERBUFFER_HEIGHT),
        .depth = 1,
        .samples = tells_of_attachments(inspector) ? ask_renderbuffer(GL_RENDERBUFFER_SAMPLES) : 0,
        .fixed_sample_locations = true,
        .internal_format = (GLenum)ask_renderbuffer(GL_RENDERBUFFER_INTERNAL_FORMAT)};
    for (GLenum channel = 0; channel <= GL_CHANNEL_STENCIL; channel++)
        image->bits[channel] = ask_renderbuffer(GL_RENDERBUFFER_RED_SIZE + channel);
    GL_REAL(glBindRenderbuffer)(GL_RENDERBUFFER, before);
    if (image->width <= 0 || image->height <= 0)
        return false;
    image->component_type = component_type_of_renderbuffer(inspector, image);
    return true;
}

static GLint window_bits(const struct gl_inspector *inspector, GLenum buffer,
                         enum gl_channel channel)
{
    if (inspector->caps.legacy || inspector->caps.es)
        return gl_state_integer(GL_RED_BITS + channel);
    GLenum point = channel == GL_CHANNEL_DEPTH     ? GL_DEPTH
                   : channel == GL_CHANNEL_STENCIL ? GL_STENCIL
                   : buffer == GL_BACK             ? GL_BACK_LEFT
                                                   : GL_FRONT_LEFT;
    return ask_attachment(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)
               ? ask_attachment(point, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + channel)
               : 0;
}

/* One that a blit to or from the window accepts. */
static GLenum window_format(const GLint *bits)
{
    if (bits[GL_CHANNEL_STENCIL])
        return bits[GL_CHANNEL_DEPTH] ? GL_DEPTH24_STENCIL8 : GL_STENCIL_INDEX8;
    if (bits[GL_CHANNEL_DEPTH])
        return bits[GL_CHANNEL_DEPTH] == 16   ? GL_DEPTH_COMPONENT16
               : bits[GL_CHANNEL_DEPTH] == 24 ? GL_DEPTH_COMPONENT24
                                              : GL_DEPTH_COMPONENT32;
    if (bits[GL_CHANNEL_RED] > 8)
        return bits[GL_CHANNEL_RED] == 10 ? GL_RGB10_A2 : GL_RGBA16F;
    if (bits[GL_CHANNEL_GREEN] == 6)
        return GL_RGB565;
    return !bits[GL_CHANNEL_RED] ? GL_NONE : bits[GL_CHANNEL_ALPHA] ? GL_RGBA8 : GL_RGB8;
}

struct gl_image gl_image_as_attached(const struct gl_image *image, GLuint framebuffer, GLenum point)
{
    struct gl_image attached = *image;
    attached.target = GL_RENDERBUFFER;
    attached.level = 0;
    attached.height = image->target == GL_TEXTURE_1D_ARRAY ? 1 : image->height;
    attached.depth = 1;
    attached.framebuffer = framebuffer;
    attached.point = point;
    GLenum format = image->internal_format;
    if (format <= 4 || format == GL_RGB || format == GL_RGBA || format == GL_BGRA ||
        format == GL_DEPTH_COMPONENT || format == GL_DEPTH_STENCIL)
        attached.internal_format = window_format(image->bits);
    return attached;
}

bool gl_image_of_window(struct gl_inspector *inspector, GLenum buffer, int width, int height,
                        struct gl_image *image)
{
    *image = (struct gl_image){.target = GL_FRAMEBUFFER_DEFAULT,
                               .name = buffer,
                               .width = width,
                               .height = height,
                               .depth = 1,
                               .fixed_sample_locations = true};
    if (width <= 0 || height <= 0)
        return false;
    struct gl_framebuffer_bindings before = gl_framebuffers_bound(inspector);
    gl_framebuffers_bind(inspector, (struct gl_framebuffer_bindings){0, 0});
    bool is_depth = buffer == GL_DEPTH_STENCIL;
    bool exists =
        is_depth || (inspector->caps.es ? buffer == GL_BACK
                                        : buffer == GL_FRONT || gl_state_integer(GL_DOUBLEBUFFER));
    for (enum gl_channel channel = 0; exists && channel <= GL_CHANNEL_STENCIL; channel++)
        if ((channel >= GL_CHANNEL_DEPTH) == is_depth)
            image->bits[channel] = window_bits(inspector, buffer, channel);
    image->samples = gl_state_integer(GL_SAMPLES);
    gl_framebuffers_bind(inspector, before);
    image->internal_format = window_format(image->bits);
    image->component_type =
        image->internal_format == GL_RGBA16F ? GL_FLOAT : GL_UNSIGNED_NORMALIZED;
    if (image->internal_format == GL_RGB10_A2)
        image->bits[GL_CHANNEL_ALPHA] = 2;
    return image->internal_format != GL_NONE;
}
