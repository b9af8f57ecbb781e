#include "snapshot/emit.h"

#include <math.h>
#include <stdlib.h>

#include "snapshot/signatures.h"
#include "trace/payload.h"

static const struct {
    enum gl_id generate, delete;
} lifetimes[] = {
    [GL_KIND_BUFFER] = {GL_ID_glGenBuffers, GL_ID_glDeleteBuffers},
    [GL_KIND_TEXTURE] = {GL_ID_glGenTextures, GL_ID_glDeleteTextures},
    [GL_KIND_RENDERBUFFER] = {GL_ID_glGenRenderbuffers, GL_ID_glDeleteRenderbuffers},
    [GL_KIND_SAMPLER] = {GL_ID_glGenSamplers, GL_ID_glDeleteSamplers},
    [GL_KIND_ASSEMBLY_PROGRAM] = {GL_ID_glGenProgramsARB, GL_ID_glDeleteProgramsARB},
    [GL_KIND_QUERY] = {GL_ID_glGenQueries, GL_ID_glDeleteQueries},
    [GL_KIND_FRAMEBUFFER] = {GL_ID_glGenFramebuffers, GL_ID_glDeleteFramebuffers},
    [GL_KIND_VERTEX_ARRAY] = {GL_ID_glGenVertexArrays, GL_ID_glDeleteVertexArrays},
    [GL_KIND_PIPELINE] = {GL_ID_glGenProgramPipelines, GL_ID_glDeleteProgramPipelines},
    [GL_KIND_TRANSFORM_FEEDBACK] = {GL_ID_glGenTransformFeedbacks,
                                    GL_ID_glDeleteTransformFeedbacks},
};

static const char *const losses[GL_LOSS_COUNT] = {
    [GL_LOSS_ACCUMULATION] = "the contents of the accumulation buffer",
    [GL_LOSS_ATTRIBUTE_STACK] = "what glPushAttrib had saved, where a display list restored it",
    [GL_LOSS_BUFFER] = "the contents of a buffer that this context cannot read",
    [GL_LOSS_DELETED] = "an object that was deleted, but is still bound or attached",
    [GL_LOSS_EXTENSION] = "the state of a vendor's extension that the program used",
    [GL_LOSS_FEEDBACK_COUNT] = "how many vertices transform feedback had written",
    [GL_LOSS_HANDLES] = "bindless handles and resident buffers",
    [GL_LOSS_IMAGE] = "the contents of an image that this context cannot read",
    [GL_LOSS_MEMORY] = "objects for which memory ran out",
    [GL_LOSS_OLD_GLES] = "what was drawn or copied into textures, which GLES tells from 3.1 on",
    [GL_LOSS_SAMPLE_COUNT] = "what an occlusion query in progress had counted",
    [GL_LOSS_SELECTION] = "selection or feedback mode",
    [GL_LOSS_SHARED_STORAGE] =
        "storage that is sparse, or shared with an EGL image or other memory",
    [GL_LOSS_STALE_PROGRAM] = "a program that is still in use after a link that failed",
};

void emit_loss(struct gl_ledger *ledger, enum gl_loss loss)
{
    ledger->host->lose(ledger->host->data, losses[loss]);
}

static uint64_t translate(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name)
{
    if (!kind || !name)
        return name;
    const struct gl_object *object = gl_object_find(ledger, kind, name);
    if (!object && gl_name_is_ours(name))
        return name;
    if (!object)
        emit_loss(ledger, GL_LOSS_DELETED);
    return object ? object->recorded : 0;
}

void emit_call(struct gl_ledger *ledger, enum gl_id id, const double *scalars, const void *data,
               size_t size)
{
    const struct gl_signature_item *items = gl_signature_of(id);
    uint64_t integers[12] = {0};
    size_t count = 0;
    for (const struct gl_signature_item *item = items; item->form; item++) {
        if (item->form == GL_FORM_WORD || item->form == GL_FORM_LONG)
            integers[count] = translate(ledger, item->kind, (uint64_t)(int64_t)scalars[count]);
        count += item->form != GL_FORM_POINTER;
    }
    if (size > TRACE_MAX_BULK) {
        emit_loss(ledger, GL_LOSS_MEMORY);
        return;
    }
    const struct gl_snapshot_host *host = ledger->host;
    uint32_t *cursor = host->begin(host->data, id);
    count = 0;
    for (const struct gl_signature_item *item = items; item->form; item++) {
        if (item->form == GL_FORM_POINTER) {
            cursor = data ? host->put_data(host->data, cursor, data, size)
                          : trace_put_address(cursor, 0);
            data = NULL;
            continue;
        }
        cursor = item->form == GL_FORM_F32    ? trace_put_f32(cursor, (float)scalars[count])
                 : item->form == GL_FORM_F64  ? trace_put_f64(cursor, scalars[count])
                 : item->form == GL_FORM_LONG ? trace_put_u64(cursor, integers[count])
                                              : trace_put_u32(cursor, (uint32_t)integers[count]);
        count++;
    }
    host->commit(host->data, cursor);
}

