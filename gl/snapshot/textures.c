#include <stdlib.h>

#include "gl/inspect/buffers.h"
#include "gl/readback.h"
#include "inspect/image_paths.h"
#include "snapshot/parts.h"

#define CUBE_FACES 6

static int dimensions_of(const struct gl_image *image)
{
    return image->target == GL_TEXTURE_1D ? 1 : 2 + gl_image_has_layers(image);
}

static bool is_multisampled(GLenum target)
{
    return target == GL_TEXTURE_2D_MULTISAMPLE || target == GL_TEXTURE_2D_MULTISAMPLE_ARRAY;
}

static GLenum face_of(GLenum target, unsigned face)
{
    return target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
}

static GLint texture_integer(struct gl_ledger *ledger, const struct gl_object *object, GLenum pname)
{
    GLint value = 0;
    struct gl_borrowed_texture borrowed =
        gl_texture_borrow(ledger->inspector, object->target, (GLuint)object->name);
    if (object->target == GL_TEXTURE_BUFFER)
        GL_REAL(glGetTexLevelParameteriv)(object->target, 0, pname, &value);
    else
        GL_REAL(glGetTexParameteriv)(object->target, pname, &value);
    gl_texture_give_back(borrowed);
    return value;
}

static bool is_immutable(struct gl_ledger *ledger, const struct gl_object *object)
{
    return gl_texture_level_limit(ledger->inspector, object->target) &&
           gl_inspector_has(ledger->inspector, 42, 30, "GL_ARB_texture_storage") &&
           texture_integer(ledger, object, GL_TEXTURE_IMMUTABLE_FORMAT);
}

static bool describe(struct gl_ledger *ledger, const struct gl_object *object, unsigned face,
                     GLint level, struct gl_image *image)
{
    return gl_image_of_texture(ledger->inspector, face_of(object->target, face),
                               (GLuint)object->name, level, image);
}

/* Adds the image's sizes to the scalars, as many as the call takes. Returns their end. */
static double *put_sizes(double *scalars, const struct gl_image *image)
{
    const GLint sizes[] = {image->width, image->height, image->depth};
    for (int i = 0; i < 3 && i < dimensions_of(image); i++)
        *scalars++ = sizes[i];
    return scalars;
}

static void write_multisample_storage(struct gl_ledger *ledger, const struct gl_image *image,
                                      bool immutable)
{
    static const enum gl_id ids[2][2] = {
        {GL_ID_glTexImage2DMultisample, GL_ID_glTexImage3DMultisample},
        {GL_ID_glTexStorage2DMultisample, GL_ID_glTexStorage3DMultisample}};
    double scalars[8] = {image->target, image->samples, image->internal_format};
    *put_sizes(scalars + 3, image) = image->fixed_sample_locations;
    emit_call(ledger, ids[immutable][gl_image_has_layers(image)], scalars, NULL, 0);
}

static void write_storage(struct gl_ledger *ledger, const struct gl_image *image, GLint levels)
{
    static const enum gl_id ids[] = {GL_ID_glTexStorage1D, GL_ID_glTexStorage2D,
                                     GL_ID_glTexStorage3D};
    double scalars[8] = {gl_texture_target_of(image->target), levels, image->internal_format};
    put_sizes(scalars + 3, image);
    if (is_multisampled(image->target))
        write_multisample_storage(ledger, image, true);
    else
        emit_call(ledger, ids[dimensions_of(image) - 1], scalars, NULL, 0);
}

/* Returns how many levels it has, or 0 if it is not immutable. */
static GLint describe_storage(struct gl_ledger *ledger, const struct gl_object *object,
                              struct gl_image *image)
{
    struct gl_image further;
    GLint levels = is_immutable(ledger, object) && describe(ledger, object, 0, 0, image);
    while (levels && describe(ledger, object, 0, levels, &further))
        levels++;
    return levels;
}

bool snapshot_texture_storage(struct gl_ledger *ledger, const struct gl_object *object)
{
    struct gl_image image;
    GLint levels = describe_storage(ledger, object, &image);
    if (levels)
        write_storage(ledger, &image, levels);
    return levels;
}

