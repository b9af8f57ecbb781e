#include "hooks/client_arrays.h"

#include <sys/mman.h>

#include "gl/bindings.h"
#include "gl/state.h"
#include "play/pointers.h"
#include "state/features.h"

#define REGION_BYTES ((uint64_t)1 << 33)

/* The keys of the regions. GL_NONE is for arrays whose contents no trace holds. */
static const GLenum single_arrays[] = {
    GL_VERTEX_ARRAY,    GL_NORMAL_ARRAY,    GL_COLOR_ARRAY, GL_SECONDARY_COLOR_ARRAY,
    GL_FOG_COORD_ARRAY, GL_EDGE_FLAG_ARRAY, GL_INDEX_ARRAY, GL_POINT_SIZE_ARRAY_OES,
    GL_SELECT,          GL_FEEDBACK,        GL_NONE};

enum {
    SINGLE_COUNT = sizeof single_arrays / sizeof *single_arrays,
    MAX_INDEX = 32
};

_Static_assert(SINGLE_COUNT + 2 * MAX_INDEX <= REPLAY_MOST_ARRAYS, "too few regions");

void replay_client_memory_free(struct replay_client_memory *memory)
{
    for (size_t i = 0; i < REPLAY_MOST_ARRAYS; i++)
        if (memory->regions[i])
            munmap(memory->regions[i], REGION_BYTES);
}

static size_t region_number(GLenum array, GLuint index)
{
    if (array == GL_TEXTURE_COORD_ARRAY && index < MAX_INDEX)
        return SINGLE_COUNT + index;
    if (array == GL_VERTEX_ATTRIB_ARRAY_POINTER && index < MAX_INDEX)
        return SINGLE_COUNT + MAX_INDEX + index;
    size_t number = 0;
    while (single_arrays[number] && single_arrays[number] != array)
        number++;
    return number;
}

/* NULL after a fatal problem. */
static char *region_of(struct replay *replay, GLenum array, GLuint index)
{
    char **region = &replay->context->client.regions[region_number(array, index)];
    if (!*region) {
        void *memory = mmap(NULL, REGION_BYTES, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (memory != MAP_FAILED)
            *region = memory;
        else
            replay_problem(replay, PROBLEM_FATAL, "out of address space for client arrays");
    }
    return *region;
}

static GLuint active_unit(struct replay_context *context)
{
    if (!REPLAY_ENTRY(context, glClientActiveTexture))
        return 0;
    return (GLuint)gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE) - GL_TEXTURE0;
}

static void call_pointer_function(struct replay_context *context, const struct array_layout *layout,
                                  void *at)
{
    const struct array_function *function = array_function_find(layout->array, layout->variety);
    gl_function entry = function ? replay_features_entry(context, function->id) : NULL;
    if (!entry)
        return;
    const union replay_arg fields[ARRAY_FIELD_COUNT] = {
        [ARRAY_INDEX] = {layout->index},
        [ARRAY_SIZE] = {(uint64_t)layout->size},
        [ARRAY_TYPE] = {layout->type},
        [ARRAY_VARIETY] = {layout->variety == ARRAY_NORMALIZED},
        [ARRAY_STRIDE] = {(uint64_t)layout->stride},
        [ARRAY_DATA] = {.p = at}};
    union replay_arg args[sizeof function->fields];
    for (size_t i = 0; i < sizeof function->fields; i++)
        args[i] = fields[function->fields[i]];
    replay_commands[function->id].invoke(entry, args);
}

/* No array buffer may be bound. */
static void point(struct replay_context *context, const struct array_layout *layout, void *at)
{
    GLuint unit = layout->array == GL_TEXTURE_COORD_ARRAY ? active_unit(context) : layout->index;
    bool is_elsewhere = unit != layout->index && REPLAY_ENTRY(context, glClientActiveTexture);
    if (is_elsewhere)
        GL_REAL(glClientActiveTexture)(GL_TEXTURE0 + layout->index);
    call_pointer_function(context, layout, at);
    if (is_elsewhere)
        GL_REAL(glClientActiveTexture)(GL_TEXTURE0 + unit);
}

static GLsizei stored_stride(GLint size, GLenum type)
{
    return (GLsizei)array_stored_stride(array_item_size(size, type));
}

