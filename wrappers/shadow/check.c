#include "shadow/check.h"

#include <inttypes.h>

#include "gl/state.h"
#include "settings.h"
#include "shadow/arrays.h"
#include "shadow/enabled.h"
#include "shadow/ranges.h"
#include "warn.h"

bool shadow_is_checked;

void shadow_check_start(void)
{
    shadow_is_checked =
        tracer_setting_choice("GLXTRACE_CHECK_STATE", (const char *const[]){"0", "1", NULL});
}

static void compare(const char *what, unsigned which, int64_t ours, int64_t drivers)
{
    if (ours != drivers)
        tracer_warn("state differs: %s %#x is %#" PRIx64 " in the tracer and %#" PRIx64
                    " in the driver",
                    what, which, (uint64_t)ours, (uint64_t)drivers);
}

static void check_buffers(struct tracer_context *context)
{
    for (enum gl_binding binding = 0; binding < GL_BINDING_COUNT; binding++)
        compare("buffer binding", binding, shadow_bound(context, binding).name,
                gl_bound_buffer(&context->caps, binding));
    shadow_lock(context);
    const struct shadow_buffer *buffer =
        shadow_buffer_of(context, shadow_bound(context, GL_BINDING_ARRAY));
    if (buffer && buffer->size != SHADOW_SIZE_UNSURE)
        compare(
            "the size of the buffer at", GL_ARRAY_BUFFER, buffer->size,
            shadow_ask_buffer_size(&context->caps, (struct shadow_buffer_id){GL_ARRAY_BUFFER, 0}));
    shadow_unlock(context);
}

static void check_ranges(struct tracer_context *context, enum gl_binding binding)
{
    for (GLuint index = 0; index < context->shadow.ranges[binding].used; index++) {
        struct shadow_range ours = shadow_indexed(context, binding, index)->range;
        struct shadow_range drivers = shadow_ask_range(context, binding, index);
        compare("the buffer of range", binding << 8 | index, ours.buffer.name, drivers.buffer.name);
        if (!drivers.buffer.name)
            continue;
        compare("the offset of range", binding << 8 | index, ours.offset, drivers.offset);
        /* Of a feedback binding, Mesa tells how much of the range it would use. */
        if (binding != GL_BINDING_FEEDBACK)
            compare("the size of range", binding << 8 | index, ours.size, drivers.size);
    }
}

static void check_array(const struct shadow_array *ours, const struct shadow_array *drivers)
{
    unsigned which = drivers->layout.array << 8 | drivers->layout.index;
    compare("the name of array", which, ours->layout.array << 8 | ours->layout.index, which);
    compare("the size of array", which, ours->layout.size, drivers->layout.size);
    compare("the type of array", which, ours->layout.type, drivers->layout.type);
    compare("the variety of array", which, ours->layout.variety, drivers->layout.variety);
    compare("the stride of array", which, ours->layout.stride, drivers->layout.stride);
    compare("the divisor of array", which, ours->divisor, drivers->divisor);
    compare("the buffer of array", which, ours->buffer.name, drivers->buffer.name);
    compare("the pointer of array", which, (int64_t)ours->pointer, (int64_t)drivers->pointer);
}

/* The driver's answers go into a record of their own, so that ours is not mended by them. */
static void check_arrays(struct tracer_context *context)
{
    struct shadow_vertex_array *object = shadow_vertex_array(context);
    if (context->caps.vertex_array_objects)
        compare("binding", GL_VERTEX_ARRAY_BINDING, object->name,
                (GLuint)gl_state_integer(GL_VERTEX_ARRAY_BINDING));
    if (!context->shadow.client.is_unit_unsure)
        compare("setting", GL_CLIENT_ACTIVE_TEXTURE, context->shadow.client.unit,
                shadow_ask_client_unit(context));
    struct shadow_arrays ours = *shadow_enabled_arrays(context);

    struct shadow_attribute attributes[SHADOW_SLOT_COUNT] = {0};
    struct shadow_vertex_array asked = {
        .name = object->name, .count = SHADOW_SLOT_COUNT, .attributes = attributes};
    shadow_arrays_forget(&asked);
    context->shadow.vertex_array = &asked;
    const struct shadow_arrays *drivers = shadow_enabled_arrays(context);
    context->shadow.vertex_array = object;

    compare("the number of arrays in object", object->name, ours.count, drivers->count);
    for (unsigned i = 0; i < ours.count && i < drivers->count; i++)
        check_array(&ours.enabled[i], &drivers->enabled[i]);
}

static bool has_pixel_mode(const struct gl_caps *caps, unsigned place)
{
    const unsigned alignments = 2, uncompressed = 12;
    return place < alignments ||
           (!caps->es && (place < uncompressed || caps->compressed_pixel_storage));
}

static void check_settings(struct tracer_context *context)
{
    for (unsigned place = 0; place < GL_PIXEL_STORE_MODES; place++) {
        GLenum pname = gl_pixel_store_names[place];
        if (has_pixel_mode(&context->caps, place))
            compare("setting", pname, gl_pixel_store_get(&context->shadow.caps, pname),
                    gl_state_integer(pname));
    }
    compare("setting", GL_PRIMITIVE_RESTART_INDEX,
            gl_restart_index(shadow_restart(context), GL_UNSIGNED_INT),
            gl_restart_index(gl_restart_read(&context->caps), GL_UNSIGNED_INT));
}

void shadow_check_now(struct tracer_thread *thread)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    check_buffers(context);
    for (enum gl_binding binding = 0; binding < GL_INDEXED_BINDING_COUNT; binding++)
        check_ranges(context, binding);
    check_arrays(context);
    check_settings(context);
    trace_lane_own_end(&thread->lane, begun);
}
