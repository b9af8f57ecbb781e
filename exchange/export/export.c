#include "exchange/export.h"

#include <inttypes.h>
#include <stdlib.h>

#include "export/fakes.h"
#include "model/arrays.h"
#include "model/pointers.h"
#include "schema/constants.h"

#define MAX_DRAWABLES 65536
#define MAX_RESULT_ROOM (1 << 26)
#define MAX_HELD_INDICES (1U << 20)

struct drawable {
    int32_t width;
    int32_t height;
};

struct held_indices {
    void *data;
    size_t size;
};

struct exchange_exporter {
    struct call_writer writer;
    struct fakes fakes;
    struct state *state;
    const struct trace_signature *imported_memcpy;
    struct map drawables; /* their sizes, by handle */
    struct map indices;   /* for a coming multi-draw, by thread and draw */
    uint64_t lost_events;
};

/*
 * Unlike our events, apitrace's fake calls are ordinary ones: they act on the current bindings, and
 * must leave them as they were.
 */
static bool wants(const struct effect *effect, uint32_t target)
{
    if (effect->verb == EFFECT_SETS && effect->operands[OPERAND_TARGET].value == GL_VIEWPORT)
        return effect->extent == EXTENT_WHOLE;
    if (effect->verb == EFFECT_BINDS && effect->object == OBJECT_BUFFER)
        return target ? target == GL_ARRAY_BUFFER : !effect->operands[OPERAND_INDEX].source;
    if (effect->verb == EFFECT_DELETES)
        return effect->subject == OBJECT_BUFFER || effect->subject == OBJECT_FRAMEBUFFER;
    return effect->object == OBJECT_FRAMEBUFFER || effect->scope == SCOPE_PRIMITIVE ||
           effect->scope == SCOPE_ATTRIBUTES || arrays_need_effect(effect, target);
}

static void destroy(struct exchange_exporter *exporter)
{
    for (uint32_t i = 0; i < exporter->indices.count; i++)
        free(((struct held_indices *)map_item(&exporter->indices, i))->data);
    map_free(&exporter->indices);
    map_free(&exporter->drawables);
    state_destroy(exporter->state);
    fakes_release(&exporter->fakes);
    call_writer_release(&exporter->writer);
    free(exporter);
}

struct exchange_exporter *exchange_exporter_create(const struct trace_schema *schema,
                                                   const char *program, struct exchange_sink sink)
{
    struct exchange_exporter *exporter = malloc(sizeof *exporter);
    if (!exporter)
        return NULL;
    *exporter = (struct exchange_exporter){
        .writer = call_writer_start(NULL),
        .fakes = fakes_start(&exporter->writer, schema),
        .state =
            state_create(&(struct state_client){wants, .context_data_size = sizeof(struct told)}),
        .imported_memcpy = trace_schema_find(schema, "memcpy"),
        .drawables = MAP_OF(struct drawable, MAX_DRAWABLES),
        .indices = MAP_OF(struct held_indices, MAX_HELD_INDICES),
    };
    if (exporter->state && (exporter->writer.encoder = apitrace_encoder_create(sink, program)))
        return exporter;
    destroy(exporter);
    return NULL;
}

static bool hold_indices(struct exchange_exporter *exporter, uint32_t thread,
                         const struct trace_value *event)
{
    struct held_indices *held =
        map_obtain(&exporter->indices, map_pair(thread, (uint32_t)event[0].u));
    void *data = held ? realloc(held->data, event[1].size + 1) : NULL;
    if (data)
        *held = (struct held_indices){memcpy(data, event[1].data, event[1].size), event[1].size};
    return data;
}

static void write_indices(struct exchange_exporter *exporter, uint32_t thread,
                          const struct trace_value *pointers)
{
    struct apitrace_encoder *encoder = exporter->writer.encoder;
    uint32_t count = (uint32_t)(pointers->size / sizeof(uint64_t));
    apitrace_encode_byte(encoder, APITRACE_ARRAY);
    apitrace_encode_uint(encoder, count);
    for (uint32_t draw = 0; draw < count; draw++) {
        struct held_indices *held = map_find(&exporter->indices, map_pair(thread, draw));
        if (held) {
            apitrace_encode_data(encoder, APITRACE_BLOB, held->data, held->size);
            free(held->data);
            map_remove(&exporter->indices, map_pair(thread, draw));
        } else {
            uint64_t offset;
            memcpy(&offset, (const char *)pointers->data + draw * sizeof offset, sizeof offset);
            apitrace_encode_pointer(encoder, offset);
        }
    }
}

/* glretrace makes the room as large as the array. */
static void write_result_room(struct apitrace_encoder *encoder, int64_t size)
{
    uint64_t count = size > 0 && size <= MAX_RESULT_ROOM ? (uint64_t)size : 0;
    apitrace_encode_byte(encoder, APITRACE_ARRAY);
    apitrace_encode_uint(encoder, count);
    for (uint64_t i = 0; i < count; i++)
        apitrace_encode_integer(encoder, 0, false);
}

/* Writes the inputs but one, whose value the caller writes. */
static void write_inputs_around(struct exchange_exporter *exporter, const struct trace_call *call,
                                const struct trace_value *values, int place)
{
    call_writer_inputs(&exporter->writer, call->signature, values, place);
    call_writer_argument(&exporter->writer, (unsigned)place);
}

