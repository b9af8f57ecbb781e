#include "gl/snapshot.h"

#include <stdlib.h>

#include "gl/bindings.h"
#include "gl/inspect/framebuffers.h"
#include "inspect/displaced_program.h"
#include "snapshot/parts.h"

typedef void object_writer(struct gl_ledger *ledger, struct gl_object *object);

static object_writer *const writers[GL_KIND_UNIFORM_LOCATION] = {
    [GL_KIND_BUFFER] = snapshot_buffer,
    [GL_KIND_TEXTURE] = snapshot_texture,
    [GL_KIND_RENDERBUFFER] = snapshot_renderbuffer,
    [GL_KIND_SAMPLER] = snapshot_sampler,
    [GL_KIND_PROGRAM] = snapshot_program,
    [GL_KIND_ASSEMBLY_PROGRAM] = snapshot_assembly_program,
    [GL_KIND_QUERY] = snapshot_query,
    [GL_KIND_FRAMEBUFFER] = snapshot_framebuffer,
    [GL_KIND_VERTEX_ARRAY] = snapshot_vertex_array,
    [GL_KIND_PIPELINE] = snapshot_pipeline,
    [GL_KIND_TRANSFORM_FEEDBACK] = snapshot_feedback,
};

/* By kind. A view comes after the other textures. */
static int compare_objects(const void *one, const void *other)
{
    const struct gl_object *a = *(struct gl_object *const *)one;
    const struct gl_object *b = *(struct gl_object *const *)other;
    const uint64_t keys[2][3] = {{a->kind, a->original != NULL, a->serial},
                                 {b->kind, b->original != NULL, b->serial}};
    for (size_t i = 0; i < 3; i++)
        if (keys[0][i] != keys[1][i])
            return keys[0][i] < keys[1][i] ? -1 : 1;
    return 0;
}

static void write_object(struct gl_ledger *ledger, struct gl_object *object, uint32_t stretch)
{
    enum gl_kind kind = object->kind;
    emit_announcement(ledger, object);
    if (object->defined && kind != GL_KIND_TEXTURE && kind != GL_KIND_PROGRAM &&
        kind != GL_KIND_PIPELINE) {
        emit_delete(ledger, kind, object->recorded);
        emit_generate(ledger, kind, object->recorded);
        object->defined = false;
    }
    if (writers[kind])
        writers[kind](ledger, object);
    object->stretch = stretch;
    object->defined = true;
}

static void write_shelf(struct gl_ledger *ledger, struct gl_shelf *shelf, uint32_t stretch)
{
    struct gl_object **due = calloc(shelf->objects.count + 1, sizeof *due);
    if (!due) {
        emit_loss(ledger, GL_LOSS_MEMORY);
        return;
    }
    size_t count = 0;
    for (uint32_t i = 0; i < shelf->objects.count; i++) {
        due[count] = map_item(&shelf->objects, i);
        count += due[count]->stretch != stretch;
    }
    qsort(due, count, sizeof *due, compare_objects);
    emit_departures(ledger, shelf);
    for (size_t i = 0; i < count; i++)
        write_object(ledger, due[i], stretch);
    free(due);
}

static void suspect_bound(void *suspects, const struct gl_reading *reading)
{
    if ((reading->names == GL_BUFFER || reading->names == GL_TEXTURE) && reading->values[0] != 0)
        map_obtain(suspects,
                   gl_object_key(reading->names == GL_BUFFER ? GL_KIND_BUFFER : GL_KIND_TEXTURE,
                                 (GLuint)(int64_t)reading->values[0]));
}

/* The context may have written these, unseen by the one that wrote the share group. */
static void refresh_shared(struct gl_ledger *ledger, uint32_t stretch)
{
    struct map suspects = MAP_OF(char, UINT32_MAX / 4);
    gl_parameters_read(ledger->inspector, GL_SCOPE_CONTEXT, 0, suspect_bound, &suspects);
    for (uint32_t i = 0; i < ledger->own.objects.count; i++) {
        const struct gl_object *object = map_item(&ledger->own.objects, i);
        struct gl_framebuffer framebuffer = {0};
        if (object->kind == GL_KIND_FRAMEBUFFER && GL_REAL(glIsFramebuffer)((GLuint)object->name))
            gl_framebuffer_read(ledger->inspector, (GLuint)object->name, &framebuffer);
        for (size_t k = 0; k < framebuffer.attachment_count; k++)
            if (framebuffer.attachments[k].type == GL_TEXTURE)
                map_obtain(&suspects,
                           gl_object_key(GL_KIND_TEXTURE, framebuffer.attachments[k].name));
    }
    for (uint32_t i = 0; i < suspects.count; i++) {
        struct gl_object *object = map_find(&ledger->shared->objects, map_key(&suspects, i));
        if (object && object->stretch == stretch && object->hash)
            (object->kind == GL_KIND_BUFFER ? snapshot_refresh_buffer
                                            : snapshot_refresh_texture)(ledger, object);
    }
    map_free(&suspects);
}

