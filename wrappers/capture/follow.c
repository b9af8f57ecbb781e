#include "capture/follow.h"

#include <string.h>

#include "gl/state.h"
#include "values.h"

bool capture_ask_bound(struct tracer_thread *thread, enum gl_binding binding)
{
    const struct gl_caps *caps = tracer_caps(thread);
    if (!caps)
        return true;
    bool is_bound = gl_bound_buffer(caps, binding) != 0;
    GLenum target = binding == GL_BINDING_ARRAY     ? GL_ARRAY_BUFFER
                    : binding == GL_BINDING_ELEMENT ? GL_ELEMENT_ARRAY_BUFFER
                                                    : GL_DRAW_INDIRECT_BUFFER;
    capture_buffer_bound(thread, target, is_bound);
    return is_bound;
}

void capture_bindings_changed(struct tracer_thread *thread)
{
    const struct gl_caps *caps = tracer_caps(thread);
    if (!caps)
        return;
    struct capture_context *capture = &thread->context->capture;
    capture->has_array_buffer = false;
    capture->has_indirect_buffer = false;
    memset(capture->with_elements, 0, sizeof capture->with_elements);
    if (caps->vertex_array_objects)
        capture->vertex_array = (uint32_t)gl_state_integer(GL_VERTEX_ARRAY_BINDING);
    capture_arrays_changed(thread, capture->used_slots);
}

void capture_element_buffer_set(struct tracer_thread *thread, GLuint vertex_array)
{
    if (thread->context)
        thread->context->capture.with_elements[vertex_array % CAPTURE_KNOWN_VERTEX_ARRAYS] = 0;
}