static void write_call(struct exchange_exporter *exporter, const struct trace_call *call,
                       const struct trace_value *values)
{
    const struct trace_signature *signature = call->signature;
    int indices = exporter->indices.count ? pointers_to_indices(signature) : -1;
    int last = (int)signature->param_count - 1;
    bool ends_in_address = last >= 0 && signature->params[last].type == TRACE_TYPE_ADDRESS;
    uint32_t flags = ends_in_address ? effects_of(signature)->flags : 0;
    call_writer_enter(&exporter->writer, signature, call->thread, false);
    if (indices >= 0 && values[indices].form == TRACE_FORM_DATA) {
        write_inputs_around(exporter, call, values, indices);
        write_indices(exporter, call->thread, &values[indices]);
    } else if (flags & FUNCTION_KEEPS_OUTPUT) {
        write_inputs_around(exporter, call, values, last);
        write_result_room(exporter->writer.encoder, values[0].i);
    } else if (flags & FUNCTION_POINTS_ARRAY &&
               !fakes_array_buffer(state_context(exporter->state, call->thread))) {
        /* glretrace warns of each address that it cannot translate. A fake call brings the data. */
        write_inputs_around(exporter, call, values, last);
        apitrace_encode_pointer(exporter->writer.encoder, 0);
    } else
        call_writer_inputs(&exporter->writer, signature, values, -1);
    call_writer_leave(&exporter->writer, signature, values,
                      !(call->flags & TRACE_RECORD_INCOMPLETE));
}

/* False if something that replay needs was lost. The other events mean nothing to glretrace. */
static bool write_event(struct exchange_exporter *exporter, const struct trace_call *call,
                        const struct trace_value *values)
{
    const struct trace_signature *signature = call->signature;
    enum tracer_event event = event_of(signature);
    if (event == EVENT_DRAWABLE) {
        struct drawable *drawable = map_obtain(&exporter->drawables, values[0].u);
        if (drawable)
            *drawable = (struct drawable){(int32_t)values[1].i, (int32_t)values[2].i};
        return drawable;
    }
    if (event == EVENT_PIXMAP_PIXELS || event == EVENT_IMAGE_PIXELS || event == EVENT_NULL_TEXT)
        return false;
    /* A light recording mode leaves the data out, and the trace says that it cannot replay. */
    if (!signature->param_count || values[signature->param_count - 1].form != TRACE_FORM_DATA)
        return true;
    if (event == EVENT_CLIENT_ARRAY)
        return fakes_client_array(&exporter->fakes, call->thread,
                                  state_context(exporter->state, call->thread), values);
    if (event == EVENT_MAPPED_WRITE)
        fakes_mapped_write(&exporter->fakes, call->thread, values);
    return event != EVENT_CLIENT_INDICES || hold_indices(exporter, call->thread, values);
}

/* A size can be told only while its drawable is drawn to, which may be long after its event. */
static bool tell_drawable_size(struct exchange_exporter *exporter, uint32_t thread)
{
    struct state_object *context = state_context(exporter->state, thread);
    struct told *told = context->data;
    uint64_t handle = context->drawable ? context->drawable->name : 0;
    if (told->drawable != handle)
        told->width = told->height = 0;
    told->drawable = handle;
    const struct drawable *drawable = map_find(&exporter->drawables, handle);
    if (!drawable || (told->width == drawable->width && told->height == drawable->height))
        return true;
    const struct state_object *framebuffer =
        state_attached(context, GL_DRAW_FRAMEBUFFER, STATE_NO_INDEX);
    return (framebuffer && framebuffer->name) || context->in_primitive ||
           fakes_drawable_size(&exporter->fakes, thread, context, drawable->width,
                               drawable->height);
}

void exchange_exporter_add(struct exchange_exporter *exporter, const struct trace_call *call,
                           const struct trace_value *values)
{
    if (trace_call_lacks_inputs(call))
        return;
    if (call->signature->event) {
        exporter->lost_events += !write_event(exporter, call, values);
    } else if (fakes_has_vertex(&exporter->fakes, call->thread) &&
               effects_of(call->signature)->flags & FUNCTION_TAKES_ELEMENT) {
        exporter->lost_events += !fakes_finish_vertex(&exporter->fakes, call->thread);
    } else if (call->signature != exporter->imported_memcpy) {
        write_call(exporter, call, values);
        state_follow(exporter->state, call->thread, call->signature, values);
    }
    exporter->lost_events += !tell_drawable_size(exporter, call->thread);
}

bool exchange_exporter_close(struct exchange_exporter *exporter, struct trace_error *error)
{
    apitrace_encoder_close(exporter->writer.encoder);
    bool whole = !exporter->writer.out_of_memory || trace_fail(error, "out of memory");
    if (whole && exporter->lost_events)
        whole = trace_fail(error,
                           "%" PRIu64 " records of vertex arrays, window sizes, null texts or "
                           "pixels from outside GL have no form in an apitrace file and were left "
                           "out, so it may not replay",
                           exporter->lost_events);
    destroy(exporter);
    return whole;
}
