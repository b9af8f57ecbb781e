#include "diff/origins.h"

#include <math.h>
#include <stdlib.h>

#include "collections/array.h"

#define MOST_PARENTS 1024
#define MOST_PICTURE_BYTES ((size_t)128 << 20)

struct followed_resource {
    struct contents sides[2];
    uint32_t **owners; /* for each part of the first side: each texel's origin. May be NULL */
    struct index_list within;
};

/* One write being followed. */
struct step {
    struct origins *origins;
    uint32_t index;
    const struct write *write;
    bool keeps_old; /* something of the resource's last examined contents may be left */
    bool mixes;     /* a changed texel may still owe something to its old value */
    const struct index_list *inherited;
    uint32_t made[2]; /* by is_fault */
    /* Of the part in progress. */
    struct texel_pair now, old;
    const uint32_t *old_owners, *under[3];
};

bool origins_begin(struct origins *origins, const struct writes *writes, unsigned tolerance)
{
    *origins =
        (struct origins){.items = calloc(1, sizeof *origins->items),
                         .count = 1,
                         .capacity = 1,
                         .writes = writes,
                         .tolerance = tolerance,
                         .resources = calloc(writes->resource_count, sizeof *origins->resources)};
    return origins->items && origins->resources;
}

static void forget_texels(struct followed_resource *resource)
{
    for (size_t i = 0; resource->owners && i < resource->sides[0].count; i++)
        free(resource->owners[i]);
    free((void *)resource->owners);
    resource->owners = NULL;
    contents_free(&resource->sides[0]);
    contents_free(&resource->sides[1]);
}

void origins_retire(struct origins *origins, uint32_t resource)
{
    forget_texels(&origins->resources[resource]);
}

void origins_free(struct origins *origins)
{
    for (size_t i = 0; origins->resources && i < origins->writes->resource_count; i++) {
        forget_texels(&origins->resources[i]);
        free(origins->resources[i].within.items);
    }
    for (size_t i = 1; i < origins->count; i++) {
        free(origins->items[i].parents.items);
        free(origins->items[i].pictures[0].pixels);
        free(origins->items[i].pictures[1].pixels);
    }
    free(origins->items);
    free(origins->resources);
    *origins = (struct origins){0};
}

const struct contents *origins_contents(const struct origins *origins, uint32_t resource)
{
    return origins->resources[resource].sides;
}

const struct index_list *origins_within(const struct origins *origins, uint32_t resource)
{
    return &origins->resources[resource].within;
}

static void append(struct origins *origins, struct index_list *list, uint32_t origin)
{
    if (array_reserve(&list->items, &list->capacity, list->count + 1, sizeof *list->items))
        list->items[list->count++] = origin;
    else
        origins->failed = true;
}

/* Once in a listing. */
static void list_once(struct origins *origins, struct index_list *list, uint32_t origin)
{
    if (origin && origins->items[origin].listed_at != origins->listing)
        append(origins, list, origin);
    origins->items[origin].listed_at = origins->listing;
}

static struct followed_resource *resource_written(const struct origins *origins, uint32_t write)
{
    return &origins->resources[origins->writes->items[write].resource];
}

struct index_list origins_in_inputs(struct origins *origins, uint32_t index)
{
    const struct writes *writes = origins->writes;
    struct index_list list = {0};
    origins->listing++;
    uint32_t first = writes_first_since_examined(writes, index);
    for (uint32_t i = index; i >= first; i = writes->items[i].previous) {
        const struct write *write = &writes->items[i];
        for (uint32_t k = 0; k < write->input_count; k++) {
            const struct index_list *within =
                &resource_written(origins, writes->inputs[write->first_input + k])->within;
            for (size_t n = 0; n < within->count && n < MOST_PARENTS; n++)
                list_once(origins, &list, within->items[n]);
        }
    }
    return list;
}

void origin_depict(struct origin *origin, const struct contents contents[2])
{
    const struct contents_part sought = {.header = origin->part};
    const struct contents_part *a = contents_counterpart(&contents[0], &sought);
    const struct contents_part *b = contents_counterpart(&contents[1], &sought);
    if (!a || !origin->part.target)
        return;
    size_t layer = origin->texel / (a->texels.width * a->texels.height);
    struct texel_range range = texels_range(&a->texels);
    if (b && layer < b->texels.layers) {
        range = texel_range_join(range, texels_range(&b->texels));
        texels_picture(&b->texels, layer, range, &origin->pictures[1]);
    }
    texels_picture(&a->texels, layer, range, &origin->pictures[0]);
}