void emit_section(struct gl_ledger *ledger, const struct gl_object *object, bool contents)
{
    if (object && object->name)
        EMIT(ledger, setup, gl_kind_identifier(object->kind), object->recorded, contents);
    else
        EMIT(ledger, setup, GL_NONE);
}

void emit_mute(struct gl_ledger *ledger)
{
    ledger->is_muted = gl_inspector_has(ledger->inspector, 43, 32, "GL_KHR_debug") &&
                       GL_REAL(glIsEnabled)(GL_DEBUG_OUTPUT);
    if (ledger->is_muted)
        GL_REAL(glDisable)(GL_DEBUG_OUTPUT);
}

void emit_unmute(struct gl_ledger *ledger)
{
    if (ledger->is_muted)
        GL_REAL(glEnable)(GL_DEBUG_OUTPUT);
    ledger->is_muted = false;
}

bool emit_mending_begin(struct gl_ledger *ledger)
{
    if (!ledger->recorded || ledger->keeping || !gl_ledger_inspector(ledger) ||
        (ledger->inspector->caps.legacy && gl_state_integer(GL_LIST_INDEX)))
        return false;
    if (ledger->host->mending)
        ledger->host->mending(ledger->host->data, true);
    pthread_mutex_lock(&ledger->shared->lock);
    emit_mute(ledger);
    return true;
}

void emit_mending_end(struct gl_ledger *ledger)
{
    emit_unmute(ledger);
    pthread_mutex_unlock(&ledger->shared->lock);
    if (ledger->host->mending)
        ledger->host->mending(ledger->host->data, false);
}

void emit_stand_in(struct gl_ledger *ledger, enum gl_kind kind, GLuint name, bool exists)
{
    EMIT(ledger, setup, gl_kind_identifier(kind), name);
    if (exists)
        emit_delete(ledger, kind, name);
    emit_generate(ledger, kind, name);
}

void emit_generate(struct gl_ledger *ledger, enum gl_kind kind, uint64_t recorded)
{
    if (kind == GL_KIND_SYNC)
        EMIT(ledger, glFenceSync, GL_SYNC_GPU_COMMANDS_COMPLETE, 0, recorded);
    else
        emit_call(ledger, lifetimes[kind].generate, &(double){1}, &(GLuint){(GLuint)recorded},
                  sizeof(GLuint));
}

void emit_delete(struct gl_ledger *ledger, enum gl_kind kind, uint64_t recorded)
{
    if (kind == GL_KIND_SYNC)
        EMIT(ledger, glDeleteSync, recorded);
    else
        emit_call(ledger, lifetimes[kind].delete, &(double){1}, &(GLuint){(GLuint)recorded},
                  sizeof(GLuint));
}

void emit_announcement(struct gl_ledger *ledger, struct gl_object *object)
{
    emit_section(ledger, object, false);
    if (!object->announced)
        emit_generate(ledger, object->kind, object->recorded);
    object->announced = true;
}

void emit_departures(struct gl_ledger *ledger, struct gl_shelf *shelf)
{
    for (uint32_t i = 0; i < shelf->departed.count; i++) {
        uint64_t key = map_key(&shelf->departed, i);
        struct gl_object object = {.kind = gl_kind_of_key(key),
                                   .name = key >> GL_KIND_BITS,
                                   .recorded = key >> GL_KIND_BITS};
        emit_section(ledger, &object, false);
        emit_delete(ledger, object.kind, object.recorded);
    }
    map_free(&shelf->departed);
}

void emit_label(struct gl_ledger *ledger, const struct gl_object *object)
{
    GLenum identifier = gl_kind_identifier(object->kind);
    char *label = gl_inspector_label(ledger->inspector, identifier, (GLuint)object->name);
    if (label)
        EMIT_TEXT(ledger, glObjectLabel, label, identifier, object->recorded, strlen(label));
    free(label);
}