static void note_length(struct replay *replay, const struct array_layout *array, uint64_t end)
{
    uint64_t element = array_item_size(array->size, array->type);
    uint64_t stride = array->stride > 0 ? (uint64_t)array->stride : element;
    if (!element)
        return;
    bool is_generic = array->array == GL_VERTEX_ATTRIB_ARRAY_POINTER;
    replay_reach_note(replay, is_generic ? array->index : REPLAY_NOT_GENERIC,
                      end < element ? 0 : (end - element) / stride + 1);
}

void replay_on_client_array(struct replay *replay, struct array_layout array, uint64_t offset,
                            struct replay_data data)
{
    struct replay_context *context = replay->context;
    char *region = context ? region_of(replay, array.array, array.index) : NULL;
    if (!region)
        return;
    if (!data.start || offset > REGION_BYTES || data.size > REGION_BYTES - offset) {
        replay_problem(replay, PROBLEM_SKIPPED, "the array has no data, or lies too far out");
        return;
    }
    memcpy(region + offset, data.start, data.size);
    if (context->client.in_primitive)
        return;
    note_length(replay, &array, offset + data.size);
    GLuint buffer = gl_bound_buffer(&context->caps, GL_BINDING_ARRAY);
    if (buffer)
        GL_REAL(glBindBuffer)(GL_ARRAY_BUFFER, 0);
    point(context, &array, region);
    if (buffer)
        GL_REAL(glBindBuffer)(GL_ARRAY_BUFFER, buffer);
}

static bool is_client_pointer(const struct replay *replay, const union replay_arg *pointer)
{
    return pointer->p && !gl_bound_buffer(&replay->context->caps, GL_BINDING_ARRAY);
}

/* Data for glArrayElement comes where the array cannot be pointed anew, so that is done now. */
bool replay_on_array_pointer(struct replay *replay, GLenum array, GLuint index, GLint size,
                             GLenum type, union replay_arg *stride, union replay_arg *pointer)
{
    if (!is_client_pointer(replay, pointer))
        return true;
    if ((GLsizei)stride->u >= 0)
        stride->u = (uint64_t)stored_stride(size, type);
    if (index == ARRAY_ACTIVE_UNIT)
        index = active_unit(replay->context);
    return (pointer->p = region_of(replay, array, index)) != NULL;
}

bool replay_on_unit_pointer(struct replay *replay, GLenum unit, GLint size, GLenum type,
                            union replay_arg *stride, union replay_arg *pointer)
{
    return replay_on_array_pointer(replay, GL_TEXTURE_COORD_ARRAY, unit - GL_TEXTURE0, size, type,
                                   stride, pointer);
}

bool replay_on_other_pointer(struct replay *replay, union replay_arg *pointer)
{
    return !is_client_pointer(replay, pointer) || (pointer->p = region_of(replay, GL_NONE, 0));
}

void replay_on_interleaved_arrays(struct replay *replay)
{
    static const struct {
        GLenum array, size, type;
    } parts[] = {
        {GL_VERTEX_ARRAY, GL_VERTEX_ARRAY_SIZE, GL_VERTEX_ARRAY_TYPE},
        {GL_COLOR_ARRAY, GL_COLOR_ARRAY_SIZE, GL_COLOR_ARRAY_TYPE},
        {GL_NORMAL_ARRAY, GL_NONE, GL_NORMAL_ARRAY_TYPE},
        {GL_TEXTURE_COORD_ARRAY, GL_TEXTURE_COORD_ARRAY_SIZE, GL_TEXTURE_COORD_ARRAY_TYPE}};
    if (gl_bound_buffer(&replay->context->caps, GL_BINDING_ARRAY))
        return;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (!GL_REAL(glIsEnabled)(parts[i].array))
            continue;
        struct array_layout array = {.array = parts[i].array,
                                     .index = active_unit(replay->context),
                                     .size = parts[i].size ? gl_state_integer(parts[i].size) : 3,
                                     .type = (GLenum)gl_state_integer(parts[i].type)};
        array.stride = stored_stride(array.size, array.type);
        point(replay->context, &array, region_of(replay, array.array, array.index));
    }
}

void replay_on_primitive(struct replay *replay, bool begins)
{
    replay->context->client.in_primitive = begins;
}

/* A driver may copy locked arrays at once, but their data comes only with the draws. */
bool replay_on_lock_arrays(struct replay *replay)
{
    (void)replay;
    return false;
}

bool replay_on_result_buffer(struct replay *replay, GLenum mode, union replay_arg *buffer)
{
    _Static_assert(REGION_BYTES >= (uint64_t)INT32_MAX * sizeof(GLuint), "any size must fit");
    return !buffer->p || (buffer->p = region_of(replay, mode, 0));
}