static uint32_t obtain_origin(struct step *step, bool is_fault, const struct contents_part *part,
                              size_t texel)
{
    struct origins *origins = step->origins;
    if (step->made[is_fault] || origins->failed)
        return step->made[is_fault];
    if (!array_reserve(&origins->items, &origins->capacity, origins->count + 1,
                       sizeof *origins->items)) {
        origins->failed = true;
        return 0;
    }
    struct origin *origin = &origins->items[origins->count];
    *origin = (struct origin){step->index, is_fault, .part = part->header, .texel = texel};
    /* What a copy of the same size inherits is known by the pixel. */
    for (size_t i = 0; !step->under[2] && i < step->inherited->count; i++)
        append(origins, &origin->parents, step->inherited->items[i]);
    return step->made[is_fault] = (uint32_t)origins->count++;
}

static void add_parent(struct step *step, uint32_t child, uint32_t parent)
{
    struct index_list *parents = &step->origins->items[child].parents;
    if (!parent || !child || step->origins->items[parent].write >= step->index)
        return;
    for (size_t i = parents->count; i-- > 0;)
        if (parents->items[i] == parent)
            return;
    append(step->origins, parents, parent);
}

static uint32_t find_owner(struct step *step, const struct contents_part *part, size_t texel,
                           enum gap gap)
{
    struct origins *origins = step->origins;
    uint32_t old = step->old_owners ? step->old_owners[texel] : 0;
    bool is_fault = gap == GAP_FAULT, is_replaced = false;
    if (old) {
        struct texel_pair a = {step->old.a, step->now.a, step->now.is_buffer};
        struct texel_pair b = {step->old.b, step->now.b, step->now.is_buffer};
        bool a_changed = gap_levels(a, texel) > 0, b_changed = gap_levels(b, texel) > 0;
        if (!a_changed && !b_changed)
            return old;
        is_replaced = a_changed && b_changed && !step->mixes;
        bool grows = is_fault && (!origins->items[old].is_fault ||
                                  gap_levels(step->now, texel) >
                                      gap_levels(step->old, texel) + origins->tolerance);
        if (!is_replaced && !grows)
            return old;
    }
    uint32_t owner = obtain_origin(step, is_fault, part, texel);
    origins->items[owner].texels++;
    origins->items[owner].largest = fmax(origins->items[owner].largest, gap_size(step->now, texel));
    add_parent(step, owner, is_replaced ? 0 : old);
    for (size_t i = 0; i < 3; i++)
        add_parent(step, owner, step->under[i] ? step->under[i][texel] : 0);
    return owner;
}

/* The owners in that write's resource, if its texels lie as these do; or NULL. */
static const uint32_t *owners_under(const struct origins *origins, uint32_t write,
                                    const struct texels *texels)
{
    const struct followed_resource *other = resource_written(origins, write);
    for (size_t i = 0; write && other->owners && i < other->sides[0].count; i++) {
        const struct texels *own = &other->sides[0].parts[i].texels;
        if (own->width == texels->width && own->height == texels->height &&
            own->layers == texels->layers)
            return other->owners[i];
    }
    return NULL;
}

static void prepare_part(struct step *step, const struct contents_part *part)
{
    const struct origins *origins = step->origins;
    const struct write *write = step->write;
    const struct followed_resource *resource = resource_written(origins, step->index);
    const struct contents_part *old = contents_counterpart(&resource->sides[0], part);
    const struct contents_part *old_b = contents_counterpart(&resource->sides[1], part);
    bool is_kept = step->keeps_old && old && old_b && resource->owners &&
                   texels_have_one_shape(&old->texels, &part->texels);
    step->old_owners = is_kept ? resource->owners[old - resource->sides[0].parts] : NULL;
    if (is_kept)
        step->old = (struct texel_pair){&old->texels, &old_b->texels, step->now.is_buffer};
    for (size_t i = 0; i < 2; i++)
        step->under[i] = resource_written(origins, write->tested[i]) == resource
                             ? NULL
                             : owners_under(origins, write->tested[i], &part->texels);
    /* Resolving samples cannot move a pixel, and is what such an image is mostly read by. */
    step->under[2] = NULL;
    for (uint32_t k = 0;
         write->signature->call_class == TRACE_CLASS_BLIT && !step->mixes && k < write->input_count;
         k++) {
        uint32_t input = origins->writes->inputs[write->first_input + k];
        const struct contents *source = resource_written(origins, input)->sides;
        if (source->count && source->parts->header.is_multisampled &&
            source->parts->texels.channels == part->texels.channels)
            step->under[2] = owners_under(origins, input, &part->texels);
    }
}

