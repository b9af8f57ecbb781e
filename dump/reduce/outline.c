#include "reduce/outline.h"

#include <stdlib.h>

#include "attribution/arguments.h"
#include "attribution/mappings.h"
#include "collections/array.h"
#include "schema/constants.h"
#include "state/state.h"

struct mapping {
    uint64_t address;
    uint32_t record, storage;
    bool is_persistent;
};

/* The data of each state object. Records count from 1 here. */
struct buffer {
    uint32_t storage;
};

struct thread {
    uint32_t waiting;   /* the first event that goes with its next call */
    uint32_t last_call; /* these count from 1 too */
    uint32_t block;     /* the innermost glBegin or glNewList */
    uint32_t pushes[SCOPE_FEEDBACK + 1];
};

struct walk {
    struct outline *outline;
    struct state *state;
    const struct trace_value *values;
    struct map threads, mappings, functions;
    uint32_t *earlier; /* for each record: the push or the waiting event before it, from 1 */
    size_t earlier_capacity;
    uint32_t index;
    uint64_t frame;
};

const char *grain_name(enum grain grain)
{
    static const char *const names[GRAIN_COUNT] = {
        "frames",  "passes",    "draws and their state", "draws",
        "objects", "functions", "single calls"};
    return names[grain];
}

static struct outline_record *current(const struct walk *walk)
{
    return &walk->outline->records[walk->index];
}

static void follow_map(struct walk *walk, const struct state_event *event, struct buffer *buffer)
{
    struct mapping *mapping = map_obtain(&walk->mappings, event->subject->serial);
    current(walk)->storage = buffer->storage - 1;
    if (mapping)
        *mapping = (struct mapping){event->operands[OPERAND_DATA], walk->index, buffer->storage - 1,
                                    event->operands[OPERAND_MASK] & GL_MAP_PERSISTENT_BIT};
}

static void on_event(void *user, const struct state_event *event)
{
    struct walk *walk = user;
    const struct effect *effect = event->effect;
    if (!event->subject || event->subject->kind != OBJECT_BUFFER)
        return;
    struct buffer *buffer = event->subject->data;
    const struct mapping *mapping = map_find(&walk->mappings, event->subject->serial);
    if (effect->verb == EFFECT_WRITES && effect->extent == EXTENT_STORAGE) {
        buffer->storage = state_gives_data(event, walk->values) ? 0 : walk->index + 1;
    } else if (effect->verb == EFFECT_WRITES && buffer->storage) {
        current(walk)->storage = buffer->storage - 1;
        walk->outline->records[buffer->storage - 1].is_left_to_shaders |=
            effect->extent == EXTENT_POSSIBLY;
    } else if (effect->verb == EFFECT_MAPS) {
        follow_map(walk, event, buffer);
    } else if (mapping && effect->verb == EFFECT_FLUSHES && mapping->is_persistent) {
        current(walk)->enclosing = mapping->record;
    } else if (mapping && (effect->verb == EFFECT_FLUSHES || effect->verb == EFFECT_UNMAPS)) {
        current(walk)->leader = mapping->record;
    }
    if (effect->verb == EFFECT_UNMAPS || effect->verb == EFFECT_DELETES)
        map_remove(&walk->mappings, event->subject->serial);
}

/* A mapping may have discarded what was there, so only a persistent one outlives its writes. */
static void follow_mapped_write(struct walk *walk, uint64_t address)
{
    const struct mapping *nearest = mapping_at(&walk->mappings, address);
    if (!nearest)
        return;
    current(walk)->storage = nearest->storage;
    *(nearest->is_persistent ? &current(walk)->enclosing : &current(walk)->leader) =
        nearest->record;
}

static void follow_event(struct walk *walk, struct thread *thread, enum tracer_event event,
                         const struct trace_value *values)
{
    if (event == EVENT_MAPPED_WRITE)
        follow_mapped_write(walk, state_number(&values[0]));
    else if (event == EVENT_CONFIG && thread->last_call)
        current(walk)->leader = thread->last_call - 1;
    if (event == EVENT_CLIENT_ARRAY || event == EVENT_CLIENT_INDICES || event == EVENT_NULL_TEXT ||
        event == EVENT_FONT || event == EVENT_FRONT_BUFFER) {
        walk->earlier[walk->index] = thread->waiting;
        thread->waiting = walk->index + 1;
    }
}

static void follow_scope(struct walk *walk, struct thread *thread, const struct effect *effect)
{
    bool is_block = effect->scope == SCOPE_PRIMITIVE || effect->scope == SCOPE_LIST;
    uint32_t *innermost = is_block ? &thread->block : &thread->pushes[effect->scope];
    if (effect->verb == EFFECT_PUSHES || effect->verb == EFFECT_BEGINS) {
        walk->earlier[walk->index] = *innermost;
        *innermost = walk->index + 1;
    } else if ((effect->verb == EFFECT_POPS || effect->verb == EFFECT_ENDS) && *innermost) {
        current(walk)->leader = *innermost - 1;
        *innermost = walk->earlier[*innermost - 1];
    }
}

static void follow_call(struct walk *walk, struct thread *thread,
                        const struct function_effects *function)
{
    for (unsigned i = 0; i < function->count; i++)
        if (function->effects[i].scope)
            follow_scope(walk, thread, &function->effects[i]);
    for (; thread->waiting; thread->waiting = walk->earlier[thread->waiting - 1])
        walk->outline->records[thread->waiting - 1].leader = current(walk)->leader;
    thread->last_call = walk->index + 1;
}