static void write_upload(struct gl_ledger *ledger, const struct gl_image *image,
                         struct gl_transfer transfer, const void *data, size_t size, bool allocates)
{
    static const enum gl_id ids[2][2][3] = {
        {{GL_ID_glTexSubImage1D, GL_ID_glTexSubImage2D, GL_ID_glTexSubImage3D},
         {GL_ID_glTexImage1D, GL_ID_glTexImage2D, GL_ID_glTexImage3D}},
        {{GL_ID_glCompressedTexSubImage1D, GL_ID_glCompressedTexSubImage2D,
          GL_ID_glCompressedTexSubImage3D},
         {GL_ID_glCompressedTexImage1D, GL_ID_glCompressedTexImage2D,
          GL_ID_glCompressedTexImage3D}}};
    double scalars[12] = {image->target, image->level};
    double *at = scalars + 2;
    /* GLES takes these only unsized, whatever it tells of them. */
    bool is_unsized =
        ledger->is_es && (transfer.format == GL_ALPHA || transfer.format == GL_LUMINANCE ||
                          transfer.format == GL_LUMINANCE_ALPHA);
    if (allocates)
        *at++ = is_unsized ? transfer.format : image->internal_format;
    for (int i = 0; !allocates && i < dimensions_of(image); i++)
        *at++ = -image->border;
    at = put_sizes(at, image);
    if (allocates)
        *at++ = image->border;
    if (!image->compressed || !allocates)
        *at++ = image->compressed ? image->internal_format : transfer.format;
    *at = image->compressed ? (double)size : transfer.type;
    bool is_padded = !image->compressed && size / (size_t)(image->height * image->depth) % 4;
    if (is_padded)
        EMIT(ledger, glPixelStorei, GL_UNPACK_ALIGNMENT, 1);
    emit_call(ledger, ids[image->compressed][allocates][dimensions_of(image) - 1], scalars, data,
              size);
    if (is_padded)
        EMIT(ledger, glPixelStorei, GL_UNPACK_ALIGNMENT, 4);
}

enum pass {
    PASS_HASH,
    PASS_FILL,
    PASS_ALLOCATE
};

/* Returns the hash of its contents. */
static uint64_t write_image(struct gl_ledger *ledger, const struct gl_image *image, enum pass pass)
{
    if (image->compressed && ledger->is_es)
        return 0;
    struct gl_transfer transfer = {GL_NONE, GL_NONE};
    size_t size = (size_t)image->compressed_size;
    if (!image->compressed)
        transfer = gl_image_exact_transfer(ledger->inspector, image);
    void *data = image->compressed ? gl_image_read_blocks(ledger->inspector, image)
                                   : gl_image_read(ledger->inspector, image, transfer, 0, &size);
    if (!data)
        emit_loss(ledger, GL_LOSS_IMAGE);
    if (pass == PASS_ALLOCATE || (pass == PASS_FILL && data))
        write_upload(ledger, image, transfer, data, size, pass == PASS_ALLOCATE);
    uint64_t hash = data ? gl_readback_hash(data, gl_readback_bytes((int64_t)size)) : 0;
    free(data);
    return hash;
}

static uint64_t write_images(struct gl_ledger *ledger, const struct gl_object *object,
                             enum pass pass)
{
    uint64_t hash = 0;
    struct gl_image image;
    GLint levels = gl_texture_level_limit(ledger->inspector, object->target);
    unsigned faces = object->target == GL_TEXTURE_CUBE_MAP ? CUBE_FACES : 1;
    for (GLint level = 0; level < levels; level++)
        for (unsigned face = 0; face < faces; face++)
            if (describe(ledger, object, face, level, &image))
                hash = hash * 31 + write_image(ledger, &image, pass);
    return hash;
}

