/* Makes textures smaller, and what shaders read of them and of buffers plain. */
#include <stdlib.h>

#include "cli/progress.h"
#include "reduce/payloads.h"

#define FEW_BYTES 128
#define MOST_SPLITS 32

struct shrinking {
    const struct payloads *payloads;
    uint64_t *halvings; /* for each payload: how often its texture is halved */
};

struct patch {
    struct interval columns, rows;
};

struct flattening {
    const struct payload *payload;
    struct patch patches[MOST_SPLITS + 1]; /* that stay as they are */
    size_t count;
};

static uint64_t halved(uint64_t side, uint64_t times)
{
    return side >> times ? side >> times : 1;
}

static uint64_t levels_of(uint64_t side)
{
    return side > 1 ? 1 + levels_of(side / 2) : 1;
}

/* Each new texel is an old one, so a shader meets no new value. */
static void resample(struct rewrite *rewrite, const struct payload *payload, const char *old,
                     uint64_t old_height, uint64_t times)
{
    uint64_t width = halved(payload->columns, times), height = halved(old_height, times);
    uint64_t rows = payload->rows / old_height * height, unit = payload->unit;
    uint64_t pitch = aligned_up(width * unit, payload->alignment);
    char *data = rewrite_data(rewrite, payload->place, pitch * (rows - 1) + width * unit);
    for (uint64_t y = 0; data && y < rows; y++)
        for (uint64_t x = 0; x < width; x++)
            memcpy(data + y * pitch + x * unit,
                   old + (2 * y + 1) * old_height / (2 * height) * payload->pitch +
                       (2 * x + 1) * payload->columns / (2 * width) * unit,
                   unit);
}

static void shrink(struct rewrite *rewrite, void *user)
{
    const struct shrinking *shrinking = user;
    const struct payload *payload = payloads_at(shrinking->payloads, rewrite->index);
    uint64_t times = payload ? shrinking->halvings[payload - shrinking->payloads->items] : 0;
    struct trace_value *values = times ? rewrite_values(rewrite) : NULL;
    if (!values)
        return;
    const struct trace_signature *signature = rewrite->call->signature;
    const struct function_effects *function = effects_of(signature);
    uint64_t width = (uint64_t)state_given(function, values, ARGUMENT_WIDTH, 1);
    uint64_t height = (uint64_t)state_given(function, values, ARGUMENT_HEIGHT, 1);
    uint64_t side = (width > height ? width : height) >> times;
    rewrite->is_dropped = !side && state_argument(signature, values, "level", 0);
    if (payload->is_image)
        resample(rewrite, payload, values[payload->place].data, height, times);
    for (int i = 0; i < function->param_count; i++) {
        if (i == effects_place(function, ARGUMENT_WIDTH) ||
            i == effects_place(function, ARGUMENT_HEIGHT))
            values[i].u = halved(values[i].u, times);
        else if (i == effects_place(function, ARGUMENT_LEVELS) && values[i].u > levels_of(side))
            values[i].u = levels_of(side);
    }
}

static void set_halvings(struct shrinking *shrinking, uint64_t texture, uint64_t times)
{
    for (size_t i = 0; i < shrinking->payloads->count; i++)
        if (shrinking->payloads->items[i].kind && shrinking->payloads->items[i].owner == texture)
            shrinking->halvings[i] = times;
}

/* One texel is tried first, since that mostly does. */
static enum judgement shrink_texture(struct reduction *reduction, struct shrinking *shrinking,
                                     uint64_t texture, uint64_t side)
{
    struct edit edit = {.visit = shrink, .user = shrinking, .thins = true};
    uint64_t least = 0, most = levels_of(side) - 1;
    for (uint64_t times = most; least < most; times = (least + most + 1) / 2) {
        set_halvings(shrinking, texture, times);
        enum judgement judgement = reduction_try(reduction, &edit);
        if (!judged_to_go_on(judgement))
            return judgement;
        if (judgement == JUDGED_KEPT)
            least = times;
        else
            most = times - 1;
    }
    set_halvings(shrinking, texture, least);
    return JUDGED_LOST;
}

enum judgement images_shrink(struct reduction *reduction)
{
    struct payloads payloads;
    enum judgement judgement = payloads_find(&payloads, reduction, false);
    struct shrinking shrinking = {&payloads, calloc(payloads.count + 1, sizeof(uint64_t))};
    if (!shrinking.halvings)
        judgement = reduction_out_of_memory(reduction);
    /* A fetch past a texture's edge is undefined. */
    for (size_t i = 0; judgement == JUDGED_LOST && !payloads.fetches_texels && i < payloads.count;
         i++) {
        const struct payload *payload = &payloads.items[i];
        struct usage *usage = payload->is_image ? map_find(&payloads.usages, payload->owner) : NULL;
        if (!usage || usage->is_opaque)
            continue;
        cli_progress_show("trying smaller textures", i, payloads.count);
        judgement = shrink_texture(reduction, &shrinking, payload->owner, usage->side);
        usage->is_opaque = true;
    }
    free(shrinking.halvings);
    payloads_free(&payloads);
    return reduction_settle(reduction, judgement);
}

