#include "shadow/ranges.h"

#include <stdlib.h>
#include <string.h>

#include "gl/readable.h"
#include "gl/state.h"

#define MOST_BINDINGS 1024
#define FEEDBACK_BINDINGS 4

struct feedback {
    struct shadow_indexed bound[FEEDBACK_BINDINGS];
};

#define STATE_OF(target) target##_BINDING, target##_START, target##_SIZE

static const struct {
    GLenum binding, start, size, limit;
    GLenum alignment; /* GL_NONE if that is 4 */
} pnames[GL_INDEXED_BINDING_COUNT] = {
    [GL_BINDING_UNIFORM] = {STATE_OF(GL_UNIFORM_BUFFER), GL_MAX_UNIFORM_BUFFER_BINDINGS,
                            GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT},
    [GL_BINDING_STORAGE] = {STATE_OF(GL_SHADER_STORAGE_BUFFER),
                            GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS,
                            GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT},
    [GL_BINDING_ATOMIC_COUNTER] = {STATE_OF(GL_ATOMIC_COUNTER_BUFFER),
                                   GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS, GL_NONE},
    [GL_BINDING_FEEDBACK] = {STATE_OF(GL_TRANSFORM_FEEDBACK_BUFFER),
                             GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, GL_NONE},
};

bool shadow_ranges_start(struct tracer_context *context)
{
    struct shadow_context *shadow = &context->shadow;
    shadow->feedbacks = SHADOW_MAP_OF(struct feedback);
    if (context->caps.uniform_buffers)
        shadow->largest_uniform_block = gl_state_integer(GL_MAX_UNIFORM_BLOCK_SIZE);
    for (enum gl_binding binding = 0; binding < GL_INDEXED_BINDING_COUNT; binding++) {
        struct shadow_ranges *ranges = &shadow->ranges[binding];
        if (!gl_binding_exists(&context->caps, binding))
            continue;
        GLuint most = binding == GL_BINDING_FEEDBACK ? FEEDBACK_BINDINGS : MOST_BINDINGS;
        GLuint limit = (GLuint)gl_state_integer(pnames[binding].limit);
        limit = limit < most ? limit : most;
        if (!(ranges->bound = calloc(limit + FEEDBACK_BINDINGS, sizeof *ranges->bound)))
            return false;
        ranges->limit = limit;
        GLint alignment =
            pnames[binding].alignment ? gl_state_integer(pnames[binding].alignment) : 4;
        ranges->alignment = alignment > 0 ? alignment : 1;
    }
    return true;
}

void shadow_ranges_free(struct tracer_context *context)
{
    for (enum gl_binding binding = 0; binding < GL_INDEXED_BINDING_COUNT; binding++)
        free(context->shadow.ranges[binding].bound);
    map_free(&context->shadow.feedbacks);
}

static void forget(struct shadow_ranges *ranges)
{
    ranges->used = ranges->limit;
    for (GLuint index = 0; index < ranges->used; index++)
        ranges->bound[index].range.buffer = SHADOW_UNSURE;
}

static void forget_feedback_binding(struct tracer_context *context)
{
    forget(&context->shadow.ranges[GL_BINDING_FEEDBACK]);
    context->shadow.bound[GL_BINDING_FEEDBACK] = SHADOW_UNSURE;
    context->shadow.is_feedback_unsure = true;
}

void shadow_feedback_forget(struct tracer_context *context)
{
    forget_feedback_binding(context);
    context->shadow.may_feed_back = context->shadow.is_feeding_unsure =
        context->caps.transform_feedback;
}

bool shadow_may_feed_back(struct tracer_context *context)
{
    struct shadow_context *shadow = &context->shadow;
    if (shadow->is_feeding_unsure && context->caps.feedback_objects)
        shadow->may_feed_back = gl_state_integer(GL_TRANSFORM_FEEDBACK_ACTIVE);
    shadow->is_feeding_unsure = false;
    return shadow->may_feed_back;
}

void shadow_ranges_forget(struct tracer_context *context)
{
    for (enum gl_binding binding = 0; binding < GL_INDEXED_BINDING_COUNT; binding++)
        forget(&context->shadow.ranges[binding]);
}

