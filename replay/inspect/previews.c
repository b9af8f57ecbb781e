#include "inspect/previews.h"

#include <resolv.h>
#include <stdlib.h>

#include "collections/hash.h"
#include "inspect/values.h"
#include "state/thread.h"

#define TARGET_SIDE 640
#define TEXTURE_SIDE 96
#define TARGET_ROOM 8000000
#define TEXTURE_ROOM 3000000
#define MOST_TARGETS 256
#define MOST_TEXTURES (1U << 20)
/* A few draws change most of the pixels, so one may take this part of the room that is left. */
#define LARGEST_SHARE 24

struct target {
    struct picture shown;
    uint32_t *hashes; /* of each texel, to tell what a draw changed at its real size */
    size_t texel_count;
};

struct box {
    size_t left, bottom, right, top;
};

void previews_forget_textures(struct previews *previews)
{
    map_free(&previews->textures);
}

void previews_free(struct previews *previews)
{
    for (uint32_t i = 0; i < previews->targets.count; i++) {
        struct target *target = map_item(&previews->targets, i);
        free(target->shown.pixels);
        free(target->hashes);
    }
    map_free(&previews->targets);
    map_free(&previews->textures);
    map_free(&previews->thumbnails);
}

/* NULL if it would be longer than the room. */
static json_object *encode(const struct picture *picture, size_t room)
{
    size_t size = 0;
    uint8_t *png = picture_encode_png(picture, &size);
    size_t length = (size + 2) / 3 * 4;
    char *text = png && length <= room ? malloc(length + 1) : NULL;
    json_object *value =
        text && b64_ntop(png, size, text, length + 1) >= 0 ? json_object_new_string(text) : NULL;
    free(text);
    free(png);
    return value;
}

static bool fit_picture(const struct texels *texels, size_t most, struct picture *small)
{
    struct picture whole;
    size_t longest = texels->width > texels->height ? texels->width : texels->height;
    bool made = texels_picture(texels, 0, texels_range(texels), &whole) &&
                picture_shrink(small, &whole, (longest + most - 1) / most);
    free(whole.pixels);
    return made;
}

static uint64_t key_of(const struct reading *reading, const struct gl_image *image, GLint layer)
{
    const struct replay *replay = reading->replay;
    const void *owner = image->target == GL_FRAMEBUFFER_DEFAULT ? (void *)replay->thread->draw
                                                                : (void *)replay->context->group;
    const uint64_t parts[] = {
        (uintptr_t)owner,        image->target,         image->name,
        (uint64_t)image->level,  (uint64_t)layer,       (uint64_t)image->width,
        (uint64_t)image->height, image->internal_format};
    return hash_bytes(parts, sizeof parts, 0);
}

/* Returns the thumbnail's number, or -1. */
static int64_t add_thumbnail(struct previews *previews, json_object *entry,
                             const struct gl_image *image)
{
    struct replay_view view = replay_view_of(image);
    struct texels texels;
    struct picture small = {0};
    if (!replay_view_read(previews->reading.inspector, &view, &texels))
        return -1;
    bool made = fit_picture(&texels, TEXTURE_SIDE, &small);
    free(texels.values);
    if (!made)
        return -1;
    uint64_t hash = hash_bytes(small.pixels, picture_bytes(&small), small.width);
    void *known = map_find(&previews->thumbnails, hash);
    json_object *text = NULL;
    /* As the room runs out, they get smaller. */
    for (size_t side = 1; !known && !text && side <= 8; side *= 2) {
        struct picture smaller;
        if (picture_shrink(&smaller, &small, side))
            text = encode(&smaller, previews->texture_room / 64);
        free(smaller.pixels);
    }
    free(small.pixels);
    if (put(entry, "png", text)) {
        previews->texture_room -= (size_t)json_object_get_string_len(text);
        known = map_add(&previews->thumbnails, hash);
    }
    return known ? (int64_t)map_index(&previews->thumbnails, known) : -1;
}

static void show_texture(struct reading *reading, json_object *entry, const char *stem,
                         const struct gl_image *base)
{
    struct previews *previews = (struct previews *)reading;
    (void)stem;
    uint64_t key = key_of(reading, base, 0);
    int64_t *number = map_find(&previews->textures, key);
    if (!number && (number = map_add(&previews->textures, key)))
        *number = add_thumbnail(previews, entry, base);
    if (number && *number >= 0)
        put_integer(entry, "thumbnail", *number);
}

static uint64_t count_changes(struct target *target, const struct texels *texels)
{
    size_t size = texels_bytes(texels) / texels_count(texels);
    uint64_t changed = 0;
    for (size_t i = 0; i < target->texel_count; i++) {
        const char *texel = (const char *)texels->values + i * size;
        uint32_t hash;
        if (size == sizeof hash)
            memcpy(&hash, texel, sizeof hash);
        else
            hash = (uint32_t)hash_bytes(texel, size, 0);
        changed += target->hashes[i] != hash;
        target->hashes[i] = hash;
    }
    return changed;
}

/* Makes the pixels that are as shown transparent, and the others opaque and shown. */
static struct box keep_changes(struct picture *picture, struct picture *shown)
{
    struct box box = {picture->width, picture->height, 0, 0};
    uint32_t *pixel = (uint32_t *)picture->pixels, *old = (uint32_t *)shown->pixels;
    for (size_t y = 0; y < picture->height; y++)
        for (size_t x = 0; x < picture->width; x++, pixel++, old++) {
            ((uint8_t *)pixel)[3] = UINT8_MAX;
            if (*pixel == *old) {
                *pixel = 0;
                continue;
            }
            *old = *pixel;
            box = (struct box){x < box.left ? x : box.left, y < box.bottom ? y : box.bottom,
                               x < box.right ? box.right : x + 1, y + 1};
        }
    return box;
}

