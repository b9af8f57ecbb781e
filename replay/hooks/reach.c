#include "hooks/reach.h"

#include "gl/counts.h"
#include "gl/state.h"
#include "play/pointers.h"
#include "state/context.h"

#define NO_INDEX (-1)

static bool has_arrays(const struct replay *replay)
{
    return replay->context->client.reach.call_end == replay->call->no + 1;
}

void replay_reach_note(struct replay *replay, GLuint attribute, uint64_t items)
{
    struct replay_reach *reach = &replay->context->client.reach;
    if (!has_arrays(replay))
        reach->count = 0;
    if (reach->count == REPLAY_MOST_ARRAYS)
        return;
    reach->call_end = replay->call->no + 1;
    reach->arrays[reach->count].items = items;
    reach->arrays[reach->count++].attribute = attribute;
    replay->attention |= NEEDS_CLIENT_ARRAYS;
}

static GLuint divisor_of(const struct gl_caps *caps, GLuint attribute)
{
    GLint divisor = 0;
    if (attribute != REPLAY_NOT_GENERIC && caps->instanced_arrays)
        GL_REAL(glGetVertexAttribiv)(attribute, GL_VERTEX_ATTRIB_ARRAY_DIVISOR, &divisor);
    return (GLuint)divisor;
}

/* The driver is asked only about an array that might be too short. */
static bool holds(const struct replay *replay, int64_t last_vertex, GLsizei instances,
                  GLuint base_instance)
{
    const struct replay_reach *reach = &replay->context->client.reach;
    for (unsigned i = 0; i < reach->count && instances > 0; i++) {
        int64_t items = (int64_t)reach->arrays[i].items;
        if (last_vertex < items && (int64_t)base_instance + instances <= items)
            continue;
        int64_t divisor = divisor_of(&replay->context->caps, reach->arrays[i].attribute);
        if ((divisor ? base_instance + (instances - 1) / divisor : last_vertex) >= items)
            return false;
    }
    return true;
}

bool replay_on_draw_arrays(struct replay *replay, GLint first, GLsizei count, GLsizei instances,
                           GLuint base_instance)
{
    return !has_arrays(replay) || first < 0 || count <= 0 ||
           holds(replay, (int64_t)first + count - 1, instances, base_instance) ||
           replay_flaw_report(replay, FLAW_SHORT);
}

bool replay_on_multi_draw_arrays(struct replay *replay, struct replay_data firsts,
                                 struct replay_data counts, GLsizei draws)
{
    size_t given = (firsts.size < counts.size ? firsts.size : counts.size) / sizeof(GLint);
    for (GLsizei i = 0; i < draws && (size_t)i < given; i++)
        if (!replay_on_draw_arrays(replay, ((const GLint *)firsts.start)[i],
                                   ((const GLsizei *)counts.start)[i], 1, 0))
            return false;
    return true;
}

static int64_t restart_index(const struct gl_caps *caps, size_t index_size)
{
    if (caps->primitive_restart_fixed && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART_FIXED_INDEX))
        return ((int64_t)1 << 8 * index_size) - 1;
    if (caps->primitive_restart && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART))
        return (uint32_t)gl_state_integer(GL_PRIMITIVE_RESTART_INDEX);
    return NO_INDEX;
}

static int64_t highest_index(const void *indices, GLsizei count, size_t index_size, int64_t except)
{
    int64_t highest = NO_INDEX;
    for (GLsizei i = 0; i < count; i++) {
        int64_t index = index_size == sizeof(GLuint)     ? ((const GLuint *)indices)[i]
                        : index_size == sizeof(GLushort) ? ((const GLushort *)indices)[i]
                                                         : ((const GLubyte *)indices)[i];
        highest = index > highest && index != except ? index : highest;
    }
    return highest;
}

bool replay_on_draw_elements(struct replay *replay, GLsizei count, GLenum type,
                             struct replay_data indices, GLint base_vertex, GLsizei instances,
                             GLuint base_instance)
{
    int64_t needed = gl_count_indices(count, type);
    if (!has_arrays(replay) || needed <= 0 || (uint64_t)needed > indices.size)
        return true;
    size_t size = (size_t)gl_count_indices(1, type);
    int64_t last = highest_index(indices.start, count, size, NO_INDEX);
    if (holds(replay, last + base_vertex, instances, base_instance))
        return true;
    last = highest_index(indices.start, count, size, restart_index(&replay->context->caps, size));
    return last == NO_INDEX || holds(replay, last + base_vertex, instances, base_instance) ||
           replay_flaw_report(replay, FLAW_SHORT);
}
