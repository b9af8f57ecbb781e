#include "trim/needs.h"

#include <stdlib.h>

#include "collections/array.h"
#include "collections/hash.h"
#include "schema/constants.h"
#include "trim/parts.h"
#include "trim/reads.h"

/* The node of the calls themselves, and of the events that serve no one object. */
#define ROOT 0U
/* Names that no list has: what any list needs, and what stands for all lists. */
#define ANY_LIST ((uint64_t)1 << 32)
#define EVERY_LIST (ANY_LIST + 1)

/* An object, known by its name; only a program's is its lifetime. */
struct node {
    bool needed;
    uint8_t read;      /* the aspects of its contents that are read */
    uint32_t parts;    /* of a buffer that is not read whole: the list of those that are */
    size_t definition; /* of a list: its latest section, plus one, if nothing has run since */
    uint64_t defined_before_call;
};

struct edge {
    uint32_t from, to;
};

enum role {
    ROLE_PLAIN,
    ROLE_STORAGE, /* with contents */
    ROLE_CONTENTS,
    ROLE_MAKES_CURRENT,
    ROLE_NO_GL,     /* it needs no context */
    ROLE_QUALIFIER, /* it goes with its thread's next event */
    ROLE_DROPPED
};

/* One for each event. */
struct entry {
    uint32_t node, thread;
    uint8_t role;
    uint8_t aspects; /* of the contents that it gives */
    bool before_calls;
    size_t section; /* the event that began it, plus one; or 0 */
};

struct needs {
    struct map nodes, parts;
    struct edge *edges;
    struct entry *entries;
    size_t edge_count, edge_capacity, entry_count, entry_capacity;
    struct map sections; /* of struct entry, by thread */
    struct map effects;  /* of pointers, by signature id */
    struct followed_call followed;
    struct entry *entry;    /* of the record in progress, if it is set-up */
    bool has_vertex_ranges; /* the call in progress has been told by them */
    bool failed;
};

static struct node *node_at(const struct needs *needs, uint32_t index)
{
    return map_item(&needs->nodes, index);
}

static uint32_t node_of(struct needs *needs, enum object_kind kind, uint64_t name)
{
    struct state *state = needs->followed.state;
    struct state_object *context = state_context(state, needs->followed.call->thread);
    const struct state_object *program =
        kind == OBJECT_PROGRAM ? state_named(state, context, kind, name) : NULL;
    const struct state_object *holder =
        object_kind_in(kind, OBJECTS_PER_CONTEXT) ? context : context->share_group;
    uint64_t key[] = {kind, program ? program->serial : name,
                      holder && kind != OBJECT_DRAWABLE ? holder->serial : 0};
    struct node *node = map_obtain(&needs->nodes, hash_bytes(key, sizeof key, 0));
    needs->failed |= !node;
    return node ? map_index(&needs->nodes, node) : ROOT;
}

static void add_edge(struct needs *needs, uint32_t from, uint32_t to)
{
    if (from == ROOT)
        node_at(needs, to)->needed = true;
    else if (from != to && array_reserve(&needs->edges, &needs->edge_capacity,
                                         needs->edge_count + 1, sizeof *needs->edges))
        needs->edges[needs->edge_count++] = (struct edge){from, to};
    else
        needs->failed |= from != to;
}

static void mention(struct needs *needs, uint32_t from, enum object_kind kind, uint64_t name)
{
    if (kind == OBJECT_BY_ENUM)
        for (kind = OBJECT_BUFFER; kind < OBJECT_UNIFORM_LOCATION; kind++)
            mention(needs, from, kind, name);
    else if (name && kind && kind < OBJECT_UNIFORM_LOCATION)
        add_edge(needs, from, node_of(needs, kind, name));
    if (name && kind == OBJECT_LIST && name != ANY_LIST)
        mention(needs, from, kind, ANY_LIST);
}