/* What the name 0 stands for is the context's own. */
static void write_defaults(struct gl_ledger *ledger, bool used)
{
    struct gl_object object = {.announced = true, .defined = used};
    emit_section(ledger, NULL, false);
    for (const struct gl_setting *row = gl_settings; row < gl_settings + gl_setting_count; row++) {
        object.target = row->setter.arguments[0].number;
        if (row->has_setter && row->setter.id == GL_ID_glBindTexture)
            snapshot_texture(ledger, &object);
    }
    snapshot_framebuffer(ledger, &object);
    snapshot_vertex_array(ledger, &object);
    snapshot_feedback(ledger, &object);
    object.target = GL_VERTEX_PROGRAM_ARB;
    snapshot_assembly_program(ledger, &object);
    object.target = GL_FRAGMENT_PROGRAM_ARB;
    snapshot_assembly_program(ledger, &object);
}

/* The trace's context has the program's state, which must not reach a blit. */
static void step_aside(struct gl_ledger *ledger, bool back)
{
    const struct gl_caps *caps = &ledger->inspector->caps;
    struct gl_framebuffer_bindings bound = gl_framebuffers_bound(ledger->inspector);
    enum emit_choice choice = back ? EMIT_CHANGED : EMIT_UNDO;
    emit_settings(ledger, GL_SCOPE_CONTEXT, 0, choice | EMIT_ONLY_READING);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, choice);
    EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER,
         back ? gl_bound_buffer(caps, GL_BINDING_UNPACK) : 0);
    EMIT(ledger, glBindTexture, GL_TEXTURE_2D, back ? gl_texture_bound_to(GL_TEXTURE_2D) : 0);
    EMIT(ledger, glBindFramebuffer, GL_DRAW_FRAMEBUFFER, back ? bound.draw : 0);
    EMIT(ledger, glBindFramebuffer, GL_READ_FRAMEBUFFER, back ? bound.read : 0);
}

/* Its colours are those of the buffer that it draws to. */
static void write_surface(struct gl_ledger *ledger, struct gl_snapshot_request request, bool in_use)
{
    struct gl_framebuffer window;
    gl_framebuffer_read(ledger->inspector, 0, &window);
    GLenum drawn = window.draw_buffers[0];
    bool is_front = !ledger->is_es && (drawn == GL_FRONT || drawn == GL_FRONT_LEFT);
    const GLenum buffers[] = {is_front ? GL_FRONT : GL_BACK, GL_DEPTH_STENCIL};
    for (size_t i = 0; i < 2; i++) {
        struct gl_image image;
        if (!gl_image_of_window(ledger->inspector, buffers[i], request.surface_width,
                                request.surface_height, &image))
            continue;
        if (in_use && (image.samples || !ledger->inspector->caps.read_framebuffer)) {
            emit_loss(ledger, GL_LOSS_IMAGE);
            return;
        }
        EMIT(ledger, setup, GL_FRAMEBUFFER_DEFAULT, buffers[i], true);
        if (in_use)
            step_aside(ledger, false);
        snapshot_fill(ledger, &image);
        if (in_use)
            step_aside(ledger, true);
    }
}

/* The trace has used the context before. */
static void write_reset(struct gl_ledger *ledger)
{
    emit_section(ledger, NULL, false);
    EMIT(ledger, glActiveTexture, GL_TEXTURE0);
    if (gl_inspector_is_fixed(ledger->inspector))
        snapshot_fixed_reset(ledger);
    emit_settings(ledger, GL_SCOPE_CONTEXT, 0, EMIT_ALL_INITIAL);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, EMIT_ALL_INITIAL);
}

static void write_state(struct gl_ledger *ledger, bool used)
{
    bool is_fixed = gl_inspector_is_fixed(ledger->inspector);
    GLint active_unit = gl_state_integer(GL_ACTIVE_TEXTURE);
    emit_section(ledger, NULL, false);
    if (ledger->inspector->caps.legacy)
        snapshot_attribute_stacks(ledger);
    if (is_fixed)
        snapshot_fixed_tables(ledger, used);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, EMIT_CHANGED);
    emit_context_settings(ledger);
    if (active_unit != GL_TEXTURE0)
        EMIT(ledger, glActiveTexture, active_unit);
    if (is_fixed)
        snapshot_fixed_stacks(ledger, used);
    snapshot_subroutines(ledger);
    snapshot_groups(ledger, true);
    snapshot_running_queries(ledger, true);
}

