#include "inspect/views.h"

#include <stdlib.h>

#include "state/ledgers.h"
#include "state/thread.h"

struct replay_view replay_view_of(const struct gl_image *image)
{
    GLenum aspect = image->bits[GL_CHANNEL_DEPTH]     ? GL_DEPTH
                    : image->bits[GL_CHANNEL_STENCIL] ? GL_STENCIL
                                                      : GL_COLOR;
    return (struct replay_view){*image, aspect, VIEW_ALL_LAYERS};
}

static enum texel_type type_of(const struct gl_image *image, GLenum aspect)
{
    if (aspect != GL_COLOR)
        return aspect == GL_DEPTH ? TEXEL_DEPTH : TEXEL_UNSIGNED;
    if (image->component_type == GL_INT || image->component_type == GL_UNSIGNED_INT)
        return image->component_type == GL_INT ? TEXEL_SIGNED : TEXEL_UNSIGNED;
    bool fits_bytes = image->component_type == GL_UNSIGNED_NORMALIZED && !image->samples;
    for (size_t i = 0; i < GL_CHANNEL_COUNT; i++)
        fits_bytes &= image->bits[i] <= 8;
    return fits_bytes ? TEXEL_BYTE : TEXEL_FLOAT;
}

static bool average_samples(struct gl_inspector *inspector, const struct gl_image *image,
                            struct gl_transfer transfer, float *sums)
{
    size_t size = 0;
    for (int sample = 1; sample < image->samples; sample++) {
        float *values = gl_image_read(inspector, image, transfer, sample, &size);
        if (!values)
            return false;
        for (size_t i = 0; i < size / sizeof *sums; i++)
            sums[i] += values[i];
        free(values);
    }
    for (size_t i = 0; i < size / sizeof *sums; i++)
        sums[i] /= (float)image->samples;
    return true;
}

static void spread_grey(const struct gl_image *image, struct texels *texels)
{
    const GLint *bits = image->bits;
    bool is_grey = bits[GL_CHANNEL_LUMINANCE] || bits[GL_CHANNEL_INTENSITY];
    if (!is_grey && (bits[GL_CHANNEL_RED] || !bits[GL_CHANNEL_ALPHA]))
        return;
    size_t size = texels->type == TEXEL_BYTE ? 1 : 4;
    char *texel = texels->values;
    for (size_t i = 0; i < texels_count(texels); i++, texel += 4 * size)
        for (size_t channel = 0; channel < 3; channel++)
            memmove(texel + channel * size, texel + (is_grey ? 0 : 3 * size), size);
}

static void keep_layer(struct texels *texels, size_t layer)
{
    texels->layers = 1;
    size_t size = texels_bytes(texels);
    memmove(texels->values, (char *)texels->values + layer * size, size);
}

bool replay_view_read(struct gl_inspector *inspector, const struct replay_view *view,
                      struct texels *texels)
{
    struct gl_image image = view->image;
    /* GL resolves a window as it is read. */
    if (image.target == GL_FRAMEBUFFER_DEFAULT &&
        (view->aspect == GL_COLOR || !gl_inspector_caps(inspector)->es))
        image.samples = 0;
    *texels = (struct texels){.width = (size_t)image.width,
                              .height = (size_t)image.height,
                              .layers = (size_t)image.depth,
                              .channels = view->aspect == GL_COLOR ? 4 : 1,
                              .type = type_of(&image, view->aspect)};
    struct gl_transfer transfer = texels->type == TEXEL_BYTE
                                      ? (struct gl_transfer){GL_RGBA, GL_UNSIGNED_BYTE}
                                      : gl_image_wide_transfer(&image, view->aspect);
    size_t size;
    if (view->layer >= image.depth ||
        !(texels->values = gl_image_read(inspector, &image, transfer, 0, &size)))
        return false;
    if (texels->type == TEXEL_FLOAT &&
        !average_samples(inspector, &image, transfer, texels->values)) {
        free(texels->values);
        texels->values = NULL;
        return false;
    }
    if (view->layer != VIEW_ALL_LAYERS)
        keep_layer(texels, (size_t)view->layer);
    if (view->aspect == GL_COLOR)
        spread_grey(&image, texels);
    return true;
}