static void mention_all(struct needs *needs, uint32_t from, const struct function_effects *function)
{
    const struct trace_signature *signature = needs->followed.call->signature;
    for (unsigned i = 0; function->kinds && i < signature->param_count; i++) {
        const struct trace_value *value = &needs->followed.values[i];
        if (!function->kinds[i])
            continue;
        mention(needs, from, function->kinds[i], state_number(value));
        if (value->form == TRACE_FORM_DATA && value->data &&
            signature->params[i].type == TRACE_TYPE_U32)
            for (size_t k = 0; k < value->size / sizeof(uint32_t); k++)
                mention(needs, from, function->kinds[i], ((const uint32_t *)value->data)[k]);
    }
    const struct effect *calls = effects_find(function, EFFECT_CALLS);
    if (calls && calls->operands[OPERAND_VALUE].source)
        mention(needs, from, OBJECT_LIST, EVERY_LIST);
}

static void inherit(struct needs *needs, struct state_object *object, unsigned aspects)
{
    if (!object)
        return;
    inheritance_of(object)->node = needs->entry->node + 1;
    inheritance_of(object)->standing |= aspects;
}

static enum object_kind kind_of_section(uint32_t identifier)
{
    return identifier == GL_PROGRAM_BINDING_ARB ? OBJECT_ASSEMBLY_PROGRAM
           : identifier == GL_SYNC_FENCE        ? OBJECT_SYNC
           : identifier == GL_DISPLAY_LIST      ? OBJECT_LIST
                                                : effects_target(identifier)->kind;
}

static void define_list(struct needs *needs, uint32_t list)
{
    add_edge(needs, node_of(needs, OBJECT_LIST, EVERY_LIST), list);
    struct node *node = node_at(needs, list);
    if (node->definition && node->defined_before_call == needs->followed.call->no)
        needs->entries[node->definition - 1].role = ROLE_DROPPED;
    node->definition = needs->entry_count;
    node->defined_before_call = needs->followed.call->no;
}

static void begin_section(struct needs *needs, struct entry *section)
{
    struct state *state = needs->followed.state;
    struct state_object *context = state_context(state, section->thread);
    uint32_t identifier = (uint32_t)state_number(&needs->followed.values[0]);
    uint64_t name = state_number(&needs->followed.values[1]);
    enum object_kind kind = kind_of_section(identifier);
    section->section = identifier ? needs->entry_count : 0;
    section->role = state_number(&needs->followed.values[2]) ? ROLE_CONTENTS : ROLE_PLAIN;
    if (identifier == GL_FRAMEBUFFER_DEFAULT && context->drawable) {
        section->aspects = name == GL_DEPTH_STENCIL ? ASPECT_DEPTH | ASPECT_STENCIL : ASPECT_COLOR;
        section->node = node_of(needs, OBJECT_DRAWABLE, context->drawable->name);
        node_at(needs, section->node)->needed = true;
        inherit(needs, context->drawable, section->aspects);
    } else if (kind && identifier != GL_FRAMEBUFFER_DEFAULT) {
        section->node = node_of(needs, kind, name);
        if (kind == OBJECT_LIST)
            define_list(needs, section->node);
        if (section->role == ROLE_CONTENTS)
            inherit(needs, state_named(state, context, kind, name), ASPECT_ALL);
    }
}

/* Of an event in the section of its subject. */
static void follow_write(struct needs *needs, const struct state_event *event)
{
    bool is_storage = event->effect->extent == EXTENT_STORAGE;
    if (needs->entry->role == ROLE_PLAIN && event->effect->operands[OPERAND_DATA].source) {
        needs->entry->role = is_storage ? ROLE_STORAGE : ROLE_CONTENTS;
        inherit(needs, event->subject, ASPECT_ALL);
    }
}

static void on_event(void *user, const struct state_event *event)
{
    struct needs *needs = user;
    const struct state_object *subject = event->subject;
    if (needs->has_vertex_ranges && reads_vertices(event))
        return;
    if (!needs->entry)
        reads_follow(&needs->followed, event);
    else if (event->effect->verb == EFFECT_WRITES && subject && needs->entry->node &&
             event->effect->extent != EXTENT_POSSIBLY &&
             node_of(needs, subject->kind, subject->name) == needs->entry->node)
        follow_write(needs, event);
}

static void on_end(void *user, struct state_object *object)
{
    const struct inheritance *inherited = inheritance_of(object);
    if (inherited->node)
        node_at(user, inherited->node - 1)->read |= inherited->read;
}