struct settings_writer {
    struct gl_ledger *ledger;
    unsigned choice;
    unsigned unit;
    GLuint stand_in, displaced; /* draw framebuffers */
};

static void select_unit(struct settings_writer *writer, unsigned unit)
{
    if (unit != writer->unit)
        EMIT(writer->ledger, glActiveTexture, GL_TEXTURE0 + unit);
    writer->unit = unit;
}

static void write_state(struct settings_writer *writer, const struct gl_setting_state *state)
{
    const struct gl_setting *setting = state->setting;
    enum emit_choice choice = writer->choice & ~EMIT_ONLY_READING;
    bool resets = choice == EMIT_UNDO || choice == EMIT_ALL_INITIAL;
    bool is_wanted = !gl_setting_is_initial(state) || choice == EMIT_ALL ||
                     choice == EMIT_ALL_INITIAL || setting->always;
    if (!setting->has_setter || !is_wanted ||
        (writer->choice & EMIT_ONLY_READING && !setting->alters_reading) ||
        (resets && (isnan(state->initial[0]) || setting->like_first)))
        return;
    struct gl_setter_call call = gl_setting_setter(state, resets ? state->initial : state->values);
    if (setting->by_unit && setting->setter.arguments[0].source != GL_FROM_INDEX)
        select_unit(writer, state->index);
    emit_call(writer->ledger, call.id, call.scalars, call.size ? &call.data : NULL, call.size);
}

static void write_setting(void *data, const struct gl_setting_state *state)
{
    struct settings_writer *writer = data;
    struct gl_setting_state own = *state;
    if (writer->stand_in && state->setting->setter.id == GL_ID_glBindFramebuffer &&
        state->values[0] == writer->stand_in)
        own.values[0] = writer->displaced;
    write_state(writer, &own);
}

void emit_settings(struct gl_ledger *ledger, enum gl_scope scope, GLuint object, unsigned choice)
{
    struct settings_writer writer = {.ledger = ledger, .choice = choice};
    gl_settings_read(ledger->inspector, scope, object, write_setting, &writer);
    select_unit(&writer, 0);
}

/* GL clamps the stencil reference and some colours to what the draw framebuffer can hold. */
static void write_unclamped_settings(struct gl_ledger *ledger)
{
    if (!gl_inspector_has(ledger->inspector, 30, 30, "")) {
        emit_settings(ledger, GL_SCOPE_CONTEXT, 0, EMIT_CHANGED);
        return;
    }
    const GLenum target = GL_DRAW_FRAMEBUFFER;
    const GLenum points[] = {GL_DEPTH_STENCIL_ATTACHMENT, GL_COLOR_ATTACHMENT0};
    const GLenum formats[] = {GL_DEPTH24_STENCIL8, ledger->is_es ? GL_RGBA8 : GL_RGBA32F};
    struct settings_writer writer = {.ledger = ledger,
                                     .displaced = gl_state_integer(GL_DRAW_FRAMEBUFFER_BINDING)};
    GLuint bound = gl_renderbuffer_to_restore(), images[2];
    GL_REAL(glGenFramebuffers)(1, &writer.stand_in);
    GL_REAL(glBindFramebuffer)(target, writer.stand_in);
    GL_REAL(glGenRenderbuffers)(2, images);
    for (size_t i = 0; i < 2; i++) {
        GL_REAL(glBindRenderbuffer)(GL_RENDERBUFFER, images[i]);
        GL_REAL(glRenderbufferStorage)(GL_RENDERBUFFER, formats[i], 1, 1);
        GL_REAL(glFramebufferRenderbuffer)(target, points[i], GL_RENDERBUFFER, images[i]);
    }
    GL_REAL(glBindRenderbuffer)(GL_RENDERBUFFER, bound);
    GL_REAL(glCheckFramebufferStatus)(target);
    gl_settings_read(ledger->inspector, GL_SCOPE_CONTEXT, 0, write_setting, &writer);
    select_unit(&writer, 0);
    GL_REAL(glBindFramebuffer)(target, writer.displaced);
    GL_REAL(glDeleteFramebuffers)(1, &writer.stand_in);
    GL_REAL(glDeleteRenderbuffers)(2, images);
}

void emit_context_settings(struct gl_ledger *ledger)
{
    write_unclamped_settings(ledger);
    if (ledger->is_muted)
        EMIT(ledger, glEnable, GL_DEBUG_OUTPUT);
}
