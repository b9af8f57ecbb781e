#include "foreign/textures.h"

#include <pthread.h>
#include <stdlib.h>

#include "drawables/table.h"
#include "foreign/images.h"
#include "gl/picture.h"
#include "gl/readable.h"
#include "gl/state.h"
#include "trace/notes.h"
#include "values.h"
#include "warn.h"

struct texture {
    GLuint name;
    GLenum target;
    GLuint unit; /* where it was last bound */
    bool may_be_bound;
    struct foreign_image *image; /* or else it is of a pixmap */
    uint64_t pixmap;
    uint64_t hash; /* of the pixmap's pixels, as last recorded */
};

/* Guards every group's textures. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Locks them, unless there are none or the context cannot be asked. */
static struct map *lock_textures(struct tracer_thread *thread)
{
    if (!tracer_caps(thread) || !thread->context->group->foreign.has_textures)
        return NULL;
    pthread_mutex_lock(&lock);
    return &thread->context->group->foreign.textures;
}

static GLuint bound_texture(GLenum target)
{
    GLenum binding = target == GL_TEXTURE_2D             ? GL_TEXTURE_BINDING_2D
                     : target == GL_TEXTURE_RECTANGLE    ? GL_TEXTURE_BINDING_RECTANGLE
                     : target == GL_TEXTURE_EXTERNAL_OES ? GL_TEXTURE_BINDING_EXTERNAL_OES
                                                         : GL_NONE;
    return binding ? (GLuint)gl_state_integer(binding) : 0;
}

static GLuint active_unit(void)
{
    return (GLuint)gl_state_integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
}

static void record_pixmap(struct tracer_thread *thread, struct texture *texture)
{
    struct gl_texture_picture picture = {.name = texture->name, .target = texture->target};
    if (!gl_picture_read_texture(tracer_caps(thread), &picture)) {
        tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "a texture from an X pixmap could not be read");
        return;
    }
    int64_t size =
        (int64_t)gl_texture_picture_pixel_size(&picture) * picture.width * picture.height;
    uint64_t hash = gl_readback_hash(picture.pixels, gl_readback_bytes(size));
    if (hash != texture->hash) {
        const uint32_t values[] = {picture.name,
                                   picture.target,
                                   (uint32_t)picture.width,
                                   (uint32_t)picture.height,
                                   (uint32_t)picture.color_bits,
                                   picture.has_alpha};
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_pixmap_pixels, 6 + TRACE_POINTER_WORDS);
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)
            cursor = trace_put_u32(cursor, values[i]);
        cursor = trace_lane_put_data(&thread->lane, cursor, picture.pixels, (uint64_t)size);
        trace_lane_commit_event(&thread->lane, cursor, 0);
    }
    texture->hash = hash;
    free(picture.pixels);
}

static void refresh(struct tracer_thread *thread, struct texture *texture)
{
    /* Our calls would go into the list. */
    if (thread->context->caps.legacy && gl_state_integer(GL_LIST_INDEX))
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    if (texture->image)
        foreign_image_record(thread, texture->image);
    else
        record_pixmap(thread, texture);
    trace_lane_own_end(&thread->lane, begun);
}

static void forget(struct tracer_thread *thread, struct map *textures, GLuint name)
{
    const struct texture *texture = map_find(textures, name);
    if (texture && texture->image)
        foreign_image_unreference(thread, texture->image);
    map_remove(textures, name);
}

static void follow(struct tracer_thread *thread, struct texture texture)
{
    struct foreign_group *group = &thread->context->group->foreign;
    texture.unit = active_unit();
    texture.may_be_bound = true;
    pthread_mutex_lock(&lock);
    if (!group->has_textures)
        group->textures = MAP_OF(struct texture, 1U << 24);
    group->has_textures = true;
    forget(thread, &group->textures, texture.name);
    struct texture *entry = map_add(&group->textures, texture.name);
    if (entry)
        *entry = texture;
    else
        tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "memory ran out for textures from outside GL");
    if (entry && !entry->image)
        refresh(thread, entry);
    pthread_mutex_unlock(&lock);
}

void foreign_refresh_bound(struct tracer_thread *thread)
{
    struct map *textures = lock_textures(thread);
    if (!textures)
        return;
    GLuint active = active_unit();
    bool is_compiling = thread->context->caps.legacy && gl_state_integer(GL_LIST_INDEX);
    for (uint32_t i = 0; i < textures->count && !is_compiling; i++) {
        struct texture *texture = map_item(textures, i);
        if (!texture->may_be_bound)
            continue;
        GL_REAL(glActiveTexture)(GL_TEXTURE0 + texture->unit);
        texture->may_be_bound = bound_texture(texture->target) == texture->name;
        GL_REAL(glActiveTexture)(GL_TEXTURE0 + active);
        if (texture->may_be_bound)
            refresh(thread, texture);
    }
    pthread_mutex_unlock(&lock);
}