/* For an event outside any section: a call that was kept from the start, or context state. */
static void classify(struct needs *needs, const struct function_effects *function)
{
    const struct trace_signature *signature = needs->followed.call->signature;
    struct entry *entry = needs->entry;
    const struct effect *first = function->count ? function->effects : NULL;
    if (api_of(signature) != API_GL)
        entry->role =
            effects_find(function, EFFECT_MAKES_CURRENT) ? ROLE_MAKES_CURRENT : ROLE_NO_GL;
    if (event_of(signature) == EVENT_NULL_TEXT || event_of(signature) == EVENT_FONT)
        entry->role = ROLE_QUALIFIER;
    if (!first || first->verb == EFFECT_CALLS)
        return;
    struct effect_operand name = first->operands[OPERAND_SUBJECT_NAME];
    if (first->subject == OBJECT_LIST) {
        entry->node = node_of(needs, OBJECT_LIST, ANY_LIST);
        entry->role = ROLE_PLAIN;
    } else if (first->subject == OBJECT_PROGRAM && name.source == SOURCE_ARGUMENT &&
               needs->followed.values[name.value].form == TRACE_FORM_SCALAR) {
        entry->node = node_of(needs, OBJECT_PROGRAM, needs->followed.values[name.value].u);
    }
}

static void follow_vertex_range(struct needs *needs)
{
    struct state *state = needs->followed.state;
    const struct trace_value *values = needs->followed.values;
    const struct state_object *buffer = state_named(
        state, state_context(state, needs->entry->thread), OBJECT_BUFFER, state_number(&values[0]));
    const struct inheritance *inherited = buffer ? inheritance_of(buffer) : NULL;
    needs->entry->role = ROLE_DROPPED;
    needs->has_vertex_ranges = true;
    if (!inherited || !inherited->node || !inherited->standing)
        return;
    struct node *node = node_at(needs, inherited->node - 1);
    if (!buffer_parts_add(&needs->parts, &node->parts, inherited->node, state_number(&values[1]),
                          state_number(&values[2])))
        node->read = ASPECT_ALL;
}

static const struct function_effects *effects_for(struct needs *needs,
                                                  const struct trace_signature *signature)
{
    const struct function_effects **known = map_obtain(&needs->effects, signature->id);
    if (known && !*known)
        *known = effects_of(signature);
    return known ? *known : effects_of(signature);
}

static bool follow(struct needs *needs)
{
    const struct trace_call *call = needs->followed.call;
    const struct trace_signature *signature = call->signature;
    const struct function_effects *function = effects_for(needs, signature);
    struct entry *section = map_obtain(&needs->sections, call->thread);
    if (!section || !array_reserve(&needs->entries, &needs->entry_capacity, needs->entry_count + 1,
                                   sizeof *needs->entries))
        return false;
    needs->entry = NULL;
    if (call->flags & TRACE_RECORD_EVENT) {
        bool begins = event_of(signature) == EVENT_SETUP;
        needs->entry = &needs->entries[needs->entry_count++];
        *needs->entry = section->section && !begins
                            ? *section
                            : (struct entry){.thread = call->thread, .aspects = ASPECT_ALL};
        if (needs_is_vertex_range(signature)) {
            follow_vertex_range(needs);
            return true;
        }
        if (begins) {
            begin_section(needs, needs->entry);
            *section = *needs->entry;
        }
    } else {
        section->section = 0;
        if (needs->entry_count)
            needs->entries[needs->entry_count - 1].before_calls = true;
    }
    bool is_deletion = effects_find(function, EFFECT_DELETES) != NULL;
    if (!is_deletion)
        state_follow(needs->followed.state, call->thread, signature, needs->followed.values);
    if (needs->entry && !needs->entry->section)
        classify(needs, function);
    mention_all(needs, needs->entry ? needs->entry->node : ROOT, function);
    if (is_deletion)
        state_follow(needs->followed.state, call->thread, signature, needs->followed.values);
    if (call->flags & TRACE_RECORD_SWAP)
        reads_follow_frame(state_context(needs->followed.state, call->thread));
    needs->has_vertex_ranges = false;
    return !needs->failed;
}

