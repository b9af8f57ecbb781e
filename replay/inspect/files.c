#include "inspect/files.h"

#include <inttypes.h>
#include <stdlib.h>

#include "collections/hash.h"
#include "inspect/values.h"

#define CUBE_FACES 6

/* The images of one texture or attachment. */
struct album {
    struct image_files *files;
    json_object *entry;
    const char *stem;
    bool is_target;
    uint64_t hash;
    bool is_whole;
};

/* Leaves the picture as its alpha in grey. False if it is all opaque. */
static bool take_alpha(struct picture *picture)
{
    bool is_opaque = true;
    for (size_t at = 0; at < picture_bytes(picture); at += PICTURE_PIXEL_BYTES) {
        is_opaque &= picture->pixels[at + 3] == UINT8_MAX;
        memset(picture->pixels + at, picture->pixels[at + 3], 3);
    }
    return !is_opaque;
}

static void write_file(const struct album *album, json_object *entry, const char *key,
                       const char *suffix, const struct picture *picture)
{
    const struct image_files *files = album->files;
    struct picture_path path;
    struct trace_error error;
    snprintf(path.text, sizeof path.text, "%s/%" PRIu64 "-%s%s.png", files->folder, files->call,
             album->stem, suffix);
    /* What a program draws is often of alpha 0, which a viewer would hide. */
    if ((album->is_target ? picture_write_png : picture_write_png_with_alpha)(picture, path.text,
                                                                              &error))
        put_text(entry, key, path.text);
    else
        replay_problem(files->reading.replay, PROBLEM_FATAL, "%s", error.message);
}

static void write_layer(const struct album *album, json_object *entry, const char *suffix,
                        const struct texels *texels, size_t layer, struct texel_range range)
{
    struct picture picture;
    if (!texels_picture(texels, layer, range, &picture)) {
        replay_out_of_memory(album->files->reading.replay);
        return;
    }
    write_file(album, entry, "image", suffix, &picture);
    json_object *ends = put(entry, "range", json_object_new_array());
    put(ends, NULL, value_of_real((float)range.low));
    put(ends, NULL, value_of_real((float)range.high));
    char alpha_suffix[128];
    snprintf(alpha_suffix, sizeof alpha_suffix, "%s-alpha", suffix);
    if (album->is_target && take_alpha(&picture))
        write_file(album, entry, "alpha_image", alpha_suffix, &picture);
    free(picture.pixels);
}

static void list_layers(const struct album *album, const struct replay_view *view,
                        const struct texels *texels, struct texel_range range)
{
    const struct reading *reading = &album->files->reading;
    const struct gl_image *image = &view->image;
    bool is_face = gl_texture_target_of(image->target) != image->target;
    bool has_faces = image->target == GL_TEXTURE_CUBE_MAP_ARRAY;
    for (size_t i = 0; i < texels->layers; i++) {
        size_t layer = view->layer == VIEW_ALL_LAYERS ? i : (size_t)view->layer;
        GLenum face = has_faces ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)(layer % CUBE_FACES)
                      : is_face ? image->target
                                : GL_NONE;
        layer /= has_faces ? CUBE_FACES : 1;
        json_object *entry =
            put(json_object_object_get(album->entry, "images"), NULL, json_object_new_object());
        put_integer(entry, "level", image->level);
        put_integer(entry, "layer", (int64_t)layer);
        put(entry, "face", face ? value_of_enum(reading, face) : NULL);
        put(entry, "aspect", value_of_enum(reading, view->aspect));
        put_integer(entry, "width", image->width);
        put_integer(entry, "height", image->height);
        char suffix[96];
        snprintf(suffix, sizeof suffix, "-level%d-layer%zu%s%s%s", image->level, layer,
                 face ? "-" : "",
                 face ? enum_name(reading, face) + strlen("GL_TEXTURE_CUBE_MAP_") : "",
                 view->aspect == GL_STENCIL ? "-stencil" : "");
        write_layer(album, entry, suffix, texels, i, range);
    }
}

static void add_view(struct album *album, const struct replay_view *view, bool is_first)
{
    const struct image_files *files = album->files;
    struct texels texels;
    if (!replay_view_read(files->reading.inspector, view, &texels)) {
        album->is_whole = false;
        return;
    }
    album->hash = hash_bytes(texels.values, texels_bytes(&texels), album->hash);
    if (files->folder && (is_first || files->writes_all)) {
        struct texel_range range = texels_range(&texels);
        if (is_first)
            write_layer(album, album->entry, "", &texels, 0, range);
        if (files->writes_all)
            list_layers(album, view, &texels, range);
    }
    free(texels.values);
}

static void add_faces(struct album *album, const struct gl_image *first, GLint level)
{
    GLenum target = gl_texture_target_of(first->target);
    bool is_cube = target == GL_TEXTURE_CUBE_MAP;
    for (GLenum face = 0; face < (is_cube ? CUBE_FACES : 1); face++) {
        struct gl_image image;
        if (!gl_image_of_texture(album->files->reading.inspector,
                                 is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target,
                                 first->name, level, &image))
            continue;
        struct replay_view view = replay_view_of(&image);
        add_view(album, &view, !face && level == first->level);
        if (view.aspect == GL_DEPTH && image.bits[GL_CHANNEL_STENCIL] && !album->is_target)
            add_view(album, &(struct replay_view){image, GL_STENCIL, VIEW_ALL_LAYERS}, false);
    }
}

static struct album open_album(struct reading *reading, json_object *entry, const char *stem)
{
    struct image_files *files = (struct image_files *)reading;
    if (files->folder && files->writes_all)
        put(entry, "images", json_object_new_array());
    return (struct album){.files = files, .entry = entry, .stem = stem, .is_whole = true};
}

static void close_album(const struct album *album)
{
    if (album->is_whole)
        put_checksum(album->entry, album->hash);
    else
        put_text(album->entry, "problem", "this context has no way to read its pixels");
}

static void show_texture(struct reading *reading, json_object *entry, const char *stem,
                         const struct gl_image *base)
{
    struct album album = open_album(reading, entry, stem);
    if (!album.files->reads_first)
        return;
    struct replay_view view = replay_view_of(base);
    if (!album.files->reads_all)
        add_view(&album, &view, true);
    for (GLint level = 0;
         album.files->reads_all && level < gl_texture_level_limit(reading->inspector, base->target);
         level++)
        add_faces(&album, base, level);
    close_album(&album);
}

static void show_target(struct reading *reading, json_object *entry,
                        const struct replay_target *target)
{
    struct album album = open_album(reading, entry, enum_name(reading, target->point));
    const struct gl_image *image = &target->view.image;
    if (!album.files->reads_first)
        return;
    album.is_target = true;
    if (album.files->reads_all && target->is_layered && target->view.aspect != GL_STENCIL)
        add_faces(&album, image, image->level);
    else
        add_view(&album, &target->view, true);
    close_album(&album);
}

void image_files_attach(struct image_files *files)
{
    files->reading.show_texture = show_texture;
    files->reading.show_target = show_target;
}