static uint32_t *follow_part(struct step *step, const struct contents_part *part,
                             const struct contents_part *other)
{
    struct origins *origins = step->origins;
    step->now.a = &part->texels;
    step->now.b = other ? &other->texels : NULL;
    prepare_part(step, part);
    size_t count = texels_count(&part->texels);
    uint32_t *owners = calloc(count, sizeof *owners);
    bool is_comparable = other && texels_have_one_shape(step->now.a, step->now.b);
    uint8_t *gaps = is_comparable ? gaps_find(step->now, origins->tolerance) : NULL;
    origins->failed |= !owners || (is_comparable && !gaps);
    for (size_t i = 0; owners && gaps && i < count; i++)
        owners[i] = gaps[i] ? find_owner(step, part, i, gaps[i]) : 0;
    free(gaps);
    return owners;
}

/* An image that one driver lacks, or has in another size, differs as a whole. */
static void follow_odd_parts(struct step *step, const struct contents contents[2],
                             struct index_list *within)
{
    struct origins *origins = step->origins;
    const struct index_list *before = &resource_written(origins, step->index)->within;
    uint32_t owner = 0;
    for (size_t i = 0; step->keeps_old && i < before->count; i++)
        if (isinf(origins->items[before->items[i]].largest))
            owner = before->items[i];
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < contents[side].count; i++) {
            const struct contents_part *part = &contents[side].parts[i];
            const struct contents_part *other = contents_counterpart(&contents[!side], part);
            if (other && (side || texels_have_one_shape(&part->texels, &other->texels)))
                continue;
            uint32_t own = owner ? owner : obtain_origin(step, true, part, 0);
            origins->items[own].texels += owner ? 0 : texels_count(&part->texels);
            origins->items[own].largest = INFINITY;
            origins->items[own].part.can_be_overwritten = false;
            list_once(origins, within, own);
        }
    }
}

void origins_follow(struct origins *origins, uint32_t index, struct index_list inherited,
                    struct contents contents[2])
{
    const struct writes *writes = origins->writes;
    const struct write *write = &writes->items[index];
    uint32_t first = writes_first_since_examined(writes, index);
    struct step step = {origins,
                        index,
                        write,
                        .keeps_old = writes->items[first].previous != WRITE_NONE,
                        .mixes = write->blends || first != index,
                        .inherited = &inherited,
                        .now.is_buffer =
                            writes->resources[write->resource].subject.kind == PROBE_BUFFER};
    struct followed_resource next = {
        {contents[0], contents[1]},
        .owners = (uint32_t **)calloc(contents[0].count + 1, sizeof(uint32_t *))};
    origins->failed |= !next.owners;
    origins->listing++;
    for (size_t i = 0; next.owners && i < contents[0].count; i++) {
        const struct contents_part *part = &contents[0].parts[i];
        uint32_t *owners = next.owners[i] =
            follow_part(&step, part, contents_counterpart(&contents[1], part));
        for (size_t k = 0; owners && k < texels_count(&part->texels); k++)
            if (owners[k])
                list_once(origins, &next.within, owners[k]);
    }
    follow_odd_parts(&step, contents, &next.within);
    if (step.made[true] && origins->picture_bytes < MOST_PICTURE_BYTES) {
        struct origin *fault = &origins->items[step.made[true]];
        origin_depict(fault, contents);
        origins->picture_bytes += 2 * picture_bytes(&fault->pictures[0]);
    }
    struct followed_resource *resource = resource_written(origins, index);
    forget_texels(resource);
    free(resource->within.items);
    free(inherited.items);
    *resource = next;
    contents[0] = contents[1] = (struct contents){0};
}