bool needs_is_vertex_range(const struct trace_signature *signature)
{
    return event_of(signature) == EVENT_VERTEX_RANGE;
}

void needs_copy_parts(const struct needs *needs, size_t event, void *to, const void *from,
                      size_t size)
{
    uint32_t list = node_at(needs, needs->entries[event].node)->parts;
    buffer_parts_copy(&needs->parts, list, to, from, size);
}

enum need needs_of(const struct needs *needs, size_t event)
{
    if (event >= needs->entry_count)
        return NEED_ALL;
    const struct entry *entry = &needs->entries[event];
    const struct node *node = node_at(needs, entry->node);
    bool is_read = node->read & entry->aspects;
    if (!node->needed || entry->role == ROLE_DROPPED ||
        (entry->role == ROLE_CONTENTS && !is_read && !node->parts) ||
        (entry->section && needs->entries[entry->section - 1].role == ROLE_DROPPED))
        return NEED_NOTHING;
    if (entry->role != ROLE_STORAGE || is_read)
        return NEED_ALL;
    return node->parts ? NEED_PARTS : NEED_NO_DATA;
}

static void spread(struct needs *needs)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = needs->edge_count; i-- > 0;) {
            struct node *to = node_at(needs, needs->edges[i].to);
            if (!to->needed && node_at(needs, needs->edges[i].from)->needed)
                changed = to->needed = true;
        }
    }
}

/* A context need not become current if nothing is done with it, and no other thread moves. */
static void drop_idle_events(struct needs *needs)
{
    struct entry *idle = NULL;
    for (size_t i = 0; i < needs->entry_count; i++) {
        struct entry *entry = &needs->entries[i];
        if (entry->role == ROLE_QUALIFIER && i + 1 < needs->entry_count && !entry->before_calls &&
            entry[1].thread == entry->thread && needs_of(needs, i + 1) == NEED_NOTHING)
            entry->role = ROLE_DROPPED;
        if (entry->role == ROLE_MAKES_CURRENT && idle && idle->thread == entry->thread)
            idle->role = ROLE_DROPPED;
        if (entry->role == ROLE_MAKES_CURRENT)
            idle = entry;
        else if (entry->role != ROLE_NO_GL && needs_of(needs, i) != NEED_NOTHING)
            idle = NULL;
        if (entry->before_calls)
            idle = NULL;
    }
}

struct needs *needs_find(struct trace_reader *reader)
{
    struct needs *needs = malloc(sizeof *needs);
    if (!needs)
        return NULL;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    *needs = (struct needs){.nodes = MAP_OF(struct node, 1U << 26),
                            .parts = BUFFER_PARTS,
                            .sections = MAP_OF(struct entry, 1U << 24),
                            .effects = MAP_OF(void *, UINT16_MAX + 1),
                            .followed.values = values};
    struct state_client client = {.on_event = on_event,
                                  .on_end = on_end,
                                  .user = needs,
                                  .context_data_size = sizeof(struct inheritance),
                                  .object_data_size = sizeof(struct inheritance)};
    struct node *root = map_add(&needs->nodes, 0);
    bool whole = root && (needs->followed.state = state_create(&client));
    if (root)
        *root = (struct node){.needed = true, .read = ASPECT_ALL};
    trace_reader_seek_call(reader, 0);
    while (whole && (needs->followed.call = trace_reader_next(reader)))
        whole = trace_reader_values(reader, TRACE_LOAD_READABLE, values) && follow(needs);
    if (needs->followed.state)
        state_destroy(needs->followed.state);
    needs->followed = (struct followed_call){0};
    if (!whole || trace_reader_damage(reader)) {
        needs_destroy(needs);
        return NULL;
    }
    spread(needs);
    drop_idle_events(needs);
    return needs;
}

void needs_destroy(struct needs *needs)
{
    if (!needs)
        return;
    map_free(&needs->nodes);
    map_free(&needs->parts);
    map_free(&needs->sections);
    map_free(&needs->effects);
    free(needs->edges);
    free(needs->entries);
    free(needs);
}
