#include "reproducer/variables.h"

#include <ctype.h>

#define LONGEST_UNIFORM_ARRAY 256U
#define LONGEST_SUFFIX 48

/* A program may pick the names of lists and assembly programs, and count on their order. */
static const char *const prefixes[OBJECT_BY_ENUM] = {[OBJECT_BUFFER] = "buffer",
                                                     [OBJECT_TEXTURE] = "texture",
                                                     [OBJECT_RENDERBUFFER] = "renderbuffer",
                                                     [OBJECT_SAMPLER] = "sampler",
                                                     [OBJECT_PROGRAM] = "program",
                                                     [OBJECT_SYNC] = "sync",
                                                     [OBJECT_MEMORY_OBJECT] = "memory",
                                                     [OBJECT_SEMAPHORE] = "semaphore",
                                                     [OBJECT_TEXTURE_HANDLE] = "texture_handle",
                                                     [OBJECT_IMAGE_HANDLE] = "image_handle",
                                                     [OBJECT_FRAMEBUFFER] = "framebuffer",
                                                     [OBJECT_VERTEX_ARRAY] = "vertex_array",
                                                     [OBJECT_QUERY] = "query",
                                                     [OBJECT_PIPELINE] = "pipeline",
                                                     [OBJECT_TRANSFORM_FEEDBACK] = "feedback",
                                                     [OBJECT_FENCE] = "fence",
                                                     [OBJECT_PERF_MONITOR] = "monitor",
                                                     [OBJECT_UNIFORM_LOCATION] = "uniform",
                                                     [OBJECT_UNIFORM_BLOCK] = "block",
                                                     [OBJECT_STORAGE_BLOCK] = "storage_block"};

static enum object_kind kind_by_enum(const struct draft *draft, unsigned place)
{
    for (unsigned i = 0; i < draft->function->count; i++) {
        const struct effect_operand *operands = draft->function->effects[i].operands;
        if (operands[OPERAND_SUBJECT_NAME].source == SOURCE_ARGUMENT &&
            operands[OPERAND_SUBJECT_NAME].value == place)
            return effects_target(
                       (uint32_t)draft_number(draft, operands[OPERAND_SUBJECT_TARGET].value))
                ->kind;
    }
    return effects_target((uint32_t)draft_number(draft, place - 1))->kind;
}

static enum object_kind kind_of_resource(const struct draft *draft)
{
    int64_t interface = followed_argument(&draft->followed, "programInterface");
    if (draft->function->flags & FUNCTION_FINDS_RESOURCE_LOCATION)
        return interface == GL_UNIFORM ? OBJECT_UNIFORM_LOCATION : OBJECT_NONE;
    if (!(draft->function->flags & FUNCTION_FINDS_RESOURCE_INDEX))
        return OBJECT_NONE;
    return interface == GL_UNIFORM_BLOCK          ? OBJECT_UNIFORM_BLOCK
           : interface == GL_SHADER_STORAGE_BLOCK ? OBJECT_STORAGE_BLOCK
                                                  : OBJECT_NONE;
}

enum object_kind variable_kind(const struct draft *draft, unsigned place)
{
    enum object_kind kind = draft->function->kinds[place];
    if (kind == OBJECT_BY_ENUM)
        kind = kind_by_enum(draft, place);
    else if (!kind && place == draft->function->param_count)
        kind = kind_of_resource(draft);
    return kind < OBJECT_BY_ENUM && prefixes[kind] ? kind : OBJECT_NONE;
}

struct state_object *variable_program(const struct draft *draft)
{
    struct state *state = draft->followed.state;
    for (unsigned i = 0; i < draft->function->param_count; i++)
        if (draft->function->kinds[i] == OBJECT_PROGRAM)
            return state_named(state, draft_context(draft), OBJECT_PROGRAM, draft_number(draft, i));
    return state_bound(state, draft_context(draft), OBJECT_PROGRAM, GL_ACTIVE_PROGRAM,
                       STATE_NO_INDEX);
}

static uint64_t key_of(const struct draft *draft, enum object_kind kind, uint64_t name)
{
    const struct state_object *context = draft_context(draft);
    const struct state_object *holder = kind >= OBJECT_UNIFORM_LOCATION ? variable_program(draft)
                                        : object_kind_in(kind, OBJECTS_PER_CONTEXT)
                                            ? context
                                            : context->share_group;
    const uint64_t key[] = {kind, name, holder ? holder->serial : 0};
    return hash_bytes(key, sizeof key, 0);
}

/* A location is named after what was looked up, and a handle is numbered. */
static void spell_suffix(const struct draft *draft, enum object_kind kind, uint64_t name,
                         char suffix[LONGEST_SUFFIX + 1])
{
    const struct trace_signature *signature = draft->followed.call->signature;
    struct state_text text =
        state_text(signature, draft->followed.values, signature->param_count - 1);
    snprintf(suffix, LONGEST_SUFFIX + 1, "%" PRIu64,
             name > UINT32_MAX || kind == OBJECT_SYNC ? draft->variables.count : name);
    if (kind < OBJECT_UNIFORM_LOCATION)
        return;
    size_t length = text.size < LONGEST_SUFFIX ? text.size : LONGEST_SUFFIX;
    for (size_t i = 0; i < length; i++)
        suffix[i] = isascii(text.bytes[i]) && isalnum(text.bytes[i]) ? text.bytes[i] : '_';
    suffix[length] = '\0';
}

const char *variable_define(struct draft *draft, enum object_kind kind, uint64_t name)
{
    bool is_location = kind >= OBJECT_UNIFORM_LOCATION;
    if (!kind || (is_location ? (uint32_t)name == UINT32_MAX : !name))
        return NULL;
    struct identifier *variable = map_obtain(&draft->variables, key_of(draft, kind, name));
    draft->failed |= !variable;
    if (!variable || (*variable->text && kind != OBJECT_PROGRAM))
        return variable ? variable->text : NULL;
    char suffix[LONGEST_SUFFIX + 1];
    spell_suffix(draft, kind, name, suffix);
    bool is_shader = kind == OBJECT_PROGRAM && draft->function->param_count == 1;
    const char *prefix = is_shader ? "shader" : prefixes[kind];
    snprintf(variable->text, sizeof variable->text, "%s_%s", prefix, suffix);
    while (!draft_is_first(draft, variable->text, 0) && !draft->failed)
        snprintf(variable->text, sizeof variable->text, "%s_%s_%u", prefix, suffix,
                 ++draft->namesakes + 1);
    fprintf(draft->sections[SECTION_VARIABLES], "static %s%s;\n",
            kind == OBJECT_SYNC                                            ? "void *"
            : kind == OBJECT_UNIFORM_LOCATION                              ? "GLint "
            : kind == OBJECT_TEXTURE_HANDLE || kind == OBJECT_IMAGE_HANDLE ? "GLuint64 "
                                                                           : "GLuint ",
            variable->text);
    return variable->text;
}

/* An array's later elements are found by adding to the location of an earlier one. */
bool variable_put(struct draft *draft, enum object_kind kind, uint64_t name)
{
    uint32_t reach = kind == OBJECT_UNIFORM_LOCATION ? LONGEST_UNIFORM_ARRAY : 1;
    for (uint32_t back = 0; kind && back < reach && back <= name; back++) {
        const struct identifier *variable =
            map_find(&draft->variables, key_of(draft, kind, name - back));
        if (variable)
            return fprintf(draft->calls, back ? "%s + %u" : "%s", variable->text, back) > 0;
    }
    return false;
}
