#include "reduce/payloads.h"

#include <inttypes.h>
#include <stdlib.h>

#include "attribution/mappings.h"
#include "collections/array.h"
#include "schema/arrays.h"
#include "schema/constants.h"

#define LARGEST_TEXEL 16
#define PLAIN_UNIT 16

struct mapping {
    uint64_t address, offset;
};

static struct usage *usage_of(struct payloads *payloads, const struct state_object *object)
{
    static struct usage none;
    struct usage *usage = map_obtain(&payloads->usages, object->serial);
    payloads->survey.failed |= !usage;
    return usage ? usage : &none;
}

static void reach(struct usage *usage, uint64_t offset, uint64_t size)
{
    usage->is_opaque |= !size || size > INT32_MAX;
    usage->end = offset + size > usage->end ? offset + size : usage->end;
}

static void add(struct payloads *payloads, struct payload payload)
{
    const struct trace_value *value = &payloads->survey.followed.values[payload.place];
    const char *bytes = value->data;
    payload.record = payloads->survey.record;
    payload.size = value->form == TRACE_FORM_DATA ? value->size : 0;
    if (!payload.is_image) {
        payload.unit = PLAIN_UNIT;
        payload.columns = payload.size / PLAIN_UNIT;
        payload.rows = 1;
    }
    for (uint64_t i = payload.unit; i < payload.size; i++)
        payload.variety += bytes[i] != bytes[i - payload.unit];
    payloads->survey.failed |=
        !array_reserve(&payloads->items, &payloads->capacity, payloads->count + 1, sizeof payload);
    if (!payloads->survey.failed)
        payloads->items[payloads->count++] = payload;
}

static bool has_reads(const struct payloads *payloads)
{
    return payloads->next_read < payloads->read_count &&
           payloads->reads[payloads->next_read].record == payloads->survey.record;
}

static void follow_buffer(struct payloads *payloads, const struct state_event *event)
{
    const struct effect *effect = event->effect;
    const uint64_t *operands = event->operands;
    struct usage *usage = usage_of(payloads, event->subject);
    if (effect->verb == EFFECT_READS || effect->extent == EXTENT_POSSIBLY) {
        usage->is_opaque |= !has_reads(payloads) || effect->extent == EXTENT_POSSIBLY;
    } else if (effect->verb == EFFECT_MAPS) {
        struct mapping *mapping = map_obtain(&payloads->mappings, event->subject->serial);
        if (mapping)
            *mapping = (struct mapping){operands[OPERAND_DATA], operands[OPERAND_OFFSET]};
        reach(usage, operands[OPERAND_OFFSET], operands[OPERAND_SIZE] ? operands[OPERAND_SIZE] : 1);
        usage->end = operands[OPERAND_SIZE] ? usage->end : INT64_MAX;
    } else if (effect->verb == EFFECT_UNMAPS || effect->verb == EFFECT_DELETES) {
        map_remove(&payloads->mappings, event->subject->serial);
    } else if (effect->verb == EFFECT_WRITES) {
        bool is_storage = effect->extent == EXTENT_STORAGE;
        if (!is_storage)
            reach(usage, operands[OPERAND_OFFSET], operands[OPERAND_SIZE]);
        if (event->data.size)
            add(payloads, (struct payload){.place = effect->operands[OPERAND_DATA].value,
                                           .kind = OBJECT_BUFFER,
                                           .owner = event->subject->serial,
                                           .offset = operands[OPERAND_OFFSET],
                                           .is_storage = is_storage});
    }
}

/* The size of a texel is what makes the rows come out, with or without padding after the last. */
static bool find_texel(struct payload *payload, uint64_t size)
{
    for (payload->unit = 1; payload->unit <= LARGEST_TEXEL; payload->unit++) {
        uint64_t row = payload->columns * payload->unit;
        payload->pitch = aligned_up(row, payload->alignment);
        if (size == payload->pitch * (payload->rows - 1) + row)
            return true;
    }
    return false;
}