static void crop(struct picture *picture, struct box box)
{
    size_t row = (box.right - box.left) * PICTURE_PIXEL_BYTES;
    for (size_t y = box.bottom; y < box.top; y++)
        memmove(picture->pixels + (y - box.bottom) * row,
                picture->pixels + (y * picture->width + box.left) * PICTURE_PIXEL_BYTES, row);
    picture->width = box.right - box.left;
    picture->height = box.top - box.bottom;
}

/* Shrinking has mixed the changed pixels with black ones of alpha 0. */
static void undo_darkening(struct picture *picture)
{
    for (size_t at = 0; at < picture_bytes(picture); at += PICTURE_PIXEL_BYTES) {
        uint8_t *pixel = picture->pixels + at;
        for (size_t channel = 0; pixel[3] && channel < 3; channel++)
            pixel[channel] = (uint8_t)(pixel[channel] * UINT8_MAX / pixel[3]);
    }
}

static void add_patch(struct previews *previews, json_object *preview, struct picture *changes,
                      struct box box)
{
    size_t share = previews->draws_left < LARGEST_SHARE ? previews->draws_left : LARGEST_SHARE;
    size_t reserved = (size_t)previews->draws_left * 200;
    size_t room = previews->target_room > reserved ? previews->target_room - reserved : 0;
    room = room / (share + 1) + 200;
    room = room < previews->target_room ? room : previews->target_room;
    json_object *place = put(preview, "box", json_object_new_array());
    put_integer(place, NULL, (int64_t)box.left);
    put_integer(place, NULL, (int64_t)(changes->height - box.top));
    crop(changes, box);
    put_integer(place, NULL, (int64_t)changes->width);
    put_integer(place, NULL, (int64_t)changes->height);
    json_object *text = NULL;
    for (size_t side = 1; !text && side <= TARGET_SIDE; side *= 2) {
        struct picture small;
        if (!picture_shrink(&small, changes, side))
            return;
        undo_darkening(&small);
        text = encode(&small, room);
        put_integer(preview, "coarseness", (int64_t)side);
        free(small.pixels);
    }
    if (put(preview, "png", text))
        previews->target_room -= (size_t)json_object_get_string_len(text);
}

static void add_preview(struct previews *previews, json_object *entry,
                        const struct replay_view *view)
{
    struct texels texels;
    struct picture picture = {0};
    struct target *target =
        map_obtain(&previews->targets, key_of(&previews->reading, &view->image, view->layer));
    if (!target || !replay_view_read(previews->reading.inspector, view, &texels))
        return;
    bool is_new = !target->hashes;
    if (is_new) {
        target->texel_count = texels_count(&texels);
        target->hashes = calloc(target->texel_count, sizeof *target->hashes);
    }
    json_object *preview = put(entry, "preview", json_object_new_object());
    uint64_t changed = target->hashes && target->texel_count == texels_count(&texels)
                           ? count_changes(target, &texels)
                           : 0;
    put_integer(preview, "target", map_index(&previews->targets, target));
    put(preview, "pixels", is_new ? NULL : json_object_new_uint64(changed));
    if ((changed || is_new) && fit_picture(&texels, TARGET_SIDE, &picture)) {
        if (!target->shown.pixels)
            target->shown =
                (struct picture){calloc(1, picture_bytes(&picture)), picture.width, picture.height};
        struct box box =
            target->shown.pixels ? keep_changes(&picture, &target->shown) : (struct box){0};
        if (is_new) {
            put_integer(preview, "width", (int64_t)picture.width);
            put_integer(preview, "height", (int64_t)picture.height);
        }
        if (box.right)
            add_patch(previews, preview, &picture, box);
    }
    free(picture.pixels);
    free(texels.values);
}

static void show_target(struct reading *reading, json_object *entry,
                        const struct replay_target *target)
{
    struct previews *previews = (struct previews *)reading;
    struct gl_image image = target->view.image;
    if (gl_texture_target_of(image.target) == GL_TEXTURE_CUBE_MAP)
        image.target = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    map_remove(&previews->textures, key_of(reading, &image, 0));
    if (target->is_drawn_to && !previews->has_target)
        add_preview(previews, entry, &target->view);
    previews->has_target |= target->is_drawn_to;
}

void previews_meet_target(struct previews *previews, json_object *state)
{
    struct reading *reading = &previews->reading;
    struct replay_target targets[REPLAY_MOST_TARGETS];
    size_t count = replay_targets_list(reading->replay, reading->inspector, targets), first = 0;
    while (first < count && !targets[first].is_drawn_to)
        first++;
    const struct replay_view *view = &targets[first].view;
    if (first < count && !map_find(&previews->targets, key_of(reading, &view->image, view->layer)))
        add_preview(previews, put(state, "before", json_object_new_object()), view);
}

void previews_end_draw(struct previews *previews)
{
    previews->has_target = false;
    previews->draws_left -= previews->draws_left != 0;
}

void previews_start(struct previews *previews, uint64_t draws)
{
    previews->reading.show_texture = show_texture;
    previews->reading.show_target = show_target;
    previews->draws_left = draws;
    previews->target_room = TARGET_ROOM;
    previews->texture_room = TEXTURE_ROOM;
    previews->targets = MAP_OF(struct target, MOST_TARGETS);
    previews->textures = MAP_OF(int64_t, MOST_TEXTURES);
    previews->thumbnails = MAP_OF(char, MOST_TEXTURES);
}
