/* The textures that are bound and the attachments that are drawn to, less their pixels. */
#include <stdio.h>
#include <stdlib.h>

#include "gl/state.h"
#include "inspect/values.h"
#include "state/ledgers.h"

static void add_shape(const struct reading *reading, json_object *entry,
                      const struct gl_image *image)
{
    put(entry, "format", image ? value_of_enum(reading, image->internal_format) : NULL);
    put(entry, "width", image ? json_object_new_int64(image->width) : NULL);
    put(entry, "height", image ? json_object_new_int64(image->height) : NULL);
    put(entry, "layers", image ? json_object_new_int64(image->depth) : NULL);
    put(entry, "samples", image ? json_object_new_int64(image->samples) : NULL);
    put(entry, "image", NULL);
}

static bool is_filtered(GLenum target)
{
    return target != GL_TEXTURE_BUFFER && target != GL_TEXTURE_2D_MULTISAMPLE &&
           target != GL_TEXTURE_2D_MULTISAMPLE_ARRAY;
}

/* Finds the first image from that level on, or else before it. Returns how many levels there are.
 */
static GLint find_levels(struct gl_inspector *inspector, GLenum target, GLuint name, GLint wanted,
                         struct gl_image *found)
{
    GLint count = 0, limit = gl_texture_level_limit(inspector, target);
    GLenum face = target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
    struct gl_image image;
    for (GLint level = 0; level < limit; level++)
        if (gl_image_of_texture(inspector, face, name, level, &image) &&
            (!count++ || found->level < wanted))
            *found = image;
    return count;
}

static void add_images(struct reading *reading, json_object *entry, const char *stem, GLenum target,
                       GLuint name, GLint level)
{
    struct gl_image image = {0};
    GLint levels = find_levels(reading->inspector, target, name, level, &image);
    add_shape(reading, entry, levels ? &image : NULL);
    if (levels) {
        put_integer(entry, "level", image.level);
        put_integer(entry, "levels", levels);
        reading->show_texture(reading, entry, stem, &image);
    } else if (target != GL_TEXTURE_BUFFER) {
        put_text(entry, "problem",
                 gl_texture_level_limit(reading->inspector, target)
                     ? "it has no image"
                     : "this context does not tell of its images");
    }
}

