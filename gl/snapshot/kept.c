/* Display lists and uploads that go into the trace outside a stretch, with the state they read. */
#include "gl/bindings.h"
#include "gl/inspect/vertices.h"
#include "gl/pixels.h"
#include "snapshot/parts.h"

static bool can_keep(struct gl_ledger *ledger)
{
    return !ledger->recorded && ledger->host->begin && gl_ledger_inspector(ledger);
}

/* A list takes the names in it as the replay knows them then. */
static void announce_all(struct gl_ledger *ledger, struct gl_shelf *shelf)
{
    emit_departures(ledger, shelf);
    for (uint32_t i = 0; shelf->has_unannounced && i < shelf->objects.count; i++) {
        struct gl_object *object = map_item(&shelf->objects, i);
        if (!object->announced && object->kind != GL_KIND_BUFFER && object->kind != GL_KIND_SYNC)
            emit_announcement(ledger, object);
    }
    shelf->has_unannounced = false;
}

static void write_source_buffer(struct gl_ledger *ledger, GLuint name)
{
    struct gl_object *object = gl_object_find(ledger, GL_KIND_BUFFER, name);
    if (object)
        snapshot_buffer_for_list(ledger, object, GL_ARRAY_BUFFER);
}

static void write_client_state(struct gl_ledger *ledger)
{
    const struct gl_caps *caps = &ledger->inspector->caps;
    bool all = ledger->stretch != 0;
    struct gl_vertex_arrays arrays;
    gl_vertex_arrays_read(ledger->inspector, &arrays);
    GLuint array_buffer = gl_bound_buffer(caps, GL_BINDING_ARRAY);
    GLuint unpack_buffer = gl_bound_buffer(caps, GL_BINDING_UNPACK);
    if (all && caps->vertex_array_objects)
        EMIT(ledger, glBindVertexArray, 0);
    write_source_buffer(ledger, array_buffer);
    write_source_buffer(ledger, unpack_buffer);
    write_source_buffer(ledger, arrays.element_buffer);
    bool has_buffers = all || array_buffer || unpack_buffer || arrays.element_buffer;
    for (size_t i = 0; i < arrays.count; i++) {
        write_source_buffer(ledger, arrays.arrays[i].buffer);
        has_buffers |= arrays.arrays[i].buffer != 0;
    }
    if (has_buffers)
        EMIT(ledger, glBindBuffer, GL_ARRAY_BUFFER, 0);
    snapshot_arrays(ledger, 0, all);
    if (array_buffer)
        EMIT(ledger, glBindBuffer, GL_ARRAY_BUFFER, array_buffer);
    if (unpack_buffer || (all && caps->pixel_buffers))
        EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER, unpack_buffer);
    GLint unit = gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE);
    if (unit != GL_TEXTURE0)
        EMIT(ledger, glClientActiveTexture, unit);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, all ? EMIT_ALL : EMIT_CHANGED);
}

/* The replay only compiles it, since what it would draw on is not there. */
void gl_ledger_on_new_list(struct gl_ledger *ledger, GLuint list)
{
    if (ledger->keeping || !list || !can_keep(ledger) || !ledger->inspector->caps.legacy ||
        (GLuint)gl_state_integer(GL_LIST_INDEX) != list)
        return;
    pthread_mutex_lock(&ledger->shared->lock);
    announce_all(ledger, ledger->shared);
    announce_all(ledger, &ledger->own);
    EMIT(ledger, setup, GL_DISPLAY_LIST, list);
    EMIT(ledger, glPushClientAttrib, GL_CLIENT_ALL_ATTRIB_BITS);
    write_client_state(ledger);
    EMIT(ledger, glNewList, list, GL_COMPILE);
    pthread_mutex_unlock(&ledger->shared->lock);
    ledger->open_list = list;
    ledger->keeping = true;
}

void gl_ledger_on_end_list(struct gl_ledger *ledger)
{
    if (!ledger->open_list)
        return;
    EMIT(ledger, glPopClientAttrib, 0);
    emit_section(ledger, NULL, false);
    ledger->open_list = 0;
    ledger->keeping = false;
}

static void begin_upload(struct gl_ledger *ledger, struct gl_object *object)
{
    emit_departures(ledger, ledger->shared);
    emit_announcement(ledger, object);
    EMIT(ledger, glBindTexture, object->target, object->name);
    if (ledger->stretch && ledger->inspector->caps.pixel_buffers)
        EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER, 0);
    if (gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_UNPACK))
        emit_generate(ledger, GL_KIND_BUFFER, SCRATCH_BUFFER);
    if (!object->uploads_kept)
        snapshot_texture_storage(ledger, object);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, ledger->stretch ? EMIT_ALL : EMIT_CHANGED);
    ledger->upload_target = object->target;
    ledger->keeping = true;
}

void gl_ledger_before_upload(struct gl_ledger *ledger, GLenum target, bool compressed)
{
    if (!ledger->is_es || ledger->recorded || !can_keep(ledger) ||
        (!compressed && ledger->inspector->caps.version >= 31))
        return;
    target = gl_texture_target_of(target);
    if (!gl_settings_has_binding(ledger->inspector, GL_ID_glBindTexture, target))
        return;
    pthread_mutex_lock(&ledger->shared->lock);
    GLuint name = gl_texture_bound_to(target);
    struct gl_object own = {.kind = GL_KIND_TEXTURE, .target = target, .announced = true};
    struct gl_object *object = name ? gl_object_find(ledger, GL_KIND_TEXTURE, name) : &own;
    if (object) {
        begin_upload(ledger, object);
        object->uploads_kept = true;
    }
    pthread_mutex_unlock(&ledger->shared->lock);
}

/* The trace's pixel buffer gets only the bytes that the upload reads. */
static void write_source(struct gl_ledger *ledger, const void *offset, int64_t skip, int64_t extent)
{
    GLuint source = gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_UNPACK);
    if (!source)
        return;
    pthread_mutex_lock(&ledger->shared->lock);
    emit_mute(ledger);
    EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER, SCRATCH_BUFFER);
    snapshot_buffer_part(ledger, source, GL_PIXEL_UNPACK_BUFFER, (uintptr_t)offset + (uint64_t)skip,
                         extent - skip);
    emit_unmute(ledger);
    pthread_mutex_unlock(&ledger->shared->lock);
}

void gl_ledger_before_blocks(struct gl_ledger *ledger, const void *data, GLsizei size)
{
    if (ledger->upload_target)
        write_source(ledger, data, 0, size);
}

void gl_ledger_before_pixels(struct gl_ledger *ledger, const void *pixels, GLenum format,
                             GLenum type, int dimensions, GLsizei width, GLsizei height,
                             GLsizei depth)
{
    if (!ledger->upload_target)
        return;
    struct gl_pixel_layout layout =
        gl_pixels_image(&ledger->inspector->caps, GL_PIXELS_UNPACK, format, type,
                        gl_pixels_box(dimensions, width, height, depth));
    write_source(ledger, pixels, layout.skip, layout.extent);
}

void gl_ledger_on_upload(struct gl_ledger *ledger)
{
    if (!ledger->upload_target)
        return;
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, EMIT_UNDO);
    if (gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_UNPACK)) {
        EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER, 0);
        emit_delete(ledger, GL_KIND_BUFFER, SCRATCH_BUFFER);
    }
    EMIT(ledger, glBindTexture, ledger->upload_target, 0);
    emit_section(ledger, NULL, false);
    ledger->upload_target = GL_NONE;
    ledger->keeping = false;
}
