#include "capture/contents.h"

#include <stdlib.h>

#include "capture/gpu_writes.h"
#include "gl/readable.h"
#include "gl/state.h"

/* Of a larger buffer, each draw reads back its own range. */
#define MOST_KEPT ((int64_t)256 << 20)

static GLint parameter(GLenum target, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetBufferParameteriv)(target, pname, &value);
    return value;
}

/* GLES has no glGetBufferSubData. */
static bool read_by_mapping(const struct gl_caps *caps, GLenum target, int64_t offset, size_t size,
                            void *data)
{
    bool core = caps->version >= 30;
    if (!(core || (caps->map_buffer_range && gl_caps_has_extension(caps, "GL_OES_mapbuffer"))) ||
        parameter(target, GL_BUFFER_MAPPED) ||
        (caps->buffer_storage && parameter(target, GL_BUFFER_IMMUTABLE_STORAGE) &&
         !(parameter(target, GL_BUFFER_STORAGE_FLAGS) & GL_MAP_READ_BIT)))
        return false;
    const void *source = (core ? GL_REAL(glMapBufferRange) : GL_REAL(glMapBufferRangeEXT))(
        target, (GLintptr)offset, (GLsizeiptr)size, GL_MAP_READ_BIT);
    if (!source)
        return false;
    memcpy(data, source, size);
    return (core ? GL_REAL(glUnmapBuffer) : GL_REAL(glUnmapBufferOES))(target);
}

static bool read_by_copy(const struct gl_caps *caps, GLenum target, int64_t offset, size_t size,
                         void *data)
{
    if (parameter(target, GL_BUFFER_MAPPED) &&
        !(caps->buffer_storage &&
          parameter(target, GL_BUFFER_ACCESS_FLAGS) & GL_MAP_PERSISTENT_BIT))
        return false;
    GL_REAL(glGetBufferSubData)(target, (GLintptr)offset, (GLsizeiptr)size, data);
    return true;
}

/* Of a range inside the buffer. Returns memory to free, or NULL if GL would refuse. */
static char *read_back(const struct gl_caps *caps, GLenum target, int64_t offset, int64_t size)
{
    char *data = (uint64_t)size <= SIZE_MAX ? malloc((size_t)size) : NULL;
    if (data &&
        !(caps->es ? read_by_mapping : read_by_copy)(caps, target, offset, (size_t)size, data)) {
        free(data);
        return NULL;
    }
    return data;
}

static bool lies_inside(int64_t offset, int64_t size, int64_t whole)
{
    return offset >= 0 && size >= 0 && offset <= whole && size <= whole - offset;
}

void capture_contents_drop(struct shadow_buffer *buffer)
{
    if (!buffer)
        return;
    free(buffer->contents);
    buffer->contents = NULL;
}

char *capture_contents_at(struct shadow_buffer *buffer, int64_t offset, int64_t size)
{
    if (buffer->is_shader_writable)
        capture_contents_drop(buffer);
    return buffer->contents && lies_inside(offset, size, buffer->size) ? buffer->contents + offset
                                                                       : NULL;
}

/* The bytes may be the program's to change at any time, so they are taken as they are now. */
static struct capture_bytes read_live(struct tracer_context *context, struct shadow_buffer *buffer,
                                      struct shadow_range range)
{
    struct capture_overlap part = capture_overlap_of(buffer->mapping, range.offset, range.size);
    if (!part.mapping || part.end - part.start != (uint64_t)range.size ||
        capture_awaits_gpu_write(context, range))
        return (struct capture_bytes){0};
    if (part.mapping->is_watched && part.mapping->changes.copy)
        return (struct capture_bytes){part.mapping->changes.copy + part.start, NULL};
    char *data = malloc(part.end - part.start);
    if (data)
        capture_changes_read(&part.mapping->changes, data, part.start, part.end);
    return (struct capture_bytes){data, data};
}

struct capture_bytes capture_contents_read(struct tracer_thread *thread, GLenum target,
                                           struct shadow_range range, bool may_stall)
{
    struct tracer_context *context = thread->context;
    struct shadow_buffer deleted = {.size = SHADOW_SIZE_UNSURE, .is_shader_writable = true};
    struct shadow_buffer *buffer = shadow_buffer_of(context, range.buffer);
    buffer = buffer ? buffer : &deleted;
    bool is_live = buffer->mapping && buffer->mapping->is_live;
    struct capture_bytes bytes = {capture_contents_at(buffer, range.offset, range.size), NULL};
    if (is_live)
        bytes = read_live(context, buffer, range);
    bool is_steady = !is_live && !buffer->is_shader_writable;
    if (bytes.data || (!is_steady && !may_stall))
        return bytes;

    int64_t whole = shadow_buffer_size(context, buffer, (struct shadow_buffer_id){target, 0});
    if (!range.size || !lies_inside(range.offset, range.size, whole))
        return bytes;
    /* One that the GPU writes between draws is not worth reading whole each time. */
    bool keeps = is_steady && whole <= MOST_KEPT && !buffer->was_just_written;
    buffer->was_just_written = false;
    if (keeps) {
        context->group->capture.keeps_contents = buffer->feeds_draws = true;
        buffer->contents = read_back(&context->caps, target, 0, whole);
        bytes.data = capture_contents_at(buffer, range.offset, range.size);
    } else {
        bytes.data = bytes.owned = read_back(&context->caps, target, range.offset, range.size);
    }
    return bytes;
}

static bool is_readable(const void *data, int64_t size)
{
    return gl_readable(data, (uint64_t)size) == (uint64_t)size;
}

void capture_contents_renew(struct tracer_thread *thread, struct shadow_buffer *buffer,
                            GLenum target, const void *data)
{
    bool is_wanted = buffer->feeds_draws ||
                     (thread->context->group->capture.keeps_contents &&
                      (target == GL_ELEMENT_ARRAY_BUFFER || target == GL_DRAW_INDIRECT_BUFFER));
    capture_contents_drop(buffer);
    if (!is_wanted || !thread->recording || buffer->size <= 0 || buffer->size > MOST_KEPT ||
        (data && !is_readable(data, buffer->size)))
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    size_t size = (size_t)buffer->size;
    buffer->feeds_draws = true;
    buffer->contents = data ? malloc(size) : calloc(1, size);
    if (data && buffer->contents)
        memcpy(buffer->contents, data, size);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_contents_update(struct tracer_thread *thread, struct shadow_buffer_id id,
                             int64_t offset, int64_t size, const void *data)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    shadow_lock(context);
    struct shadow_buffer *buffer = shadow_buffer_of(context, shadow_ref_by_id(context, id));
    char *kept = buffer && data ? capture_contents_at(buffer, offset, size) : NULL;
    if (kept && thread->recording && !buffer->refuses_updates &&
        (!buffer->mapping || buffer->mapping->is_persistent) && is_readable(data, size))
        memcpy(kept, data, (size_t)size);
    else
        capture_contents_drop(buffer);
    if (buffer)
        buffer->was_just_written = !buffer->contents;
    shadow_unlock(context);
}