static size_t list_window(const struct replay *replay, struct gl_inspector *inspector,
                          GLenum draw_buffer, struct replay_target *targets)
{
    const struct replay_surface *surface = replay->thread->draw;
    if (!surface)
        return 0;
    bool is_front = draw_buffer == GL_FRONT || draw_buffer == GL_FRONT_LEFT;
    int width = surface->width, height = surface->height;
    size_t count = 0;
    struct gl_image image;
    bool has_back = gl_image_of_window(inspector, GL_BACK, width, height, &image);
    /* Offscreen, a pbuffer's only buffer stands in for the back buffer of a window. */
    bool stands_in =
        !has_back && surface->kind == WINSYS_WINDOW && surface->origin.config.double_buffer;
    if ((has_back && !is_front) || gl_image_of_window(inspector, GL_FRONT, width, height, &image))
        targets[count++] = (struct replay_target){
            stands_in ? GL_BACK : image.name, true, false, {image, GL_COLOR, 0}};
    if (!gl_image_of_window(inspector, GL_DEPTH_STENCIL, width, height, &image))
        return count;
    if (image.bits[GL_CHANNEL_DEPTH])
        targets[count++] = (struct replay_target){GL_DEPTH, true, false, {image, GL_DEPTH, 0}};
    if (image.bits[GL_CHANNEL_STENCIL])
        targets[count++] = (struct replay_target){GL_STENCIL, true, false, {image, GL_STENCIL, 0}};
    return count;
}

static bool find_image(const struct replay *replay, struct gl_inspector *inspector,
                       const struct gl_attachment *attachment, struct gl_image *image)
{
    if (attachment->type == GL_RENDERBUFFER)
        return GL_REAL(glIsRenderbuffer)(attachment->name) &&
               gl_image_of_renderbuffer(inspector, attachment->name, image);
    GLenum target = gl_ledger_target(replay_ledger(replay), GL_KIND_TEXTURE, attachment->name);
    if (target == GL_TEXTURE_CUBE_MAP)
        target = attachment->face ? attachment->face : GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    return target &&
           gl_image_of_texture(inspector, target, attachment->name, attachment->level, image);
}

size_t replay_targets_list(const struct replay *replay, struct gl_inspector *inspector,
                           struct replay_target targets[REPLAY_MOST_TARGETS])
{
    GLuint name = gl_framebuffers_bound(inspector).draw;
    struct gl_framebuffer framebuffer;
    gl_framebuffer_read(inspector, name, &framebuffer);
    if (!name)
        return list_window(replay, inspector, framebuffer.draw_buffers[0], targets);
    size_t count = 0;
    for (size_t i = 0; i < framebuffer.attachment_count; i++) {
        const struct gl_attachment *attachment = &framebuffer.attachments[i];
        GLenum point = attachment->point;
        struct replay_target target = {
            .point = point,
            .is_layered = attachment->layered,
            .view = {.aspect = point == GL_DEPTH_ATTACHMENT     ? GL_DEPTH
                               : point == GL_STENCIL_ATTACHMENT ? GL_STENCIL
                                                                : GL_COLOR,
                     .layer = attachment->layered ? VIEW_ALL_LAYERS : attachment->layer}};
        target.is_drawn_to = target.view.aspect != GL_COLOR || !framebuffer.draw_buffer_count;
        for (size_t buffer = 0; buffer < framebuffer.draw_buffer_count; buffer++)
            target.is_drawn_to |= framebuffer.draw_buffers[buffer] == point;
        if (find_image(replay, inspector, attachment, &target.view.image))
            targets[count++] = target;
    }
    return count;
}