static bool has_effect_on(const struct function_effects *function, enum effect_verb verb,
                          enum object_kind kind)
{
    for (unsigned i = 0; i < function->count; i++)
        if (function->effects[i].verb == verb &&
            (function->effects[i].subject == kind || function->effects[i].object == kind))
            return true;
    return false;
}

/* Only leaders are given parts, so that no part takes half of a pair. */
static void assign_parts(struct walk *walk, const struct trace_call *call,
                         const struct function_effects *function, bool in_block)
{
    struct outline_record *record = current(walk);
    uint32_t *parts = walk->outline->parts;
    parts[GRAIN_FRAMES] += call->frame != walk->frame;
    parts[GRAIN_PASSES] +=
        call->frame != walk->frame || has_effect_on(function, EFFECT_BINDS, OBJECT_FRAMEBUFFER);
    walk->frame = call->frame;
    if (record->leader != walk->index)
        return;
    bool is_set_up = call->flags & TRACE_RECORD_EVENT, presents = call->flags & TRACE_RECORD_SWAP;
    bool is_work = call->signature->timed || record->draws;
    if (!is_set_up && !in_block) {
        record->part[GRAIN_FRAMES] = parts[GRAIN_FRAMES] - 1;
        record->part[GRAIN_PASSES] = presents ? NO_RECORD : parts[GRAIN_PASSES] - 1;
        record->part[GRAIN_DRAWS_WITH_STATE] =
            presents ? NO_RECORD : parts[GRAIN_DRAWS_WITH_STATE] - 1;
        parts[GRAIN_DRAWS_WITH_STATE] += is_work;
    }
    if (is_work)
        record->part[GRAIN_DRAWS] = parts[GRAIN_DRAWS]++;
    if (effects_find(function, EFFECT_CREATES))
        record->part[GRAIN_OBJECTS] = parts[GRAIN_OBJECTS]++;
    char *known = map_obtain(&walk->functions, call->signature->id);
    if (known)
        record->part[GRAIN_FUNCTIONS] = map_index(&walk->functions, known);
    parts[GRAIN_FUNCTIONS] = walk->functions.count;
    record->part[GRAIN_CALLS] = parts[GRAIN_CALLS]++;
}

static bool add_record(struct walk *walk, const struct trace_call *call,
                       const struct trace_value *values)
{
    struct outline *outline = walk->outline;
    struct thread *thread = map_obtain(&walk->threads, thread_within_limit(call->thread));
    if (!thread ||
        !array_reserve(&outline->records, &outline->capacity, outline->count + 1,
                       sizeof *outline->records) ||
        !array_reserve(&walk->earlier, &walk->earlier_capacity, outline->count + 1,
                       sizeof *walk->earlier))
        return false;
    walk->index = (uint32_t)outline->count++;
    walk->values = values;
    const struct function_effects *function = effects_of(call->signature);
    struct outline_record *record = memset(current(walk), UINT8_MAX, sizeof *record);
    record->leader = walk->index;
    record->enclosing = thread->block - 1;
    record->is_left_to_shaders = false;
    record->is_call = !call->signature->event;
    record->draws = call->flags & (TRACE_RECORD_SWAP | TRACE_RECORD_DRAW) ||
                    has_effect_on(function, EFFECT_READS, OBJECT_FRAMEBUFFER);
    bool in_block = thread->block;
    state_follow(walk->state, call->thread, call->signature, values);
    if (record->is_call)
        follow_call(walk, thread, function);
    else
        follow_event(walk, thread, event_of(call->signature), values);
    if (thread->waiting != walk->index + 1)
        assign_parts(walk, call, function, in_block);
    return true;
}

bool outline_open(struct outline *outline, const char *path, struct trace_error *error)
{
    *outline = (struct outline){.reader = trace_reader_open(path, error), .parts = {1, 1, 1}};
    if (!outline->reader)
        return false;
    struct walk walk = {.outline = outline,
                        .threads = MAP_OF(struct thread, THREAD_LIMIT),
                        .mappings = MAP_OF(struct mapping, MOST_RECORDS),
                        .functions = MAP_OF(char, UINT16_MAX + 1)};
    walk.state = state_create(&(struct state_client){
        .on_event = on_event, .user = &walk, .object_data_size = sizeof(struct buffer)});
    bool whole = walk.state;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (const struct trace_call *call; whole && (call = trace_reader_next(outline->reader));)
        whole = outline->count < MOST_RECORDS &&
                trace_reader_values(outline->reader, TRACE_LOAD_READABLE, values) &&
                add_record(&walk, call, values);
    if (walk.state)
        state_destroy(walk.state);
    map_free(&walk.threads);
    map_free(&walk.mappings);
    map_free(&walk.functions);
    free(walk.earlier);
    const char *damage = trace_reader_damage(outline->reader);
    if (outline->count == MOST_RECORDS)
        return trace_fail(error, "over %u calls are left after trimming", MOST_RECORDS);
    return (whole && !damage) || trace_fail(error, "%s", damage ? damage : "out of memory");
}

void outline_close(struct outline *outline)
{
    if (outline->reader)
        trace_reader_close(outline->reader);
    free(outline->records);
    *outline = (struct outline){0};
}

void outline_close_over(const struct outline *outline, bool *kept)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < outline->count; i++) {
            const struct outline_record *record = &outline->records[i];
            bool stays = kept[i] && kept[record->leader] &&
                         (record->enclosing == NO_RECORD || kept[record->enclosing]);
            if (!stays && (kept[i] || kept[record->leader])) {
                kept[i] = kept[record->leader] = false;
                changed = true;
            }
        }
    }
}