static void follow_upload(struct payloads *payloads, const struct state_event *event)
{
    const struct followed_call *followed = &payloads->survey.followed;
    const struct trace_signature *signature = followed->call->signature;
    const struct state_value *alignment =
        state_setting(event->context, GL_UNPACK_ALIGNMENT, STATE_NO_INDEX, 0);
    int64_t width = event->image->width, height = event->image->height;
    int64_t layers = event->image->depth;
    struct effect_operand data = event->effect->operands[OPERAND_DATA];
    struct payload payload = {
        .place = data.source ? data.value : signature->param_count,
        .kind = OBJECT_TEXTURE,
        .owner = event->subject->serial,
        .columns = (uint64_t)width,
        .rows = (uint64_t)(height * layers),
        .alignment = alignment && alignment->numbers[0] > 0 ? (uint64_t)alignment->numbers[0] : 4};
    bool is_plain = width > 0 && height > 0 && layers > 0 &&
                    followed_argument(followed, "imageSize") < 0 &&
                    !state_attached(event->context, GL_PIXEL_UNPACK_BUFFER, STATE_NO_INDEX);
    payload.is_image = is_plain && event->data.size && find_texel(&payload, event->data.size);
    struct usage *usage = usage_of(payloads, event->subject);
    uint64_t side = (uint64_t)(width > height ? width : height);
    usage->side = side > usage->side ? side : usage->side;
    usage->is_opaque |=
        !is_plain || (event->data.size && !payload.is_image) ||
        followed_argument(followed, "xoffset") > 0 || followed_argument(followed, "yoffset") > 0 ||
        followed_argument(followed, "border") > 0 || event->subject->target == GL_TEXTURE_3D ||
        event->subject->target == GL_TEXTURE_1D_ARRAY;
    add(payloads, payload);
}

static void follow_texture(struct payloads *payloads, const struct state_event *event)
{
    const struct effect *effect = event->effect;
    const struct trace_signature *signature = payloads->survey.followed.call->signature;
    bool has_size = effects_place(effects_of(signature), ARGUMENT_WIDTH) >= 0;
    bool makes_mipmaps = effect->extent == EXTENT_PART && !effect->operands[OPERAND_LEVEL].source;
    if (effect->verb == EFFECT_WRITES && has_size && signature->call_class != TRACE_CLASS_BLIT &&
        signature->call_class != TRACE_CLASS_CLEAR)
        follow_upload(payloads, event);
    else if (!makes_mipmaps &&
             (effect->verb == EFFECT_WRITES ||
              (effect->verb == EFFECT_READS && effect->extent != EXTENT_POSSIBLY)))
        usage_of(payloads, event->subject)->is_opaque = true;
}

static void follow_arrays(struct payloads *payloads, const struct state_object *array)
{
    for (uint32_t i = 0; i < array->slots.count; i++) {
        const struct state_slot *slot = map_item(&array->slots, i);
        if (slot->object)
            usage_of(payloads, slot->object)->is_opaque |=
                !has_reads(payloads) || slot->object->is_deleted;
    }
}

static void on_event(void *user, const struct state_event *event)
{
    struct payloads *payloads = user;
    const struct effect *effect = event->effect;
    enum object_kind kind = event->subject ? event->subject->kind : OBJECT_NONE;
    if (event->object && event->place.target == GL_ELEMENT_ARRAY_BUFFER)
        usage_of(payloads, event->object)->holds_indices = true;
    if (event->object && effect->verb == EFFECT_ATTACHES && kind != OBJECT_VERTEX_ARRAY)
        usage_of(payloads, event->object)->is_opaque = true;
    if (kind == OBJECT_BUFFER)
        follow_buffer(payloads, event);
    else if (kind == OBJECT_TEXTURE)
        follow_texture(payloads, event);
    else if (kind == OBJECT_VERTEX_ARRAY && effect->verb == EFFECT_READS)
        follow_arrays(payloads, event->subject);
    else if (effect->verb == EFFECT_SOURCES || effect->verb == EFFECT_LINKS)
        payloads->fetches_texels |= state_may_mention(event, "texelFetch");
}