/* These ask the active unit. */
static void add_buffer_store(struct reading *reading, json_object *entry)
{
    GLint buffer = 0, format = 0;
    gl_pfn_glGetTexLevelParameteriv ask = GL_REAL(glGetTexLevelParameteriv);
    if (!gl_inspector_has(reading->inspector, 31, 31, ""))
        return;
    ask(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
    ask(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    put(entry, "format", value_of_enum(reading, (GLenum)format));
    put_integer(entry, "buffer",
                (int64_t)replay_recorded_name(reading->replay, GL_KIND_BUFFER, (GLuint)buffer, 0));
}

static void add_sampling(struct reading *reading, json_object *entry, const struct binding *binding)
{
    if (binding->target == GL_TEXTURE_BUFFER) {
        add_buffer_store(reading, entry);
        return;
    }
    if (is_filtered(binding->target))
        reading_add_object_parameters(reading, entry, GL_SCOPE_TEXTURE_SAMPLING, binding->target);
    reading_add_object_parameters(reading, entry, GL_SCOPE_TEXTURE, binding->target);
    for (size_t i = 0; i < reading->binding_count; i++) {
        const struct binding *other = &reading->bindings[i];
        if (other->kind != GL_KIND_SAMPLER || other->index != binding->index)
            continue;
        json_object *sampler = put(entry, "sampler", json_object_new_object());
        put_identity(reading, sampler, GL_KIND_SAMPLER, other->name);
        if (GL_REAL(glIsSampler)(other->name))
            reading_add_object_parameters(reading, sampler, GL_SCOPE_SAMPLER, other->name);
    }
}

static void add_texture(struct reading *reading, json_object *entry, const struct binding *binding)
{
    bool is_image_unit = binding->target == GL_IMAGE_BINDING_NAME;
    GLenum own = gl_ledger_target(replay_ledger(reading->replay), GL_KIND_TEXTURE, binding->name);
    GLenum target = is_image_unit ? own : binding->target;
    put_integer(entry, "unit", binding->index);
    put(entry, "target", value_of_enum(reading, target));
    put_identity(reading, entry, GL_KIND_TEXTURE, binding->name);
    put(entry, "uniforms",
        binding->uniforms ? json_object_get(binding->uniforms) : json_object_new_array());
    put_bool(entry, "enabled", binding->is_enabled);
    if (binding->name && (own != target || !own)) {
        add_shape(reading, entry, NULL);
        put_text(entry, "problem", "it is deleted, though still in use");
        return;
    }
    GLint level = 0;
    GLenum active_unit = (GLenum)gl_state_integer(GL_ACTIVE_TEXTURE);
    if (is_image_unit)
        GL_REAL(glGetIntegeri_v)(GL_IMAGE_BINDING_LEVEL, (GLuint)binding->index, &level);
    else
        GL_REAL(glActiveTexture)(GL_TEXTURE0 + (GLenum)binding->index);
    if (!is_image_unit && is_filtered(target) && gl_inspector_has(reading->inspector, 12, 30, ""))
        GL_REAL(glGetTexParameteriv)(target, GL_TEXTURE_BASE_LEVEL, &level);
    char stem[96];
    snprintf(stem, sizeof stem, "%sunit%d-%s", is_image_unit ? "image-" : "", binding->index,
             enum_name(reading, target));
    add_images(reading, entry, stem, target, binding->name, level);
    if (!is_image_unit)
        add_sampling(reading, entry, binding);
    GL_REAL(glActiveTexture)(active_unit);
}

static int by_unit(const void *one, const void *other)
{
    const struct binding *first = one, *second = other;
    if (first->kind != second->kind)
        return (int)first->kind - (int)second->kind;
    return first->index != second->index ? first->index - second->index
                                         : (int)first->target - (int)second->target;
}

/* A unit's default texture counts only if it is used, and has an image. */
static bool is_worth_listing(struct reading *reading, const struct binding *binding)
{
    struct gl_image image = {0};
    switch (binding->name ? GL_NONE : binding->target) {
    case GL_NONE:
        return true;
    case GL_TEXTURE_1D:
    case GL_TEXTURE_2D:
    case GL_TEXTURE_3D:
    case GL_TEXTURE_1D_ARRAY:
    case GL_TEXTURE_2D_ARRAY:
    case GL_TEXTURE_RECTANGLE:
    case GL_TEXTURE_CUBE_MAP:
        return find_levels(reading->inspector, binding->target, 0, 0, &image);
    default:
        return false;
    }
}

void reading_add_textures(struct reading *reading, json_object *state)
{
    json_object *textures = put(state, "textures", json_object_new_array());
    json_object *image_units = put(state, "image_units", json_object_new_array());
    /* A program from before textures had names may only have filled this one. */
    reading_binding(reading, GL_KIND_TEXTURE, GL_TEXTURE_2D, 0);
    if (reading->binding_count)
        qsort(reading->bindings, reading->binding_count, sizeof *reading->bindings, by_unit);
    for (size_t i = 0; i < reading->binding_count; i++) {
        const struct binding *binding = &reading->bindings[i];
        if (binding->kind == GL_KIND_TEXTURE && is_worth_listing(reading, binding))
            add_texture(reading,
                        put(binding->target == GL_IMAGE_BINDING_NAME ? image_units : textures, NULL,
                            json_object_new_object()),
                        binding);
    }
}

static void add_attachment(struct reading *reading, json_object *entry,
                           const struct replay_target *target)
{
    const struct gl_image *image = &target->view.image;
    GLenum owner = gl_texture_target_of(image->target);
    put(entry, "point", value_of_enum(reading, target->point));
    put(entry, "target", value_of_enum(reading, image->target));
    if (owner != GL_FRAMEBUFFER_DEFAULT)
        put_identity(reading, entry,
                     owner == GL_RENDERBUFFER ? GL_KIND_RENDERBUFFER : GL_KIND_TEXTURE,
                     image->name);
    put_bool(entry, "drawn_to", target->is_drawn_to);
    add_shape(reading, entry, image);
    put_integer(entry, "level", image->level);
    put(entry, "layer", target->is_layered ? NULL : json_object_new_int64(target->view.layer));
    reading->show_target(reading, entry, target);
}

/* Those that have no image to show. */
static void add_other_attachments(struct reading *reading, json_object *list, GLuint name,
                                  const struct replay_target *targets, size_t count)
{
    struct gl_framebuffer framebuffer;
    gl_framebuffer_read(reading->inspector, name, &framebuffer);
    for (size_t i = 0, next = 0; i < framebuffer.attachment_count; i++) {
        const struct gl_attachment *attachment = &framebuffer.attachments[i];
        if (next < count && targets[next].point == attachment->point) {
            next++;
            continue;
        }
        json_object *entry = json_object_new_object();
        put(entry, "point", value_of_enum(reading, attachment->point));
        put_identity(reading, entry,
                     attachment->type == GL_TEXTURE ? GL_KIND_TEXTURE : GL_KIND_RENDERBUFFER,
                     attachment->name);
        add_shape(reading, entry, NULL);
        put_text(entry, "problem", "it is empty or deleted, or this context does not tell of it");
        put(list, NULL, entry);
    }
}

void reading_add_attachments(struct reading *reading, json_object *state)
{
    GLuint name = gl_framebuffers_bound(reading->inspector).draw;
    json_object *framebuffer = put(state, "framebuffer", json_object_new_object());
    put_identity(reading, framebuffer, GL_KIND_FRAMEBUFFER, name);
    if (name && gl_inspector_has(reading->inspector, 10, 20, ""))
        put(framebuffer, "status",
            value_of_enum(reading, GL_REAL(glCheckFramebufferStatus)(GL_FRAMEBUFFER)));
    json_object *list = put(state, "attachments", json_object_new_array());
    struct replay_target targets[REPLAY_MOST_TARGETS];
    size_t count = replay_targets_list(reading->replay, reading->inspector, targets);
    for (size_t i = 0; i < count; i++)
        add_attachment(reading, put(list, NULL, json_object_new_object()), &targets[i]);
    add_other_attachments(reading, list, name, targets, count);
}
