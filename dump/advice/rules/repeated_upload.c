/* Bytes sent to a place that holds them already. */
#include <stdlib.h>

#include "advice/rule.h"
#include "attribution/arguments.h"
#include "collections/array.h"

#define LEAST_BYTES_A_FRAME 512
/* Of one object. Further ones take turns in the last place. */
#define MOST_REGIONS 256
#define AXES 3

struct data {
    uint64_t hash, size;
};

/* What one upload left. A buffer has one axis, and a cube's faces lie along the third. */
struct region {
    int64_t level, start[AXES], size[AXES];
    uint64_t arguments;               /* a hash of the call's scalars */
    uint64_t content_hash, file_hash; /* each 0 if it is not known */
};

struct own {
    uint64_t call, read_serial; /* the latest call to read a texture, and which */
    struct data written;        /* into a mapping, as the events before this call tell */
    int64_t static_repeats;     /* of data that the program said it would send once */
};

struct contents {
    struct region *regions;
    size_t count, capacity;
    uint64_t first_frame; /* of its uploads, plus one */
    bool is_orphaned;     /* since its last upload */
    bool is_shared;       /* with a view, through which it may change unseen */
    /* Of the open mapping. */
    bool discards_range;
    struct data mapped;
    int64_t mapped_start, mapped_size;
};

static void overwrite(struct check *check, const struct state_object *object)
{
    ((struct contents *)check_data(check, object))->count = 0;
    for (uint32_t i = 0; object->kind == OBJECT_FRAMEBUFFER && i < object->slots.count; i++) {
        const struct state_slot *slot = map_item(&object->slots, i);
        if (slot->object)
            ((struct contents *)check_data(check, slot->object))->count = 0;
    }
}

/* After orphaning, one upload of several is needed whatever its bytes. */
static void orphan(struct contents *contents)
{
    contents->count = contents->count == 1;
    contents->is_orphaned = true;
}

static struct region region_of(const struct moment *now, const struct state_event *event)
{
    static const char *const starts[AXES] = {"xoffset", "yoffset", "zoffset"};
    static const char *const sizes[AXES] = {"width", "height", "depth"};
    struct region region = {.level = (int64_t)event->operands[OPERAND_LEVEL],
                            .start = {(int64_t)event->operands[OPERAND_OFFSET]},
                            .size = {(int64_t)event->operands[OPERAND_SIZE], 1, 1}};
    for (unsigned axis = 0; event->subject->kind == OBJECT_TEXTURE && axis < AXES; axis++) {
        region.start[axis] = (int32_t)moment_argument(now, starts[axis], 0);
        region.size[axis] = (int32_t)moment_argument(now, sizes[axis], 1);
    }
    uint32_t target = event->place.target;
    if (target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z)
        region.start[2] = target - GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    for (unsigned i = 0; i < now->call->signature->param_count; i++)
        if (now->values[i].form == TRACE_FORM_SCALAR)
            region.arguments = hash_number(now->values[i].u, region.arguments);
    return region;
}

static bool overlap(const struct region *a, const struct region *b)
{
    for (unsigned axis = 0; axis < AXES; axis++) {
        const struct region *first = a->start[axis] < b->start[axis] ? a : b;
        uint64_t distance =
            (uint64_t)(first == a ? b : a)->start[axis] - (uint64_t)first->start[axis];
        if (distance >= (uint64_t)first->size[axis])
            return false;
    }
    return a->level == b->level;
}

static bool are_alike(const struct region *a, const struct region *b)
{
    return a->arguments == b->arguments &&
           ((a->content_hash && a->content_hash == b->content_hash) ||
            (a->file_hash && a->file_hash == b->file_hash));
}

static void upload(struct check *check, const struct moment *now, struct contents *contents,
                   const struct region *region, uint64_t bytes)
{
    bool repeats = false;
    for (size_t i = contents->count; i--;) {
        if (!contents->is_orphaned && !overlap(&contents->regions[i], region))
            continue;
        repeats |= are_alike(&contents->regions[i], region);
        contents->regions[i] = contents->regions[--contents->count];
    }
    contents->is_orphaned = false;
    contents->count -= contents->count == MOST_REGIONS;
    if (array_reserve(&contents->regions, &contents->capacity, contents->count + 1, sizeof *region))
        contents->regions[contents->count++] = *region;
    if (!repeats || contents->is_shared)
        return;
    check_charge(check, waste_of(now, (int64_t)bytes));
    if (now->counts && moment_argument(now, "usage", 0) == GL_STATIC_DRAW)
        ((struct own *)check->own)->static_repeats++;
}

/*
 * Most of a game's data is sent while it loads, to objects that get no more. So in an object's
 * first frame data is not inflated, but known by its place in the file; and later by both.
 */