static void follow_mapped_write(struct payloads *payloads, uint64_t address)
{
    const struct mapping *nearest = mapping_at(&payloads->mappings, address);
    if (nearest)
        add(payloads, (struct payload){.place = 1,
                                       .kind = OBJECT_BUFFER,
                                       .owner = map_key(&payloads->mappings,
                                                        map_index(&payloads->mappings, nearest)),
                                       .offset = nearest->offset + address - nearest->address});
}

static void on_record(struct survey *survey)
{
    struct payloads *payloads = (struct payloads *)survey;
    const struct trace_value *values = survey->followed.values;
    enum tracer_event event = event_of(survey->followed.call->signature);
    if (event == EVENT_MAPPED_WRITE)
        follow_mapped_write(payloads, values[0].u);
    if (event == EVENT_CLIENT_ARRAY)
        add(payloads, (struct payload){.place = ARRAY_DATA,
                                       .offset = values[ARRAY_OFFSET].u,
                                       .stride = values[ARRAY_STRIDE].u});
    if (survey->followed.call->signature->event)
        return;
    for (; payloads->next_array < payloads->count; payloads->next_array++)
        if (!payloads->items[payloads->next_array].kind)
            payloads->items[payloads->next_array].owner = has_reads(payloads) ? survey->record : 0;
    for (; has_reads(payloads); payloads->next_read++) {
        struct read *read = &payloads->reads[payloads->next_read];
        const struct state_object *buffer =
            read->is_client ? NULL
                            : state_named(survey->followed.state, survey_context(survey),
                                          OBJECT_BUFFER, read->owner);
        read->owner = read->is_client ? survey->record : buffer ? buffer->serial : 0;
        if (buffer)
            reach(usage_of(payloads, buffer), read->offset, read->size);
    }
}

static enum judgement list_reads(struct payloads *payloads, struct reduction *reduction)
{
    enum judgement judgement = judge_list_reads(&reduction->judge, reduction->base.text);
    FILE *file = fopen(runs_path(&reduction->judge.runs, "reads", 0).text, "re");
    for (struct read read; file && judged_to_go_on(judgement) &&
                           fscanf(file, "%" SCNu64 " %" SCNu64 " %" SCNu64 " %" SCNu64,
                                  &read.record, &read.owner, &read.offset, &read.size) == 4;) {
        read.is_client = !read.owner;
        if (array_reserve(&payloads->reads, &payloads->read_capacity, payloads->read_count + 1,
                          sizeof read))
            payloads->reads[payloads->read_count++] = read;
        else
            judgement = reduction_out_of_memory(reduction);
    }
    if (file)
        fclose(file);
    return judgement;
}

enum judgement payloads_find(struct payloads *payloads, struct reduction *reduction,
                             bool lists_reads)
{
    *payloads = (struct payloads){.survey = {.on_event = on_event, .on_record = on_record},
                                  .usages = MAP_OF(struct usage, MOST_RECORDS),
                                  .mappings = MAP_OF(struct mapping, MOST_RECORDS)};
    enum judgement judgement = lists_reads ? list_reads(payloads, reduction) : JUDGED_LOST;
    if (!judged_to_go_on(judgement))
        return judgement;
    return survey_run(&payloads->survey, reduction) ? JUDGED_LOST : JUDGED_FAILED;
}

void payloads_free(struct payloads *payloads)
{
    free(payloads->items);
    free(payloads->reads);
    map_free(&payloads->usages);
    map_free(&payloads->mappings);
}

static int by_record(const void *record, const void *payload)
{
    return (int)*(const uint32_t *)record - (int)((const struct payload *)payload)->record;
}

const struct payload *payloads_at(const struct payloads *payloads, uint32_t record)
{
    return payloads->count ? bsearch(&record, payloads->items, payloads->count,
                                     sizeof *payloads->items, by_record)
                           : NULL;
}

struct usage payloads_usage(const struct payloads *payloads, const struct payload *payload)
{
    const struct usage *usage = payload->kind ? map_find(&payloads->usages, payload->owner) : NULL;
    return usage ? *usage : (struct usage){.is_opaque = !payload->owner};
}
