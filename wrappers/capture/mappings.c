#include "capture/mappings.h"

#include <stdlib.h>

#include "capture/contents.h"
#include "capture/gpu_writes.h"
#include "gl/state.h"
#include "settings.h"
#include "warn.h"

void capture_mapping_end(struct capture_group *group, struct shadow_buffer *buffer)
{
    if (!buffer || !buffer->mapping)
        return;
    group->watched_count -= buffer->mapping->is_watched;
    group->mapping_count--;
    capture_changes_free(&buffer->mapping->changes);
    free(group->spare_mapping);
    group->spare_mapping = buffer->mapping;
    buffer->mapping = NULL;
}

static void add_mapping(struct capture_group *group, struct shadow_buffer *buffer,
                        struct capture_mapping wanted)
{
    if (!group->spare_mapping)
        group->spare_mapping = malloc(sizeof wanted);
    struct capture_mapping *mapping = buffer ? group->spare_mapping : NULL;
    if (!mapping) {
        tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "a buffer's mapping could not be followed");
        return;
    }
    group->spare_mapping = NULL;
    *mapping = wanted;
    buffer->mapping = mapping;
    group->watched_count += mapping->is_watched;
    group->mapping_count++;
    if (mapping->is_live)
        capture_contents_drop(buffer);
}

void capture_range_mapped(struct tracer_thread *thread, struct shadow_buffer_id id, void *address,
                          GLintptr offset, GLsizeiptr length, GLbitfield access)
{
    struct tracer_context *context = shadow_context(thread);
    if (!address || !context)
        return;
    struct capture_mapping wanted = {
        .changes = {.address = address,
                    .length = (size_t)length,
                    .may_be_uncached = !(access & GL_MAP_READ_BIT)},
        .offset = offset,
        .is_persistent = access & GL_MAP_PERSISTENT_BIT,
        .needs_flush = access & GL_MAP_FLUSH_EXPLICIT_BIT,
    };
    wanted.is_live = wanted.is_persistent && (!wanted.needs_flush || access & GL_MAP_COHERENT_BIT);
    wanted.is_watched = wanted.is_live && tracer_settings.mode == TRACER_MODE_FULL;
    shadow_lock(context);
    struct shadow_buffer *buffer = shadow_buffer_of(context, shadow_ref_by_id(context, id));
    capture_mapping_end(&context->group->capture, buffer);
    if (access & GL_MAP_WRITE_BIT)
        add_mapping(&context->group->capture, buffer, wanted);
    shadow_unlock(context);
    if (access & GL_MAP_READ_BIT)
        capture_may_have_waited(thread);
}

void capture_mapped(struct tracer_thread *thread, struct shadow_buffer_id id, void *address,
                    GLenum access)
{
    struct tracer_context *context = shadow_context(thread);
    if (!address || !context)
        return;
    shadow_lock(context);
    struct shadow_buffer *buffer = shadow_buffer_of(context, shadow_ref_by_id(context, id));
    int64_t size = buffer && access != GL_READ_ONLY ? shadow_buffer_size(context, buffer, id) : 0;
    shadow_unlock(context);
    capture_range_mapped(thread, id, address, 0, (GLsizeiptr)size,
                         (access == GL_WRITE_ONLY ? 0 : GL_MAP_READ_BIT) |
                             (access == GL_READ_ONLY ? 0 : GL_MAP_WRITE_BIT));
}

static void *ask_address(const struct gl_caps *caps, struct shadow_buffer_id id)
{
    void *address = NULL;
    if (id.target && gl_state_has(caps, 10, 30, NULL))
        GL_REAL(glGetBufferPointerv)(id.target, GL_BUFFER_MAP_POINTER, &address);
    else if (id.target)
        GL_REAL(glGetBufferPointervOES)(id.target, GL_BUFFER_MAP_POINTER, &address);
    else if (caps->direct_state_access)
        GL_REAL(glGetNamedBufferPointerv)(id.name, GL_BUFFER_MAP_POINTER, &address);
    else if (gl_caps_has_extension(caps, "GL_EXT_direct_state_access"))
        GL_REAL(glGetNamedBufferPointervEXT)(id.name, GL_BUFFER_MAP_POINTER, &address);
    return address;
}

/* NULL unless the group has mappings. */
static struct tracer_context *context_if_mapped(const struct tracer_thread *thread)
{
    struct tracer_context *context = shadow_context(thread);
    return context && context->group->capture.mapping_count ? context : NULL;
}

