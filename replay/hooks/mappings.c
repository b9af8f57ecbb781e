#include "hooks/mappings.h"

#include <search.h>
#include <stdlib.h>

#include "gl/bindings.h"
#include "gl/timer.h"
#include "state/context.h"
#include "state/features.h"

struct replay_mapping {
    struct replay_group *group;
    GLuint buffer;
    uint64_t recorded;
    char *real;
    uint64_t size; /* not 0, and the recorded range does not wrap */
};

static GLuint name_of(const struct replay *replay, struct replay_mapped_buffer buffer)
{
    return buffer.target ? gl_bound_buffer(&replay->context->caps, gl_binding_of(buffer.target))
                         : buffer.name;
}

/* Ranges that overlap count as equal. */
static int by_address(const void *left, const void *right)
{
    const struct replay_mapping *a = left, *b = right;
    return a->recorded + a->size <= b->recorded ? -1 : b->recorded + b->size <= a->recorded;
}

static struct replay_mapping *find_at(struct replay *replay, uint64_t address, uint64_t size)
{
    struct replay_mapping wanted = {.recorded = address, .size = size};
    struct replay_mapping *const *found = tfind(&wanted, &replay->mappings, by_address);
    return found ? *found : NULL;
}

static void forget(struct replay *replay, struct replay_group *group, GLuint buffer)
{
    struct replay_mapping **place = map_find(&group->mappings, buffer);
    if (!place)
        return;
    tdelete(*place, &replay->mappings, by_address);
    free(*place);
    map_remove(&group->mappings, buffer);
}

void replay_mappings_forget_group(struct replay *replay, struct replay_group *group)
{
    while (group->mappings.count)
        forget(replay, group, (GLuint)map_key(&group->mappings, 0));
    map_free(&group->mappings);
}

uint64_t replay_mapping_recorded(const struct replay_group *group, const void *real)
{
    for (uint32_t i = 0; i < group->mappings.count; i++) {
        const struct replay_mapping *const *mapping = map_item(&group->mappings, i);
        if ((*mapping)->real == real)
            return (*mapping)->recorded;
    }
    return (uintptr_t)real;
}

/* An older mapping at the same addresses has ended in some way that we did not see. */
static void remember(struct replay *replay, struct replay_mapping wanted)
{
    struct map *mappings = &wanted.group->mappings;
    forget(replay, wanted.group, wanted.buffer);
    for (struct replay_mapping *old; (old = find_at(replay, wanted.recorded, wanted.size));)
        forget(replay, old->group, old->buffer);
    if (!mappings->item_size)
        *mappings = MAP_OF(struct replay_mapping *, UINT32_MAX / 4);
    struct replay_mapping *mapping = malloc(sizeof *mapping);
    struct replay_mapping **place = mapping ? map_add(mappings, wanted.buffer) : NULL;
    if (place) {
        *mapping = wanted;
        *place = mapping;
    } else {
        free(mapping);
    }
    if (!place || !tsearch(*place, &replay->mappings, by_address))
        replay_out_of_memory(replay);
}

static GLint parameter_of(struct replay_context *context, struct replay_mapped_buffer buffer,
                          GLenum pname)
{
    gl_pfn_glGetNamedBufferParameteriv ask_named =
        REPLAY_ENTRY(context, glGetNamedBufferParameteriv);
    if (!ask_named)
        ask_named = REPLAY_ENTRY(context, glGetNamedBufferParameterivEXT);
    GLint value = 0;
    if (buffer.target)
        GL_REAL(glGetBufferParameteriv)(buffer.target, pname, &value);
    else if (ask_named)
        ask_named(buffer.name, pname, &value);
    return value;
}

void replay_on_map_range(struct replay *replay, struct replay_mapped_buffer buffer, int64_t size,
                         GLbitfield access, uint64_t recorded, void *real)
{
    if (recorded && !real)
        replay_problem(replay, PROBLEM_REFUSED, "the driver would not map the buffer");
    if (!recorded || !real || !(access & GL_MAP_WRITE_BIT) || size <= 0 ||
        (uint64_t)size > UINT64_MAX - recorded)
        return;
    GLuint name = name_of(replay, buffer);
    if (name)
        remember(replay, (struct replay_mapping){replay->context->group, name, recorded, real,
                                                 (uint64_t)size});
}

void replay_on_map(struct replay *replay, struct replay_mapped_buffer buffer, GLenum access,
                   uint64_t recorded, void *real)
{
    bool writable = real && access != GL_READ_ONLY;
    GLint size = writable ? parameter_of(replay->context, buffer, GL_BUFFER_SIZE) : 0;
    replay_on_map_range(replay, buffer, size, GL_MAP_WRITE_BIT, recorded, real);
}

bool replay_on_unmap(struct replay *replay, struct replay_mapped_buffer buffer)
{
    if (replay->context->group->mappings.count)
        forget(replay, replay->context->group, name_of(replay, buffer));
    return true;
}

/* Such a buffer goes on using the memory that it is given. */
bool replay_on_allocate(struct replay *replay, struct replay_mapped_buffer buffer)
{
    return buffer.target != GL_EXTERNAL_VIRTUAL_MEMORY_BUFFER_AMD ||
           replay_problem(replay, PROBLEM_SKIPPED, "pinned memory is not recorded");
}

/* New storage ends a mapping, unless the driver refused it. */
void replay_after_allocate(struct replay *replay, struct replay_mapped_buffer buffer)
{
    struct replay_group *group = replay->context->group;
    GLuint name = group->mappings.count ? name_of(replay, buffer) : 0;
    if (map_find(&group->mappings, name) &&
        !parameter_of(replay->context, buffer, GL_BUFFER_MAPPED))
        forget(replay, group, name);
}

bool replay_on_delete_buffers(struct replay *replay, struct replay_data buffers)
{
    for (size_t i = 0; i < buffers.size / sizeof(GLuint); i++)
        forget(replay, replay->context->group, ((const GLuint *)buffers.start)[i]);
    return true;
}

/*
 * To verify, the recording's timer queries are repeated. On llvmpipe one of them may have opened a
 * scene that holds the old contents of a uniform block, so the scene is closed, as the tracer did.
 */
static void renew_uniforms(const struct replay *replay)
{
    const struct gl_timer *timer = replay->context ? replay->context->timer : NULL;
    if (timer && replay->settings->verify && replay->context->caps.llvmpipe &&
        !gl_timer_in_block(timer))
        GL_REAL(glFlush)();
}

void replay_on_mapped_write(struct replay *replay, uint64_t address, struct replay_data data)
{
    const struct replay_mapping *mapping =
        data.start && address < UINT64_MAX ? find_at(replay, address, 1) : NULL;
    if (!mapping || data.size > mapping->size - (address - mapping->recorded)) {
        replay_problem(replay, PROBLEM_SKIPPED, "the write lies in no mapped buffer");
        return;
    }
    memcpy(mapping->real + (address - mapping->recorded), data.start, data.size);
    renew_uniforms(replay);
}