void foreign_note_binding(struct tracer_thread *thread, GLuint unit, GLuint name)
{
    struct map *textures = lock_textures(thread);
    if (!textures)
        return;
    struct texture *texture = map_find(textures, name);
    if (texture) {
        bool is_valid = unit < (GLuint)gl_state_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
        texture->unit = is_valid ? unit : active_unit();
        texture->may_be_bound = true;
        /* Otherwise the next draw sees to it. */
        if (thread->drawing)
            refresh(thread, texture);
    }
    pthread_mutex_unlock(&lock);
}

static GLsizei readable_names(const GLuint *names, GLsizei count)
{
    if (count <= 0 || gl_address_is_low(names))
        return 0;
    return (GLsizei)(gl_readable(names, (size_t)count * sizeof *names) / sizeof *names);
}

void foreign_after_bind_several(struct tracer_thread *thread, GLuint first, GLsizei count,
                                const GLuint *names)
{
    for (GLsizei i = readable_names(names, count); i--;)
        foreign_after_bind(thread, first + (GLuint)i, names[i]);
}

void foreign_after_delete(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct map *textures = lock_textures(thread);
    if (!textures)
        return;
    for (GLsizei i = readable_names(names, count); i--;)
        if (names[i])
            forget(thread, textures, names[i]);
    pthread_mutex_unlock(&lock);
}

void foreign_after_respecify(struct tracer_thread *thread, GLenum target, GLint level)
{
    bool may_be_followed = target == GL_TEXTURE_2D || target == GL_TEXTURE_RECTANGLE;
    struct map *textures = may_be_followed && !level ? lock_textures(thread) : NULL;
    if (!textures)
        return;
    forget(thread, textures, bound_texture(target));
    pthread_mutex_unlock(&lock);
}

void foreign_after_create_pixmap(struct tracer_thread *thread, void *display, uint64_t handle,
                                 const int *attributes)
{
    (void)thread;
    for (; handle && attributes && attributes[0]; attributes += 2) {
        if (attributes[0] != GLX_TEXTURE_TARGET_EXT || attributes[1] != GLX_TEXTURE_RECTANGLE_EXT)
            continue;
        struct drawable pixmap = drawable_table_get(TRACER_GLX, display, handle);
        pixmap.texture_target = GL_TEXTURE_RECTANGLE;
        drawable_table_put(&pixmap);
    }
}

void foreign_after_bind_pixmap(struct tracer_thread *thread, void *display, uint64_t handle)
{
    if (!tracer_caps(thread))
        return;
    tracer_note_once(TRACE_NOTE_FOREIGN_PIXELS, "X pixmaps");
    GLenum target = drawable_table_get(TRACER_GLX, display, handle).texture_target;
    target = target ? target : GL_TEXTURE_2D;
    follow(thread,
           (struct texture){.name = bound_texture(target), .target = target, .pixmap = handle});
}

void foreign_before_release_pixmap(struct tracer_thread *thread, uint64_t handle)
{
    struct map *textures = lock_textures(thread);
    if (!textures)
        return;
    for (uint32_t i = textures->count; handle && i--;)
        if (((const struct texture *)map_item(textures, i))->pixmap == handle)
            map_remove(textures, map_key(textures, i));
    pthread_mutex_unlock(&lock);
}

void foreign_before_use_image(struct tracer_thread *thread, void *handle)
{
    struct foreign_image *image = tracer_caps(thread) ? foreign_image_reference(handle) : NULL;
    if (!image)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    foreign_image_record(thread, image);
    foreign_image_unreference(thread, image);
    trace_lane_own_end(&thread->lane, begun);
}

void foreign_after_image_texture(struct tracer_thread *thread, GLenum target, GLuint name,
                                 void *handle)
{
    struct foreign_image *image = tracer_caps(thread) ? foreign_image_reference(handle) : NULL;
    if (!image) {
        foreign_after_respecify(thread, target, 0);
        return;
    }
    struct texture texture = {.name = target ? bound_texture(target) : name,
                              .target = target ? target : GL_TEXTURE_2D,
                              .image = image};
    follow(thread, texture);
}

void foreign_note_unrecorded(struct tracer_thread *thread, enum gl_id call)
{
    (void)thread;
    tracer_note_once(TRACE_NOTE_UNREPLAYABLE,
                     "%s takes data from outside GL, which is not recorded", gl_command_name(call));
}

static void free_group(struct tracer_share_group *group)
{
    struct map *textures = &group->foreign.textures;
    while (textures->count)
        forget(NULL, textures, (GLuint)map_key(textures, 0));
    map_free(textures);
}

static void forget_in_child(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    foreign_images_forked();
}

const struct tracer_part foreign_part = {.group_free = free_group, .forked = forget_in_child};