void shadow_ranges_unbind(struct tracer_context *context, struct shadow_ref deleted)
{
    for (enum gl_binding binding = 0; binding < GL_INDEXED_BINDING_COUNT; binding++) {
        struct shadow_ranges *ranges = &context->shadow.ranges[binding];
        for (GLuint index = 0; index < ranges->used; index++) {
            if (!shadow_is_same(ranges->bound[index].range.buffer, deleted))
                continue;
            ranges->bound[index] = (struct shadow_indexed){0};
            /* Mesa unbinds it as glBindBufferBase would, which also clears the general binding. */
            if (context->shadow.bound[binding].name)
                context->shadow.bound[binding] = SHADOW_UNSURE;
        }
    }
}

static int64_t indexed_integer(const struct gl_caps *caps, GLenum pname, GLuint index)
{
    GLint64 wide = 0;
    GLint narrow = 0;
    if (gl_state_has(caps, 32, 30, NULL))
        GL_REAL(glGetInteger64i_v)(pname, index, &wide);
    else
        GL_REAL(glGetIntegeri_v)(pname, index, &narrow);
    return wide + narrow;
}

struct shadow_range shadow_ask_range(struct tracer_context *context, enum gl_binding binding,
                                     GLuint index)
{
    const struct gl_caps *caps = &context->caps;
    GLuint name = (GLuint)indexed_integer(caps, pnames[binding].binding, index);
    if (!name)
        return (struct shadow_range){0};
    int64_t size = indexed_integer(caps, pnames[binding].size, index);
    return (struct shadow_range){shadow_ref_answered(context, name),
                                 indexed_integer(caps, pnames[binding].start, index),
                                 size ? size : SHADOW_TO_THE_END};
}

struct shadow_indexed *shadow_indexed(struct tracer_context *context, enum gl_binding binding,
                                      GLuint index)
{
    struct shadow_indexed *indexed = &context->shadow.ranges[binding].bound[index];
    if (shadow_is_unsure(indexed->range.buffer))
        *indexed = (struct shadow_indexed){shadow_ask_range(context, binding, index), false};
    return indexed;
}

/* Returns the buffer, which is unsure if GL may refuse the range. */
static struct shadow_ref set(struct tracer_context *context, enum gl_binding binding,
                             struct shadow_indexed *indexed, struct shadow_range range)
{
    GLint alignment = context->shadow.ranges[binding].alignment;
    bool is_feedback = binding == GL_BINDING_FEEDBACK;
    if (binding != GL_BINDING_UNIFORM)
        shadow_note_shader_writable(context, range.buffer.name);
    if (range.offset < 0 || range.size <= 0 || range.offset % alignment ||
        (is_feedback &&
         (context->shadow.may_feed_back || (range.size != SHADOW_TO_THE_END && range.size % 4))))
        range.buffer = SHADOW_UNSURE;
    indexed->has_moved |= indexed->range.offset != range.offset ||
                          !shadow_is_same(indexed->range.buffer, range.buffer);
    indexed->range = range;
    return range.buffer;
}

/* NULL if the context has no such binding. */
static struct shadow_indexed *use(struct tracer_context *context, enum gl_binding binding,
                                  uint64_t index)
{
    if (binding >= GL_INDEXED_BINDING_COUNT || index >= context->shadow.ranges[binding].limit)
        return NULL;
    struct shadow_ranges *ranges = &context->shadow.ranges[binding];
    ranges->used = index < ranges->used ? ranges->used : (GLuint)index + 1;
    return &ranges->bound[index];
}

void shadow_range_bound(struct tracer_thread *thread, GLenum target, GLuint index, GLuint name,
                        int64_t offset, int64_t size)
{
    struct tracer_context *context = shadow_change(thread);
    enum gl_binding binding = gl_binding_of(target);
    if (!context || binding >= GL_INDEXED_BINDING_COUNT)
        return;
    struct shadow_indexed *indexed = use(context, binding, index);
    struct shadow_range range = {shadow_ref_of(context, name, true), offset, size};
    context->shadow.bound[binding] =
        indexed ? set(context, binding, indexed, range) : SHADOW_UNSURE;
}

static bool is_readable(const void *array, GLsizei count, size_t item_size)
{
    return !array || gl_readable(array, (uint64_t)count * item_size) == (uint64_t)count * item_size;
}

