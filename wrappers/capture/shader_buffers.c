#include "capture/shader_buffers.h"

#include <stdlib.h>

#include "gl/state.h"
#include "values.h"

#define MAX_BINDINGS (CAPTURE_INDEXED_WORDS * 64)

struct indexed_target {
    GLenum target;
    GLenum binding_name;
    GLenum start_name;
    GLenum size_name;
    GLenum limit_name;
    unsigned version;
    unsigned es_version;
    const char *extension;
    enum capture_use use;
};

#define TARGET(name) name, name##_BINDING, name##_START, name##_SIZE

static const struct indexed_target targets[] = {
    [CAPTURE_UNIFORM] = {TARGET(GL_UNIFORM_BUFFER), GL_MAX_UNIFORM_BUFFER_BINDINGS, 31, 30,
                         "GL_ARB_uniform_buffer_object", CAPTURE_READS},
    [CAPTURE_STORAGE] = {TARGET(GL_SHADER_STORAGE_BUFFER), GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS,
                         43, 31, "GL_ARB_shader_storage_buffer_object", CAPTURE_READS_AND_WRITES},
    [CAPTURE_ATOMIC_COUNTER] = {TARGET(GL_ATOMIC_COUNTER_BUFFER),
                                GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS, 42, 31,
                                "GL_ARB_shader_atomic_counters", CAPTURE_READS_AND_WRITES},
    [CAPTURE_FEEDBACK] = {TARGET(GL_TRANSFORM_FEEDBACK_BUFFER),
                          GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, 30, 30, NULL,
                          CAPTURE_READS_AND_WRITES},
};

struct bindings {
    GLuint limit;
    uint64_t bound[CAPTURE_INDEXED_WORDS];
    struct capture_range ranges[MAX_BINDINGS];
};

struct capture_indexed {
    int64_t uniform_block_limit;
    struct bindings of[CAPTURE_INDEXED_TARGET_COUNT];
};

void capture_range_bound(struct tracer_thread *thread, GLenum target, GLuint first, GLsizei count)
{
    for (size_t place = 0; thread->context && place < CAPTURE_INDEXED_TARGET_COUNT; place++) {
        if (targets[place].target != target)
            continue;
        uint64_t *rebound = thread->context->capture.rebound[place];
        for (int64_t index = first; index < (int64_t)first + count && index < MAX_BINDINGS; index++)
            rebound[index / 64] |= (uint64_t)1 << index % 64;
        return;
    }
}

void capture_texture_buffer_set(struct tracer_thread *thread, GLuint texture, GLuint buffer,
                                int64_t offset, int64_t size)
{
    const struct gl_caps *caps = tracer_caps(thread);
    if (!gl_state_has(caps, 31, 32, "GL_ARB_texture_buffer_object"))
        return;
    if (!texture)
        texture = (GLuint)gl_state_integer(GL_TEXTURE_BINDING_BUFFER);
    struct capture_group *group = &thread->context->group->capture;
    pthread_mutex_lock(&group->lock);
    if (!group->texture_buffers.item_size)
        group->texture_buffers = MAP_OF(struct capture_range, UINT32_MAX / 4);
    struct capture_range *range = map_obtain(&group->texture_buffers, texture);
    if (range)
        *range = (struct capture_range){buffer, offset, size};
    group->texture_buffer_count = group->texture_buffers.count;
    pthread_mutex_unlock(&group->lock);
}

static struct capture_indexed *create_indexed(const struct gl_caps *caps)
{
    struct capture_indexed *indexed = calloc(1, sizeof *indexed);
    for (size_t place = 0; indexed && place < CAPTURE_INDEXED_TARGET_COUNT; place++) {
        const struct indexed_target *target = &targets[place];
        if (gl_state_has(caps, target->version, target->es_version, target->extension))
            indexed->of[place].limit = (GLuint)gl_state_integer(target->limit_name);
    }
    if (indexed && indexed->of[CAPTURE_UNIFORM].limit)
        indexed->uniform_block_limit = gl_state_integer(GL_MAX_UNIFORM_BLOCK_SIZE);
    return indexed;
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

static void read_binding(struct capture_indexed *indexed, const struct gl_caps *caps, size_t place,
                         GLuint index)
{
    const struct indexed_target *target = &targets[place];
    struct bindings *bindings = &indexed->of[place];
    struct capture_range *range = &bindings->ranges[index];
    range->buffer = (GLuint)indexed_integer(caps, target->binding_name, index);
    range->offset = indexed_integer(caps, target->start_name, index);
    range->size = indexed_integer(caps, target->size_name, index);
    if (!range->size)
        range->size = CAPTURE_TO_THE_END;
    if (place == CAPTURE_UNIFORM && range->size > indexed->uniform_block_limit)
        range->size = indexed->uniform_block_limit;
    uint64_t bit = (uint64_t)1 << index % 64;
    bindings->bound[index / 64] = (bindings->bound[index / 64] & ~bit) | (range->buffer ? bit : 0);
}

/* True if the program has written to a range that it did not bind anew. */
static bool use_bindings(struct tracer_thread *thread, const struct gl_caps *caps, size_t place)
{
    struct capture_context *capture = &thread->context->capture;
    const struct bindings *bindings = &capture->indexed->of[place];
    bool rewritten = false;
    for (GLuint word = 0; word < CAPTURE_INDEXED_WORDS; word++) {
        uint64_t rebound = capture->rebound[place][word];
        capture->rebound[place][word] = 0;
        for (uint64_t bits = rebound | bindings->bound[word]; bits; bits &= bits - 1) {
            GLuint index = word * 64 + (GLuint)__builtin_ctzll(bits);
            if (index >= bindings->limit)
                break;
            struct capture_range before = bindings->ranges[index];
            if (rebound >> index % 64 & 1)
                read_binding(capture->indexed, caps, place, index);
            struct capture_range range = bindings->ranges[index];
            rewritten |= capture_use_range(thread, range, targets[place].use) &&
                         range.buffer == before.buffer && range.offset == before.offset;
        }
    }
    return rewritten;
}

/*
 * llvmpipe copies a fragment shader's uniform blocks when it opens a scene. Untraced, the first
 * draw opens it; but a timer query does so sooner, maybe before the program's write. A flush
 * closes that scene.
 */
static void renew_uniforms(const struct tracer_context *context)
{
    if (!context->capture.has_drawn && context->timing.mode != GL_TIMER_OFF)
        GL_REAL(glFlush)();
}

/* Finding which are bound would take a glGet for each unit, so all of them count as used. */
static void use_texture_buffers(struct tracer_thread *thread)
{
    struct capture_group *group = &thread->context->group->capture;
    for (uint32_t i = 0; i < group->texture_buffer_count; i++) {
        pthread_mutex_lock(&group->lock);
        struct capture_range range = *(struct capture_range *)map_item(&group->texture_buffers, i);
        pthread_mutex_unlock(&group->lock);
        capture_use_range(thread, range, CAPTURE_READS_AND_WRITES);
    }
}

void capture_shader_buffers_use(struct tracer_thread *thread, const struct gl_caps *caps)
{
    struct capture_context *capture = &thread->context->capture;
    if (!capture->indexed)
        capture->indexed = create_indexed(caps);
    for (size_t place = 0; capture->indexed && place < CAPTURE_INDEXED_TARGET_COUNT; place++)
        if (use_bindings(thread, caps, place) && place == CAPTURE_UNIFORM)
            renew_uniforms(thread->context);
    capture->has_drawn = true;
    use_texture_buffers(thread);
}
