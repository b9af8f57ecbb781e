#include <stdlib.h>

#include "gl/inspect/buffers.h"
#include "gl/readback.h"
#include "snapshot/parts.h"

#define TARGET GL_ARRAY_BUFFER

/* For the caller to free. NULL if it cannot be read. */
static void *read_range(struct gl_ledger *ledger, const struct gl_buffer *buffer, int64_t offset,
                        int64_t size)
{
    void *data = malloc((size_t)size);
    if (data && gl_buffer_read(ledger->inspector, buffer, offset, size, data))
        return data;
    emit_loss(ledger, data ? GL_LOSS_BUFFER : GL_LOSS_MEMORY);
    free(data);
    return NULL;
}

/* NULL too if it is empty or locked. */
static void *read_contents(struct gl_ledger *ledger, struct gl_object *object,
                           const struct gl_buffer *buffer)
{
    if (!buffer->size || gl_buffer_is_locked(buffer))
        return NULL;
    void *data = read_range(ledger, buffer, 0, buffer->size);
    if (data)
        object->hash = gl_readback_hash(data, gl_readback_bytes(buffer->size));
    return data;
}

static void write_storage(struct gl_ledger *ledger, struct gl_object *object,
                          const struct gl_buffer *buffer, GLenum target)
{
    void *data = read_contents(ledger, object, buffer);
    size_t size = (size_t)buffer->size;
    if (buffer->immutable)
        EMIT_DATA(ledger, glBufferStorage, data, size, target, size, buffer->storage_flags);
    else if (size)
        EMIT_DATA(ledger, glBufferData, data, size, target, size, buffer->usage);
    free(data);
}

static void write_mapping(struct gl_ledger *ledger, const struct gl_buffer *buffer)
{
    uint64_t address = gl_ledger_recorded(ledger, GL_KIND_MAPPING, (uintptr_t)buffer->mapping, 0);
    const GLbitfield discards = GL_MAP_INVALIDATE_BUFFER_BIT | GL_MAP_INVALIDATE_RANGE_BIT;
    if (ledger->inspector->caps.map_buffer_range)
        EMIT(ledger, glMapBufferRange, TARGET, buffer->map_offset, buffer->map_length,
             buffer->map_access & ~discards, address);
    else
        EMIT(ledger, glMapBuffer, TARGET, GL_WRITE_ONLY, address);
}

void snapshot_buffer(struct gl_ledger *ledger, struct gl_object *object)
{
    struct gl_buffer buffer;
    if (!gl_buffer_describe(ledger->inspector, (GLuint)object->name, &buffer))
        return;
    EMIT(ledger, glBindBuffer, TARGET, object->name);
    write_storage(ledger, object, &buffer, TARGET);
    if (buffer.mapping)
        write_mapping(ledger, &buffer);
    emit_label(ledger, object);
    EMIT(ledger, glBindBuffer, TARGET, 0);
    ledger->shared->locked_buffers += gl_buffer_is_locked(&buffer) - object->locked;
    object->locked = gl_buffer_is_locked(&buffer);
}

void snapshot_buffer_as(struct gl_ledger *ledger, GLuint name, GLuint stand_in)
{
    struct gl_buffer buffer;
    if (!gl_buffer_describe(ledger->inspector, name, &buffer))
        return;
    EMIT(ledger, glBindBuffer, TARGET, stand_in);
    write_storage(ledger, &(struct gl_object){0}, &buffer, TARGET);
    EMIT(ledger, glBindBuffer, TARGET, 0);
}

void snapshot_buffer_part(struct gl_ledger *ledger, GLuint name, GLenum target, uint64_t offset,
                          int64_t size)
{
    struct gl_buffer buffer;
    if (size <= 0 || !gl_buffer_describe(ledger->inspector, name, &buffer) ||
        gl_buffer_is_locked(&buffer) || size > buffer.size ||
        offset > (uint64_t)(buffer.size - size))
        return;
    void *data = read_range(ledger, &buffer, (int64_t)offset, size);
    EMIT(ledger, glBufferData, target, offset + (uint64_t)size, GL_STREAM_DRAW);
    if (data)
        EMIT_DATA(ledger, glBufferSubData, data, (size_t)size, target, offset, size);
    free(data);
}

static void rebind(struct gl_ledger *ledger, GLenum target, bool in_use)
{
    EMIT(ledger, glBindBuffer, target,
         in_use ? (GLuint)gl_state_integer(gl_settings_binding_of(GL_ID_glBindBuffer, target)) : 0);
}

/* With in_use, the trace's context has the program's bindings, and not the initial ones. */
static void refresh(struct gl_ledger *ledger, struct gl_object *object, bool in_use)
{
    struct gl_buffer buffer;
    uint64_t hash = object->hash;
    void *data = gl_buffer_describe(ledger->inspector, (GLuint)object->name, &buffer)
                     ? read_contents(ledger, object, &buffer)
                     : NULL;
    if (data && (object->hash != hash || object->locked)) {
        size_t size = (size_t)buffer.size;
        emit_section(ledger, object, true);
        EMIT(ledger, glBindBuffer, TARGET, object->name);
        if (buffer.immutable) {
            emit_generate(ledger, GL_KIND_BUFFER, SCRATCH_BUFFER);
            EMIT(ledger, glBindBuffer, GL_COPY_READ_BUFFER, SCRATCH_BUFFER);
            EMIT_DATA(ledger, glBufferData, data, size, GL_COPY_READ_BUFFER, size, GL_STREAM_COPY);
            EMIT(ledger, glCopyBufferSubData, GL_COPY_READ_BUFFER, TARGET, 0, 0, size);
            rebind(ledger, GL_COPY_READ_BUFFER, in_use);
            emit_delete(ledger, GL_KIND_BUFFER, SCRATCH_BUFFER);
        } else {
            EMIT_DATA(ledger, glBufferSubData, data, size, TARGET, 0, size);
        }
        rebind(ledger, TARGET, in_use);
        emit_section(ledger, NULL, false);
        ledger->shared->locked_buffers -= object->locked;
        object->locked = false;
    }
    free(data);
}

void snapshot_refresh_buffer(struct gl_ledger *ledger, struct gl_object *object)
{
    refresh(ledger, object, false);
}

void snapshot_mend_buffer(struct gl_ledger *ledger, GLuint name)
{
    struct gl_object *object = gl_object_find(ledger, GL_KIND_BUFFER, name);
    if (!object)
        return;
    object->hash = 0;
    refresh(ledger, object, true);
}

void gl_ledger_on_unmap(struct gl_ledger *ledger)
{
    struct gl_shelf *shelf = ledger->shared;
    if (!shelf->locked_buffers || !emit_mending_begin(ledger))
        return;
    for (uint32_t i = 0; i < shelf->objects.count; i++) {
        struct gl_object *object = map_item(&shelf->objects, i);
        if (object->locked)
            refresh(ledger, object, true);
    }
    emit_mending_end(ledger);
}

void snapshot_buffer_for_list(struct gl_ledger *ledger, struct gl_object *object, GLenum target)
{
    struct gl_buffer buffer;
    if (!gl_buffer_describe(ledger->inspector, (GLuint)object->name, &buffer))
        return;
    if (object->announced)
        emit_delete(ledger, GL_KIND_BUFFER, object->recorded);
    emit_generate(ledger, GL_KIND_BUFFER, object->recorded);
    EMIT(ledger, glBindBuffer, target, object->name);
    write_storage(ledger, object, &buffer, target);
    object->announced = object->defined = true;
}