void shadow_ranges_bound(struct tracer_thread *thread, GLenum target, GLuint first, GLsizei count,
                         const GLuint *names, const GLintptr *offsets, const GLsizeiptr *sizes)
{
    struct tracer_context *context = shadow_change(thread);
    enum gl_binding binding = gl_binding_of(target);
    if (!context || count <= 0 || !use(context, binding, (uint64_t)first + (GLuint)count - 1))
        return;
    bool has_ranges = names && offsets && sizes;
    bool can_read = is_readable(names, count, sizeof *names) &&
                    (!has_ranges || (is_readable(offsets, count, sizeof *offsets) &&
                                     is_readable(sizes, count, sizeof *sizes)));
    for (GLsizei i = 0; i < count; i++) {
        struct shadow_range range = {SHADOW_UNSURE, 0, SHADOW_TO_THE_END};
        if (can_read)
            range.buffer = shadow_ref_of(context, names ? names[i] : 0, false);
        if (can_read && has_ranges)
            range = (struct shadow_range){range.buffer, offsets[i], sizes[i]};
        set(context, binding, use(context, binding, first + (GLuint)i), range);
    }
}

static void find_bound_feedback(struct tracer_context *context)
{
    struct shadow_context *shadow = &context->shadow;
    if (shadow->is_feedback_unsure && context->caps.feedback_objects)
        shadow->feedback = (GLuint)gl_state_integer(GL_TRANSFORM_FEEDBACK_BINDING);
    shadow->is_feedback_unsure = false;
}

void shadow_feedback_range_set(struct tracer_thread *thread, GLuint feedback, GLuint index,
                               GLuint name, int64_t offset, int64_t size)
{
    struct tracer_context *context = shadow_change(thread);
    struct shadow_indexed *indexed = context ? use(context, GL_BINDING_FEEDBACK, index) : NULL;
    if (!indexed)
        return;
    find_bound_feedback(context);
    if (feedback != context->shadow.feedback) {
        struct feedback *kept = map_find(&context->shadow.feedbacks, feedback);
        indexed = kept ? &kept->bound[index] : NULL;
    }
    if (indexed)
        set(context, GL_BINDING_FEEDBACK, indexed,
            (struct shadow_range){shadow_ref_of(context, name, false), offset, size});
}

void shadow_feedback_bound(struct tracer_thread *thread, GLenum target, GLuint name)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_FEEDBACK);
    if (!context || !context->shadow.ranges[GL_BINDING_FEEDBACK].limit)
        return;
    struct shadow_context *shadow = &context->shadow;
    struct shadow_ranges *ranges = &shadow->ranges[GL_BINDING_FEEDBACK];
    /* Where it is not known whose the bindings are, none that were kept can be trusted. */
    if (shadow->is_feedback_unsure) {
        map_free(&shadow->feedbacks);
        forget(ranges);
        find_bound_feedback(context);
        return;
    }
    struct feedback *kept = map_obtain(&shadow->feedbacks, shadow->feedback);
    if (kept)
        memcpy(kept->bound, ranges->bound, sizeof kept->bound);
    kept = kept ? map_find(&shadow->feedbacks, name) : NULL;
    if (kept && target == GL_TRANSFORM_FEEDBACK && !shadow->may_feed_back) {
        memcpy(ranges->bound, kept->bound, sizeof kept->bound);
        ranges->used = ranges->limit;
        shadow->feedback = name;
    } else {
        forget_feedback_binding(context);
        find_bound_feedback(context);
    }
}

void shadow_feedback_switched(struct tracer_thread *thread, bool is_on)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_FEEDBACK);
    if (context)
        context->shadow.may_feed_back = is_on;
}

void shadow_feedbacks_created(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_context(thread);
    for (size_t i = context ? shadow_readable_names(names, count) : 0; i-- > 0;)
        map_obtain(&context->shadow.feedbacks, names[i]);
}

void shadow_feedbacks_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_change(thread);
    for (size_t i = context ? shadow_readable_names(names, count) : 0; i-- > 0;) {
        if (names[i] && names[i] == context->shadow.feedback)
            forget_feedback_binding(context);
        if (names[i])
            map_remove(&context->shadow.feedbacks, names[i]);
    }
}