static void tell_losses(struct gl_ledger *ledger)
{
    for (enum gl_loss loss = 0; loss < GL_LOSS_COUNT; loss++)
        if (ledger->shared->losses >> loss & 1)
            emit_loss(ledger, loss);
    if (gl_program_is_stale(ledger->inspector))
        emit_loss(ledger, GL_LOSS_STALE_PROGRAM);
    bool draws_off_screen = false;
    for (uint32_t i = 0; i < ledger->own.objects.count; i++)
        draws_off_screen |=
            ((struct gl_object *)map_item(&ledger->own.objects, i))->kind == GL_KIND_FRAMEBUFFER;
    if (draws_off_screen && !gl_inspector_has(ledger->inspector, 10, 31, ""))
        emit_loss(ledger, GL_LOSS_OLD_GLES);
}

static void write_leaving(struct gl_ledger *ledger)
{
    emit_section(ledger, NULL, false);
    snapshot_running_queries(ledger, false);
    snapshot_groups(ledger, false);
    snapshot_feedback_end_all(ledger);
    if (ledger->inspector->caps.legacy)
        snapshot_attribute_stacks_empty(ledger);
    if (gl_inspector_is_fixed(ledger->inspector))
        snapshot_matrix_stacks_empty(ledger);
    /* The next snapshot uses other programs, which would be the end of this one. */
    GLuint doomed = gl_program_doomed(ledger->inspector);
    if (doomed && gl_inspector_has(ledger->inspector, 41, 31, "GL_ARB_separate_shader_objects")) {
        emit_generate(ledger, GL_KIND_PIPELINE, SCRATCH_PIPELINE);
        EMIT(ledger, glActiveShaderProgram, SCRATCH_PIPELINE, doomed);
    }
    ledger->is_in_stretch = false;
}

static bool is_compiling(const struct gl_ledger *ledger)
{
    return ledger->inspector->caps.legacy && gl_state_integer(GL_LIST_INDEX);
}

void gl_snapshot_leave(struct gl_ledger *ledger)
{
    if (!ledger->is_in_stretch || !gl_ledger_inspector(ledger) || is_compiling(ledger))
        return;
    pthread_mutex_lock(&ledger->shared->lock);
    write_leaving(ledger);
    pthread_mutex_unlock(&ledger->shared->lock);
}

static void write_all(struct gl_ledger *ledger, struct gl_snapshot_request request)
{
    bool is_new = ledger->stretch == request.stretch; /* it was made in this stretch */
    bool used = ledger->stretch && !is_new;
    if (used && ledger->is_in_stretch)
        write_leaving(ledger);
    if (used)
        write_reset(ledger);
    bool feeds_back = snapshot_feedback_pause(ledger);
    snapshot_orphans(ledger, request.stretch);
    if (request.was_current)
        refresh_shared(ledger, request.stretch);
    write_shelf(ledger, ledger->shared, request.stretch);
    if (!is_new) {
        write_shelf(ledger, &ledger->own, request.stretch);
        write_defaults(ledger, used);
    }
    if (request.surface_width)
        write_surface(ledger, request, false);
    write_state(ledger, used);
    snapshot_feedback_resume(ledger, feeds_back);
    tell_losses(ledger);
    ledger->is_in_stretch = true;
    ledger->stretch = ledger->shared_stretch = request.stretch;
}

bool gl_snapshot_take(struct gl_ledger *ledger, struct gl_snapshot_request request)
{
    if (!gl_ledger_inspector(ledger)) {
        emit_loss(ledger, GL_LOSS_MEMORY);
        ledger->stretch = ledger->shared_stretch = request.stretch;
        return true;
    }
    if (is_compiling(ledger))
        return false;
    pthread_mutex_lock(&ledger->shared->lock);
    ledger->inspector->is_conditional = ledger->condition;
    emit_mute(ledger);
    if (gl_snapshot_is_due(ledger, request.stretch)) {
        write_all(ledger, request);
    } else if (request.surface_width) {
        write_surface(ledger, request, true);
        emit_section(ledger, NULL, false);
    }
    emit_unmute(ledger);
    ledger->inspector->is_conditional = false;
    pthread_mutex_unlock(&ledger->shared->lock);
    return true;
}
