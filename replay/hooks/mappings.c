#include "hooks/mappings.h"

#include "collections/array.h"
#include "gl/state.h"
#include "gl/timer.h"
#include "state/context.h"
#include "state/features.h"

static GLuint buffer_of(GLenum target, GLuint named)
{
    static const GLenum bindings[][2] = {
        {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
        {GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING},
        {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
        {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
        {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
        {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
        {GL_ATOMIC_COUNTER_BUFFER, GL_ATOMIC_COUNTER_BUFFER_BINDING},
        {GL_TRANSFORM_FEEDBACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING},
        {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
        {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
        {GL_PARAMETER_BUFFER, GL_PARAMETER_BUFFER_BINDING},
        {GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING},
        {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
        {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
        {GL_TEXTURE_BUFFER, GL_TEXTURE_BUFFER_BINDING}};
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++)
        if (target == bindings[i][0])
            return (GLuint)gl_state_integer(bindings[i][1]);
    return named;
}

/* With a buffer of 0, all of the group's. */
static void forget(struct replay *replay, const struct replay_group *group, GLuint buffer)
{
    size_t kept = 0;
    for (size_t i = 0; i < replay->mapping_count; i++) {
        const struct replay_mapping *mapping = &replay->mappings[i];
        if (mapping->group != group || (buffer && mapping->buffer != buffer))
            replay->mappings[kept++] = *mapping;
    }
    replay->mapping_count = kept;
}

void replay_mappings_forget_group(struct replay *replay, const struct replay_group *group)
{
    forget(replay, group, 0);
}

static int64_t whole_size(struct replay_context *context, GLenum target, GLuint buffer)
{
    gl_pfn_glGetNamedBufferParameteriv ask_named =
        REPLAY_ENTRY(context, glGetNamedBufferParameteriv);
    if (!ask_named)
        ask_named = REPLAY_ENTRY(context, glGetNamedBufferParameterivEXT);
    GLint size = 0;
    if (target)
        GL_REAL(glGetBufferParameteriv)(target, GL_BUFFER_SIZE, &size);
    else if (ask_named)
        ask_named(buffer, GL_BUFFER_SIZE, &size);
    return size;
}

void replay_on_map(struct replay *replay, GLenum target, GLuint buffer, int64_t size, bool writable,
                   uint64_t recorded, void *real)
{
    if (recorded && !real)
        replay_problem(replay, PROBLEM_REFUSED, "the driver would not map the buffer");
    if (!recorded || !real || !writable || !(buffer = buffer_of(target, buffer)))
        return;
    if (size == REPLAY_WHOLE_BUFFER)
        size = whole_size(replay->context, target, buffer);
    if (!array_reserve(&replay->mappings, &replay->mapping_capacity, replay->mapping_count + 1,
                       sizeof *replay->mappings)) {
        replay_out_of_memory(replay);
        return;
    }
    replay->mappings[replay->mapping_count++] = (struct replay_mapping){
        replay->context->group, buffer, recorded, real, size > 0 ? (uint64_t)size : 0};
}

bool replay_on_unmap(struct replay *replay, GLenum target, GLuint buffer)
{
    /* Such a buffer goes on using the memory that it is given. */
    if (target == GL_EXTERNAL_VIRTUAL_MEMORY_BUFFER_AMD)
        return replay_problem(replay, PROBLEM_SKIPPED, "pinned memory is not recorded");
    if (replay->mapping_count && (buffer = buffer_of(target, buffer)))
        forget(replay, replay->context->group, buffer);
    return true;
}

bool replay_on_delete_buffers(struct replay *replay, struct replay_data buffers)
{
    for (size_t i = 0; i < buffers.size / sizeof(GLuint); i++)
        replay_on_unmap(replay, GL_NONE, ((const GLuint *)buffers.start)[i]);
    return true;
}

/*
 * To verify, the recording's timer queries are repeated. On llvmpipe one of them may have opened a
 * scene that holds the old contents of a uniform block, so the scene is closed, as the tracer did.
 */
static void renew_uniforms(const struct replay *replay)
{
    const struct gl_timer *timer = replay->context ? replay->context->timer : NULL;
    if (timer && replay->settings->verify && !gl_timer_in_block(timer))
        GL_REAL(glFlush)();
}

void replay_on_mapped_write(struct replay *replay, uint64_t address, struct replay_data data)
{
    for (size_t i = replay->mapping_count; data.start && i-- > 0;) {
        const struct replay_mapping *mapping = &replay->mappings[i];
        uint64_t offset = address - mapping->recorded;
        if (offset <= mapping->size && data.size <= mapping->size - offset) {
            memcpy(mapping->real + offset, data.start, data.size);
            renew_uniforms(replay);
            return;
        }
    }
    replay_problem(replay, PROBLEM_SKIPPED, "the write lies in no mapped buffer");
}
