#include "state/attributes.h"

#include <stdlib.h>

#include "collections/hash.h"
#include "decode/decoder.h"
#include "schema/effects.h"
#include "state/features.h"

struct lookup {
    char *name;
    GLuint location;
    bool is_output;
    uint32_t next; /* of the same link: an index plus one, or 0 */
};

struct replay_attributes {
    struct map lookups; /* by a hash of the link and the name */
    struct map links;   /* by link_key: a lookup's index plus one */
};

enum role {
    ROLE_NONE,
    ROLE_LINK,
    ROLE_INPUT,
    ROLE_OUTPUT,
    ROLE_RESOURCE
};

struct scan {
    struct replay_attributes *found;
    uint8_t *roles; /* by the trace's signature id */
    /* The key of a program's last link: by thread and name, and by name alone. Share
     * groups reuse each other's names, and their threads tell them apart. */
    struct map last_links;
};

#define ANY_THREAD UINT32_MAX

/* The links of a snapshot are events, and share one call number. */
static uint64_t link_key(uint64_t call, uint32_t program)
{
    return hash_bytes(&program, sizeof program, call);
}

static enum role role_of(const struct trace_signature *signature)
{
    const struct function_effects *function = effects_of(signature);
    const struct effect *link = effects_find(function, EFFECT_LINKS);
    enum replay_flaw flaw;
    if (replay_signature_match(signature, &flaw) < 0)
        return ROLE_NONE;
    /* A link that is given its source or its binary takes no bindings. */
    if (link && !link->operands[OPERAND_DATA].source)
        return ROLE_LINK;
    return function->kinds[function->param_count] == OBJECT_ATTRIB_LOCATION ? ROLE_INPUT
           : function->flags & FUNCTION_FINDS_OUTPUT_LOCATION               ? ROLE_OUTPUT
           : function->flags & FUNCTION_FINDS_RESOURCE_LOCATION             ? ROLE_RESOURCE
                                                                            : ROLE_NONE;
}

static bool note_link(struct scan *scan, uint32_t thread, uint32_t program, uint64_t call)
{
    uint64_t *link = map_obtain(&scan->last_links, map_pair(thread, program));
    if (link)
        *link = call;
    return link != NULL;
}

static bool note_lookup(struct replay_attributes *found, uint64_t link,
                        const struct trace_value *name, int64_t location, bool is_output)
{
    if (name->form != TRACE_FORM_DATA || location < 0)
        return true;
    uint64_t key = hash_bytes(name->data, name->size, 2 * link + is_output);
    if (map_find(&found->lookups, key))
        return true;
    uint32_t *first = map_obtain(&found->links, link);
    struct lookup *lookup = first ? map_add(&found->lookups, key) : NULL;
    if (!lookup)
        return false;
    *lookup = (struct lookup){strndup(name->data, name->size), (GLuint)location, is_output, *first};
    *first = found->lookups.count;
    return lookup->name != NULL;
}

static bool follow(struct scan *scan, const struct trace_call *call, enum role role,
                   const struct trace_value *values)
{
    uint32_t program = (uint32_t)values[0].u;
    if (role == ROLE_LINK)
        return note_link(scan, call->thread, program, link_key(call->no, program)) &&
               note_link(scan, ANY_THREAD, program, link_key(call->no, program));
    const uint64_t *link = map_find(&scan->last_links, map_pair(call->thread, program));
    if (!link)
        link = map_find(&scan->last_links, map_pair(ANY_THREAD, program));
    if (role == ROLE_RESOURCE)
        role = values[1].u == GL_PROGRAM_INPUT    ? ROLE_INPUT
               : values[1].u == GL_PROGRAM_OUTPUT ? ROLE_OUTPUT
                                                  : ROLE_NONE;
    const struct trace_value *result = &values[call->signature->param_count];
    if (!link || role == ROLE_NONE || result->form != TRACE_FORM_SCALAR)
        return true;
    return note_lookup(scan->found, *link, result - 1, result->i, role == ROLE_OUTPUT);
}

static bool read_all(struct scan *scan, struct trace_reader *reader, uint64_t last_frame)
{
    size_t count;
    const struct trace_signature *signatures =
        trace_schema_signatures(trace_reader_schema(reader), &count);
    if (!(scan->roles = malloc(count)))
        return false;
    for (size_t id = 0; id < count; id++)
        scan->roles[id] = role_of(&signatures[id]);

    struct trace_value values[TRACE_MAX_PARAMS + 1];
    const struct trace_call *call;
    while ((call = trace_reader_next(reader)) && call->frame <= last_frame) {
        enum role role = scan->roles[call->signature->id];
        if (role && trace_reader_values(reader, TRACE_LOAD_READABLE, values) &&
            !follow(scan, call, role, values))
            return false;
    }
    return true;
}

void replay_attributes_scan(struct replay *replay)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(replay->settings->path, &error);
    if (!reader) {
        replay_problem(replay, PROBLEM_FATAL, "%s", error.message);
        return;
    }
    struct scan scan = {.found = malloc(sizeof *scan.found),
                        .last_links = MAP_OF(uint64_t, 1U << 24)};
    if (scan.found)
        *scan.found =
            (struct replay_attributes){MAP_OF(struct lookup, 1U << 24), MAP_OF(uint32_t, 1U << 24)};
    replay->attributes = scan.found;
    if (!scan.found || !read_all(&scan, reader, cli_ranges_last(&replay->settings->frames)))
        replay_out_of_memory(replay);
    free(scan.roles);
    map_free(&scan.last_links);
    trace_reader_close(reader);
}

void replay_attributes_free(struct replay_attributes *attributes)
{
    if (!attributes)
        return;
    for (uint32_t i = 0; i < attributes->lookups.count; i++)
        free(((struct lookup *)map_item(&attributes->lookups, i))->name);
    map_free(&attributes->lookups);
    map_free(&attributes->links);
    free(attributes);
}

bool replay_on_link(struct replay *replay, GLuint program)
{
    replay_before_build(replay, program);
    const struct replay_attributes *attributes = replay->attributes;
    uint64_t key = link_key(replay->call->no, (uint32_t)replay->call->args[0].u);
    const uint32_t *first = attributes ? map_find(&attributes->links, key) : NULL;
    if (!first)
        return true;
    gl_pfn_glBindAttribLocation bind_input = REPLAY_ENTRY(replay->context, glBindAttribLocation);
    gl_pfn_glBindFragDataLocation bind_output =
        replay->context->binds_outputs ? NULL
                                       : REPLAY_ENTRY(replay->context, glBindFragDataLocation);
    for (uint32_t place = *first; place;) {
        const struct lookup *lookup = map_item(&attributes->lookups, place - 1);
        gl_pfn_glBindAttribLocation bind = lookup->is_output ? bind_output : bind_input;
        if (bind)
            bind(program, lookup->location, lookup->name);
        place = lookup->next;
    }
    return true;
}

void replay_on_bind_indexed_output(struct replay *replay)
{
    replay->context->binds_outputs = true;
}