static uint64_t length_of(struct interval interval)
{
    return interval.end - interval.first;
}

static uint64_t area_of(const struct patch *patch)
{
    return length_of(patch->columns) * length_of(patch->rows);
}

/* An image is filled with its middle texel, or block; a buffer with zeros. */
static void flatten(struct rewrite *rewrite, void *user)
{
    const struct flattening *flattening = user;
    const struct payload *payload = flattening->payload;
    struct trace_value *values = rewrite->index == payload->record ? rewrite_values(rewrite) : NULL;
    const char *old = values ? values[payload->place].data : NULL;
    char *data = old ? rewrite_data(rewrite, payload->place, payload->size) : NULL;
    uint64_t unit = payload->unit;
    for (uint64_t y = 0; data && y < payload->rows; y++) {
        const char *middle = old + payload->rows / 2 * payload->pitch + payload->columns / 2 * unit;
        uint64_t row = y * payload->pitch;
        for (uint64_t x = 0; payload->kind == OBJECT_TEXTURE && x < payload->columns; x++)
            memcpy(data + row + x * unit, middle, unit);
        for (size_t i = 0; i < flattening->count; i++) {
            const struct patch *patch = &flattening->patches[i];
            uint64_t first = row + patch->columns.first * unit;
            if (y >= patch->rows.first && y < patch->rows.end)
                memcpy(data + first, old + first, length_of(patch->columns) * unit);
        }
    }
    uint64_t end = (payload->rows - 1) * payload->pitch + payload->columns * unit;
    if (data)
        memcpy(data + end, old + end, payload->size - end);
}

/* Keeps either half of the patch, or else both, as two. */
static enum judgement split_patch(struct reduction *reduction, const struct edit *edit,
                                  struct patch *patch)
{
    struct patch halves[] = {*patch, *patch};
    if (length_of(patch->rows) >= length_of(patch->columns))
        halves[0].rows.end = halves[1].rows.first += length_of(patch->rows) / 2;
    else
        halves[0].columns.end = halves[1].columns.first += length_of(patch->columns) / 2;
    for (size_t i = 0; i < 2; i++) {
        *patch = halves[i];
        enum judgement judgement = reduction_try(reduction, edit);
        if (judgement != JUDGED_LOST)
            return judgement;
    }
    struct flattening *flattening = edit->user;
    flattening->patches[flattening->count++] = halves[0];
    return JUDGED_LOST;
}

static enum judgement flatten_payload(struct reduction *reduction, const struct payload *payload)
{
    struct flattening flattening = {payload, {{{0, payload->columns}, {0, payload->rows}}}, 0};
    struct edit edit = {
        .visit = flatten, .user = &flattening, .alters_inputs = payload->kind != OBJECT_TEXTURE};
    enum judgement judgement = reduction_try(reduction, &edit);
    flattening.count = judgement == JUDGED_LOST;
    for (unsigned splits = 0; judged_to_go_on(judgement) && splits < MOST_SPLITS; splits++) {
        struct patch *largest = flattening.patches;
        for (size_t i = 1; i < flattening.count; i++)
            if (area_of(&flattening.patches[i]) > area_of(largest))
                largest = &flattening.patches[i];
        if (!flattening.count || area_of(largest) * payload->unit <= FEW_BYTES)
            break;
        judgement = split_patch(reduction, &edit, largest);
    }
    return reduction_settle(reduction, judgement);
}

/* Other indices could reach other vertices, and what is left of those is needed. */
enum judgement images_flatten(struct reduction *reduction)
{
    struct payloads payloads;
    enum judgement judgement = payloads_find(&payloads, reduction, true);
    bool has_shrunk = false;
    for (size_t i = 0; judged_to_go_on(judgement) && i < payloads.count; i++) {
        const struct payload *payload = &payloads.items[i];
        struct usage usage = payloads_usage(&payloads, payload);
        if (payload->variety <= FEW_BYTES || usage.holds_indices ||
            (payload->kind != OBJECT_TEXTURE && !usage.is_opaque))
            continue;
        cli_progress_show("trying plain data", i, payloads.count);
        judgement = flatten_payload(reduction, payload);
        has_shrunk |= judgement == JUDGED_KEPT;
    }
    payloads_free(&payloads);
    return judgement == JUDGED_LOST && has_shrunk ? JUDGED_KEPT : judgement;
}
