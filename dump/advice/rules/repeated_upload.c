/* The same bytes sent to the same place of the same object, which nothing else has written since.
 */
#include <stdlib.h>

#include "advice/rule.h"
#include "advice/sightings.h"

#define LEAST_BYTES_A_FRAME 512
/* Smaller data that takes turns in one place is how uniforms are meant to be streamed. */
#define LEAST_BYTES_IN_TURN 1024

struct data {
    uint64_t hash, size;
};

struct own {
    struct sightings uploads;
    uint64_t call, read_serial; /* the latest call to read a texture, and which */
    struct data written;        /* into a mapping, as the events before this call tell */
};

struct contents {
    uint64_t other_writes;
    uint64_t last_upload;
    uint64_t first_frame; /* of its uploads, plus one */
    struct data mapped;   /* what the open mapping has been given */
};

static void overwrite(struct check *check, const struct state_object *object)
{
    ((struct contents *)check_data(check, object))->other_writes++;
    for (uint32_t i = 0; object->kind == OBJECT_FRAMEBUFFER && i < object->slots.count; i++) {
        const struct state_slot *slot = map_item(&object->slots, i);
        if (slot->object)
            ((struct contents *)check_data(check, slot->object))->other_writes++;
    }
}

static uint64_t hash_destination(struct check *check, const struct moment *now,
                                 const struct state_object *object)
{
    const struct contents *contents = check_data(check, object);
    uint64_t hash = hash_number(contents->other_writes, object->serial);
    for (unsigned i = 0; i < now->call->signature->param_count; i++)
        if (now->values[i].form == TRACE_FORM_SCALAR)
            hash = hash_number(now->values[i].u, hash);
    return hash;
}

static bool repeats(struct check *check, const struct moment *now, struct contents *contents,
                    uint64_t destination, struct data data)
{
    struct own *own = check->own;
    uint64_t hash = hash_number(data.size, hash_number(data.hash, destination));
    bool in_last_frame = data.size >= LEAST_BYTES_IN_TURN &&
                         sightings_note(&own->uploads, hash, now->call->frame) <= 1;
    bool is_last = hash == contents->last_upload;
    contents->last_upload = hash;
    return is_last || in_last_frame;
}

static void upload(struct check *check, const struct moment *now, const struct state_event *event,
                   struct data data)
{
    if (repeats(check, now, check_data(check, event->subject),
                hash_destination(check, now, event->subject), data))
        check_charge(check, waste_of(now, (int64_t)data.size));
}

/*
 * Most of a game's data is sent while it loads, to objects that get no more. So in an object's
 * first frame data is not inflated, but known by its place in the file; and later by both.
 */
static void upload_unloaded(struct check *check, const struct moment *now,
                            const struct state_event *event, unsigned place)
{
    struct contents *contents = check_data(check, event->subject);
    const struct trace_value *value = &now->values[place];
    uint64_t frame = now->call->frame + 1;
    uint64_t destination = hash_destination(check, now, event->subject);
    contents->first_frame = contents->first_frame ? contents->first_frame : frame;
    struct data data = {trace_reader_hash_place(now->reader, place, value), value->size};
    uint64_t last_upload = contents->last_upload;
    bool is_repeat = repeats(check, now, contents, destination, data);
    void *bytes = frame > contents->first_frame ? malloc(data.size + 1) : NULL;
    if (bytes && trace_reader_fetch(now->reader, place, value, bytes)) {
        contents->last_upload = last_upload;
        data.hash = hash_bytes(bytes, data.size, 0);
        is_repeat |= repeats(check, now, contents, destination, data);
    }
    free(bytes);
    if (is_repeat)
        check_charge(check, waste_of(now, (int64_t)data.size));
}

static bool is_unloaded(const struct moment *now, struct effect_operand data)
{
    /* What a display list plays has no data. */
    return data.source && !effects_find(now->effects, EFFECT_CALLS) &&
           now->values[data.value].form == TRACE_FORM_DATA && !now->values[data.value].data;
}

static void follow_mapping(struct check *check, const struct moment *now,
                           const struct state_event *event)
{
    const struct own *own = check->own;
    struct data *mapped = &((struct contents *)check_data(check, event->subject))->mapped;
    if (event->effect->verb == EFFECT_MAPS) {
        *mapped = (struct data){event->operands[OPERAND_OFFSET], 0};
        if (event->operands[OPERAND_MASK] & GL_MAP_PERSISTENT_BIT)
            overwrite(check, event->subject);
        return;
    }
    mapped->hash = hash_bytes(&own->written, sizeof own->written, mapped->hash);
    mapped->size += own->written.size;
    if (event->effect->verb == EFFECT_UNMAPS && mapped->size)
        upload(check, now, event, *mapped);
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
    if (effect->verb == EFFECT_READS) {
        own->call = now->call->no;
        own->read_serial = event->subject->serial;
        return;
    }
    bool makes_mipmaps = event->subject->kind == OBJECT_TEXTURE && effect->extent == EXTENT_PART &&
                         own->call == now->call->no && own->read_serial == event->subject->serial;
    bool orphans = effect->extent == EXTENT_STORAGE && event->subject->kind == OBJECT_BUFFER;
    if (effect->verb != EFFECT_WRITES)
        follow_mapping(check, now, event);
    else if (event->data.size)
        upload(check, now, event,
               (struct data){hash_bytes(event->data.bytes, event->data.size, 0), event->data.size});
    else if (is_unloaded(now, effect->operands[OPERAND_DATA]))
        upload_unloaded(check, now, event, effect->operands[OPERAND_DATA].value);
    else if (!makes_mipmaps && !orphans)
        overwrite(check, event->subject);
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    snprintf(advice, ADVICE_TEXT_ROOM,
             "%s sends %s a frame that it has sent to the same place before: upload it once to an "
             "object of its own, and again only when it changes.",
             waste->signature->name, number_as_bytes(waste->amount / waste->frames).text);
    return check_is_habit(check, waste) && waste->amount / waste->frames >= LEAST_BYTES_A_FRAME;
}

const struct rule rule_repeated_upload = {
    .kind = "repeated_upload",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct contents),
    .verbs = VERB(READS) | VERB(WRITES) | VERB(MAPS) | VERB(FLUSHES) | VERB(UNMAPS),
    .on_event = on_event,
    .on_call = on_call,
    .judge = judge,
};