static void upload_argument(struct check *check, const struct moment *now,
                            const struct state_event *event)
{
    struct contents *contents = check_data(check, event->subject);
    unsigned place = event->effect->operands[OPERAND_DATA].value;
    const struct trace_value *value = &now->values[place];
    struct region region = region_of(now, event);
    uint64_t frame = now->call->frame + 1;
    contents->first_frame = contents->first_frame ? contents->first_frame : frame;
    if (value->data) {
        region.content_hash = hash_bytes(value->data, value->size, 0);
    } else {
        region.file_hash = trace_reader_hash_place(now->reader, place, value);
        void *bytes = frame > contents->first_frame ? malloc(value->size + 1) : NULL;
        if (bytes && trace_reader_fetch(now->reader, place, value, bytes))
            region.content_hash = hash_bytes(bytes, value->size, 0);
        free(bytes);
    }
    upload(check, now, contents, &region, value->size);
}

static bool has_data(const struct moment *now, struct effect_operand data)
{
    /* What a display list plays has no data. */
    return data.source && !effects_find(now->effects, EFFECT_CALLS) &&
           now->values[data.value].form == TRACE_FORM_DATA && now->values[data.value].size;
}

static void follow_mapping(struct check *check, const struct moment *now,
                           const struct state_event *event)
{
    const struct own *own = check->own;
    struct contents *contents = check_data(check, event->subject);
    struct data *mapped = &contents->mapped;
    if (event->effect->verb == EFFECT_MAPS) {
        int64_t size = (int64_t)event->operands[OPERAND_SIZE];
        *mapped = (struct data){0};
        contents->mapped_start = (int64_t)event->operands[OPERAND_OFFSET];
        contents->mapped_size = size ? size : INT64_MAX;
        uint64_t bits = event->operands[OPERAND_MASK];
        contents->discards_range = bits & GL_MAP_INVALIDATE_RANGE_BIT;
        if (bits & GL_MAP_PERSISTENT_BIT)
            overwrite(check, event->subject);
        else if (bits & GL_MAP_INVALIDATE_BUFFER_BIT)
            orphan(contents);
        return;
    }
    mapped->hash = hash_bytes(&own->written, sizeof own->written, mapped->hash);
    mapped->size += own->written.size;
    struct region region = {.start = {contents->mapped_start},
                            .size = {contents->mapped_size, 1, 1},
                            .arguments = (uint64_t)contents->mapped_start,
                            .content_hash = mapped->hash};
    if (event->effect->verb == EFFECT_UNMAPS && mapped->size)
        upload(check, now, contents, &region, mapped->size);
    else if (event->effect->verb == EFFECT_UNMAPS && contents->discards_range)
        overwrite(check, event->subject);
}

static void on_end(struct check *check, struct state_object *object)
{
    free(((struct contents *)check_data(check, object))->regions);
}

static void on_call(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    const struct trace_signature *signature = now->call->signature;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if (!signature->event) {
        own->written = (struct data){0};
    } else if (event_of(signature) == EVENT_MAPPED_WRITE &&
               trace_reader_values(now->reader, TRACE_LOAD_ALL, values)) {
        struct state_text data = state_text(signature, values, 1);
        own->written = (struct data){hash_bytes(data.bytes, data.size, own->written.hash),
                                     own->written.size + data.size};
    }
}

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    struct own *own = check->own;
    const struct effect *effect = event->effect;
    if (!event->subject)
        return;
    struct contents *contents = check_data(check, event->subject);
    if (effect->verb == EFFECT_ATTACHES) {
        if (event->place.target == GL_TEXTURE_VIEW && event->object)
            contents->is_shared = ((struct contents *)check_data(check, event->object))->is_shared =
                true;
        return;
    }
    if (effect->verb == EFFECT_READS) {
        own->call = now->call->no;
        own->read_serial = event->subject->serial;
        return;
    }
    bool makes_mipmaps = event->subject->kind == OBJECT_TEXTURE && effect->extent == EXTENT_PART &&
                         own->call == now->call->no && own->read_serial == event->subject->serial;
    if (effect->verb != EFFECT_WRITES)
        follow_mapping(check, now, event);
    else if (has_data(now, effect->operands[OPERAND_DATA]))
        upload_argument(check, now, event);
    else if (effect->extent == EXTENT_STORAGE && event->subject->kind == OBJECT_BUFFER)
        orphan(contents);
    else if (!makes_mipmaps)
        overwrite(check, event->subject);
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    snprintf(advice, ADVICE_TEXT_ROOM,
             "%s sends %s a frame that it has sent to the same place before: upload it once, "
             "and again only when it changes.",
             waste->signature->name, number_as_bytes(waste->amount / waste->frames).text);
    const struct own *own = check->own;
    bool is_static = own->static_repeats >= waste->frames &&
                     state_place_of(waste->signature, "usage") < waste->signature->param_count;
    return check_is_habit(check, waste) &&
           (is_static || waste->amount / waste->frames >= LEAST_BYTES_A_FRAME);
}

const struct rule rule_repeated_upload = {
    .kind = "repeated_upload",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct contents),
    .verbs =
        VERB(READS) | VERB(WRITES) | VERB(MAPS) | VERB(FLUSHES) | VERB(UNMAPS) | VERB(ATTACHES),
    .on_event = on_event,
    .on_call = on_call,
    .on_end = on_end,
    .judge = judge,
};