static void write_buffer_store(struct gl_ledger *ledger, const struct gl_object *object)
{
    GLuint buffer = (GLuint)texture_integer(ledger, object, GL_TEXTURE_BUFFER_DATA_STORE_BINDING);
    GLint format = texture_integer(ledger, object, GL_TEXTURE_INTERNAL_FORMAT);
    GLint offset = 0, size = 0;
    struct gl_buffer whole = {0};
    buffer = snapshot_attached(ledger, GL_KIND_TEXTURE, (GLuint)object->name,
                               GL_TEXTURE_BUFFER_DATA_STORE_BINDING, 0, buffer);
    if (buffer && gl_inspector_has(ledger->inspector, 43, 32, "GL_ARB_texture_buffer_range")) {
        gl_buffer_describe(ledger->inspector, buffer, &whole);
        offset = texture_integer(ledger, object, GL_TEXTURE_BUFFER_OFFSET);
        size = texture_integer(ledger, object, GL_TEXTURE_BUFFER_SIZE);
    }
    if (size > 0 && size != whole.size)
        EMIT(ledger, glTexBufferRange, GL_TEXTURE_BUFFER, format, buffer, offset, size);
    else if (buffer)
        EMIT(ledger, glTexBuffer, GL_TEXTURE_BUFFER, format, buffer);
}

void gl_ledger_on_view(struct gl_ledger *ledger, GLuint view, GLenum target, GLuint original)
{
    pthread_mutex_lock(&ledger->shared->lock);
    struct gl_object *object = gl_object_find(ledger, GL_KIND_TEXTURE, view);
    const struct gl_object *source = gl_object_find(ledger, GL_KIND_TEXTURE, original);
    if (object && source && !object->target && gl_ledger_inspector(ledger) &&
        GL_REAL(glIsTexture)(view) && (object->original = malloc(sizeof *object->original))) {
        object->target = target;
        *object->original =
            source->original ? *source->original : (struct gl_original){.serial = source->serial};
        if (!source->original)
            object->original->levels = describe_storage(ledger, source, &object->original->image);
    }
    pthread_mutex_unlock(&ledger->shared->lock);
}

/* The name of a view's original, or if that was deleted of what stands in for it; or 0. */
static GLuint original_of(struct gl_ledger *ledger, const struct gl_object *view)
{
    if (!view->original || !view->original->levels)
        return 0;
    GLuint name = view->original->image.name;
    const struct gl_object *original = gl_object_find(ledger, GL_KIND_TEXTURE, name);
    return original && original->serial == view->original->serial
               ? name
               : gl_stand_in(view->original->serial);
}

static void write_stand_in(struct gl_ledger *ledger, const struct gl_object *view, GLuint name)
{
    GLenum target = gl_texture_target_of(view->original->image.target);
    if (map_find(&ledger->shared->stand_ins, name) || !map_add(&ledger->shared->stand_ins, name))
        return;
    emit_stand_in(ledger, GL_KIND_TEXTURE, name, false);
    EMIT(ledger, glBindTexture, target, name);
    write_storage(ledger, &view->original->image, view->original->levels);
    EMIT(ledger, glBindTexture, target, 0);
    emit_section(ledger, view, false);
}

static bool write_view(struct gl_ledger *ledger, const struct gl_object *view)
{
    GLuint original = original_of(ledger, view);
    struct gl_image image;
    if (!original || !describe(ledger, view, 0, 0, &image))
        return false;
    if (gl_name_is_ours(original))
        write_stand_in(ledger, view, original);
    EMIT(ledger, glTextureView, view->name, view->target, original, image.internal_format,
         texture_integer(ledger, view, GL_TEXTURE_VIEW_MIN_LEVEL),
         texture_integer(ledger, view, GL_TEXTURE_VIEW_NUM_LEVELS),
         texture_integer(ledger, view, GL_TEXTURE_VIEW_MIN_LAYER),
         texture_integer(ledger, view, GL_TEXTURE_VIEW_NUM_LAYERS));
    return true;
}

