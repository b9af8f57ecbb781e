/* The same bytes sent to the same place of the same object, which nothing else has written since.
 */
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
    struct data mapped; /* what the open mapping has been given */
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

static void upload(struct check *check, const struct moment *now, const struct state_event *event,
                   struct data data)
{
    struct own *own = check->own;
    struct contents *contents = check_data(check, event->subject);
    uint64_t hash =
        hash_bytes(&contents->other_writes, sizeof contents->other_writes, event->subject->serial);
    for (unsigned i = 0; i < now->call->signature->param_count; i++)
        if (now->values[i].form == TRACE_FORM_SCALAR)
            hash = hash_bytes(&now->values[i].u, sizeof now->values[i].u, hash);
    hash = hash_bytes(&data, sizeof data, hash);
    bool in_last_frame = sightings_note(&own->uploads, hash, now->call->frame) <= 1;
    if (hash == contents->last_upload || (in_last_frame && data.size >= LEAST_BYTES_IN_TURN))
        check_charge(check, waste_of(now, (int64_t)data.size));
    contents->last_upload = hash;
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