/* NULL unless it is mapped. */
static struct shadow_buffer *find_mapped(struct tracer_context *context, struct shadow_buffer_id id)
{
    struct shadow_buffer *buffer = shadow_buffer_of(context, shadow_ref_by_id(context, id));
    if (buffer && buffer->mapping && buffer->mapping->may_have_ended) {
        buffer->mapping->may_have_ended = false;
        if (ask_address(&context->caps, id) != buffer->mapping->changes.address)
            capture_mapping_end(&context->group->capture, buffer);
    }
    return buffer && buffer->mapping ? buffer : NULL;
}

/* The program hands this range of the mapping to GL. It is read once. */
static void take(struct tracer_thread *thread, struct shadow_buffer *buffer, size_t start,
                 size_t end, enum capture_pass pass)
{
    struct capture_mapping *mapping = buffer->mapping;
    char *kept = thread->recording ? capture_contents_at(buffer, mapping->offset + (int64_t)start,
                                                         (int64_t)(end - start))
                                   : NULL;
    if (kept)
        capture_changes_read(&mapping->changes, kept, start, end);
    else
        capture_contents_drop(buffer);
    if (thread->recording && mapping->is_watched)
        capture_changes_pass(thread, &mapping->changes, start, end, pass);
    else if (thread->recording && !mapping->is_live)
        capture_changes_record(thread, &mapping->changes, kept, start, end);
}

void capture_flushing(struct tracer_thread *thread, struct shadow_buffer_id id, GLintptr offset,
                      GLsizeiptr length)
{
    struct tracer_context *context = context_if_mapped(thread);
    if (!context || offset < 0 || length < 0)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    shadow_lock(context);
    struct shadow_buffer *buffer = find_mapped(context, id);
    size_t end = (size_t)offset + (size_t)length;
    if (buffer && buffer->mapping->needs_flush && end <= buffer->mapping->changes.length)
        take(thread, buffer, (size_t)offset, end, CAPTURE_RECORD);
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_unmapping(struct tracer_thread *thread, struct shadow_buffer_id id)
{
    struct tracer_context *context = context_if_mapped(thread);
    if (!context)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    shadow_lock(context);
    struct shadow_buffer *buffer = find_mapped(context, id);
    if (buffer && (buffer->mapping->is_live || !buffer->mapping->needs_flush))
        take(thread, buffer, 0, buffer->mapping->changes.length, CAPTURE_RECORD_LAST);
    capture_mapping_end(&context->group->capture, buffer);
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}

/* New storage ends a mapping. A persistent one's storage is immutable, so there GL refuses. */
void capture_buffer_allocated(struct tracer_thread *thread, struct shadow_buffer_id id,
                              const void *data)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context ||
        (!context->group->capture.mapping_count && !context->group->capture.keeps_contents))
        return;
    shadow_lock(context);
    struct shadow_buffer *buffer = shadow_buffer_of(context, shadow_ref_by_id(context, id));
    if (buffer && buffer->mapping && !buffer->mapping->is_persistent)
        buffer->mapping->may_have_ended = true;
    if (buffer)
        capture_contents_renew(thread, buffer, id.target, data);
    shadow_unlock(context);
}

void capture_buffers_deleting(struct tracer_thread *thread, GLsizei count, const GLuint *names)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    size_t readable = shadow_readable_names(names, count);
    struct shadow_group *group = shadow_lock(context);
    for (size_t i = 0; i < readable; i++) {
        struct shadow_buffer *buffer = map_find(&group->buffers, names[i]);
        capture_mapping_end(&context->group->capture, buffer);
        capture_contents_drop(buffer);
    }
    shadow_unlock(context);
}

struct capture_mapping *capture_watched(struct tracer_context *context, struct shadow_ref buffer)
{
    const struct shadow_buffer *found = shadow_buffer_of(context, buffer);
    return found && found->mapping && found->mapping->is_watched ? found->mapping : NULL;
}

struct capture_overlap capture_overlap_of(struct capture_mapping *mapping, int64_t offset,
                                          int64_t size)
{
    if (!mapping || offset < 0 || size <= 0)
        return (struct capture_overlap){0};
    int64_t length = (int64_t)mapping->changes.length;
    int64_t from = offset - mapping->offset;
    if (from >= length || from <= -size)
        return (struct capture_overlap){0};
    return (struct capture_overlap){mapping, (size_t)(from < 0 ? 0 : from),
                                    (size_t)(size < length - from ? from + size : length)};
}

struct capture_overlap capture_watched_part(struct tracer_context *context,
                                            struct shadow_range range)
{
    return capture_overlap_of(capture_watched(context, range.buffer), range.offset, range.size);
}

bool capture_use_range(struct tracer_thread *thread, struct shadow_range range)
{
    struct capture_overlap part = capture_watched_part(thread->context, range);
    return part.mapping && capture_changes_pass(thread, &part.mapping->changes, part.start,
                                                part.end, CAPTURE_RECORD);
}
