#include "hooks/reach.h"

#include "gl/counts.h"
#include "gl/indices.h"
#include "play/pointers.h"
#include "state/context.h"

static bool has_arrays(const struct replay *replay)
{
    return replay->context->client.reach.call_end == replay->call->no + 1;
}

/* The draws in a snapshot's display lists are events, which share one number. */
static bool is_checked(const struct replay *replay)
{
    return has_arrays(replay) && !(replay->call->flags & CALL_EVENT);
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
    replay->active_needs |= NEEDS_CLIENT_ARRAYS;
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
    return !is_checked(replay) || first < 0 || count <= 0 ||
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

bool replay_on_draw_elements(struct replay *replay, GLsizei count, GLenum type,
                             struct replay_data indices, GLint base_vertex, GLsizei instances,
                             GLuint base_instance)
{
    int64_t needed = gl_count_indices(count, type);
    if (!is_checked(replay) || needed <= 0 || (uint64_t)needed > indices.size)
        return true;
    struct gl_span span = gl_indices_span(indices.start, (size_t)needed, type, GL_NO_RESTART);
    if (holds(replay, span.last + base_vertex, instances, base_instance))
        return true;
    span = gl_indices_span(indices.start, (size_t)needed, type,
                           gl_restart_index(gl_restart_read(&replay->context->caps), type));
    return span.last < span.first ||
           holds(replay, span.last + base_vertex, instances, base_instance) ||
           replay_flaw_report(replay, FLAW_SHORT);
}