void snapshot_texture_parameters(struct gl_ledger *ledger, const struct gl_object *object,
                                 enum emit_choice choice)
{
    struct gl_borrowed_texture borrowed =
        gl_texture_borrow(ledger->inspector, object->target, (GLuint)object->name);
    if (!is_multisampled(object->target))
        emit_settings(ledger, GL_SCOPE_TEXTURE_SAMPLING, object->target, choice);
    emit_settings(ledger, GL_SCOPE_TEXTURE, object->target, choice);
    gl_texture_give_back(borrowed);
}

static void write_contents(struct gl_ledger *ledger, struct gl_object *object)
{
    struct gl_image image;
    if (original_of(ledger, object))
        EMIT(ledger, setup, GL_TEXTURE, original_of(ledger, object), true);
    else
        emit_section(ledger, object, true);
    if (is_multisampled(object->target)) {
        if (describe(ledger, object, 0, 0, &image))
            snapshot_fill(ledger, &image);
        return;
    }
    EMIT(ledger, glBindTexture, object->target, object->name);
    object->hash = write_images(ledger, object, PASS_FILL);
    EMIT(ledger, glBindTexture, object->target, 0);
}

/* A display list may hold the texture, so it is made anew only if it must be. */
static bool renew_if_immutable(struct gl_ledger *ledger, struct gl_object *object)
{
    bool immutable = is_immutable(ledger, object);
    struct gl_image image;
    if (ledger->is_es && object->defined && describe(ledger, object, 0, 0, &image))
        object->uploads_kept |= image.compressed;
    if (immutable && object->defined && !object->uploads_kept) {
        emit_delete(ledger, GL_KIND_TEXTURE, object->recorded);
        emit_generate(ledger, GL_KIND_TEXTURE, object->recorded);
        object->defined = false;
    }
    return immutable;
}

void snapshot_texture(struct gl_ledger *ledger, struct gl_object *object)
{
    GLenum target = object->target;
    struct gl_image image;
    if (!gl_settings_has_binding(ledger->inspector, GL_ID_glBindTexture, target) ||
        !(object->name ? GL_REAL(glIsTexture)((GLuint)object->name)
                       : describe(ledger, object, 0, 0, &image)))
        return;
    bool immutable = renew_if_immutable(ledger, object);
    bool is_view = write_view(ledger, object);
    EMIT(ledger, glBindTexture, target, object->name);
    if (target == GL_TEXTURE_BUFFER)
        write_buffer_store(ledger, object);
    else if (immutable && !is_view && !object->uploads_kept)
        snapshot_texture_storage(ledger, object);
    else if (!immutable && !is_multisampled(target))
        object->hash = write_images(ledger, object, PASS_ALLOCATE);
    else if (!immutable && describe(ledger, object, 0, 0, &image))
        write_multisample_storage(ledger, &image, false);
    /* A view starts with parameters of its own, on some drivers. */
    if (target != GL_TEXTURE_BUFFER)
        snapshot_texture_parameters(ledger, object,
                                    object->defined || is_view ? EMIT_ALL : EMIT_CHANGED);
    emit_label(ledger, object);
    EMIT(ledger, glBindTexture, target, 0);
    if (is_view ? gl_name_is_ours(original_of(ledger, object))
                : immutable || is_multisampled(target))
        write_contents(ledger, object);
}

void snapshot_refresh_texture(struct gl_ledger *ledger, struct gl_object *object)
{
    if (!gl_settings_has_binding(ledger->inspector, GL_ID_glBindTexture, object->target) ||
        !GL_REAL(glIsTexture)((GLuint)object->name) || original_of(ledger, object) ||
        is_multisampled(object->target) || write_images(ledger, object, PASS_HASH) == object->hash)
        return;
    emit_section(ledger, object, false);
    object->defined = true;
    if (is_immutable(ledger, object))
        write_contents(ledger, object);
    else
        snapshot_texture(ledger, object);
}

void snapshot_sampler(struct gl_ledger *ledger, struct gl_object *object)
{
    emit_settings(ledger, GL_SCOPE_SAMPLER, (GLuint)object->name, EMIT_CHANGED);
    emit_label(ledger, object);
}
