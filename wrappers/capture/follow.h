/* Hooks that follow vertex array state and buffer bindings. They are on the hot path. */
#ifndef WRAPPERS_CAPTURE_FOLLOW_H
#define WRAPPERS_CAPTURE_FOLLOW_H

#include "context.h"
#include "gl/api.h"
#include "gl/bindings.h"
#include "thread.h"

#define CAPTURE_SLOT_BIT(slot) ((uint64_t)1 << (slot))
#define CAPTURE_FIXED_SLOTS (CAPTURE_SLOT_BIT(CAPTURE_GENERIC) - 1)
#define CAPTURE_INTERLEAVED_SLOTS                                                                  \
    (CAPTURE_SLOT_BIT(CAPTURE_VERTEX) | CAPTURE_SLOT_BIT(CAPTURE_NORMAL) |                         \
     CAPTURE_SLOT_BIT(CAPTURE_COLOR) | CAPTURE_SLOT_BIT(CAPTURE_TEX_COORD))

static inline uint64_t capture_generic_slot(GLuint index)
{
    return index < CAPTURE_SLOT_COUNT - CAPTURE_GENERIC ? CAPTURE_SLOT_BIT(CAPTURE_GENERIC + index)
                                                        : 0;
}

static inline uint64_t capture_texture_slot(GLuint unit)
{
    return unit < CAPTURE_GENERIC - CAPTURE_TEX_COORD ? CAPTURE_SLOT_BIT(CAPTURE_TEX_COORD + unit)
                                                      : 0;
}

static inline uint32_t *capture_elements_note(struct capture_context *capture)
{
    return &capture->with_elements[capture->vertex_array % CAPTURE_KNOWN_VERTEX_ARRAYS];
}

/* Asks the driver, and remembers a yes. binding is the array, element or indirect one. */
bool capture_ask_bound(struct tracer_thread *thread, enum gl_binding binding);

static inline bool capture_is_bound(struct tracer_thread *thread, enum gl_binding binding)
{
    struct capture_context *capture = &thread->context->capture;
    bool known = binding == GL_BINDING_ELEMENT
                     ? *capture_elements_note(capture) == capture->vertex_array + 1
                 : binding == GL_BINDING_ARRAY ? capture->has_array_buffer
                                               : capture->has_indirect_buffer;
    return known || capture_ask_bound(thread, binding);
}

/* As gl_pointer_is_offset, but a pointer into a bound buffer needs no glGet. */
static inline bool capture_pointer_is_offset(struct tracer_thread *thread, enum gl_binding binding,
                                             const void *pointer)
{
    if (gl_address_is_low(pointer) || !thread->context)
        return true;
    /* Next to no buffer is this large, so the bind that we saw may have been refused. */
    if ((uint64_t)(uintptr_t)pointer >> 31)
        return capture_ask_bound(thread, binding);
    return capture_is_bound(thread, binding);
}

/* These arrays may have been enabled or changed; 0 for a change that brings none into use. */
static inline void capture_arrays_changed(struct tracer_thread *thread, uint64_t slots)
{
    if (!thread->context)
        return;
    struct capture_context *capture = &thread->context->capture;
    capture->epoch++;
    capture->used_slots |= slots;
    capture->may_draw_client |= (capture->client_slots & slots) != 0;
}

static inline void capture_pointer_set(struct tracer_thread *thread, uint64_t slots,
                                       const void *pointer)
{
    if (!capture_pointer_is_offset(thread, GL_BINDING_ARRAY, pointer))
        thread->context->capture.client_slots |=
            slots & CAPTURE_FIXED_SLOTS ? CAPTURE_FIXED_SLOTS : slots;
    capture_arrays_changed(thread, slots);
}

static inline void capture_client_state_changed(struct tracer_thread *thread)
{
    capture_arrays_changed(thread, CAPTURE_SLOT_BIT(CAPTURE_VERTEX));
}

/* Whichever unit is active, its texture coordinates are then among the arrays that are used. */
static inline void capture_texture_unit_chosen(struct tracer_thread *thread, GLuint unit)
{
    if (thread->context)
        thread->context->capture.used_slots |= capture_texture_slot(unit);
}

/* EXT_vertex_array switches its arrays with glEnable. */
static inline void capture_capability_changed(struct tracer_thread *thread, GLenum capability)
{
    if (__builtin_expect(capability - GL_VERTEX_ARRAY <= GL_EDGE_FLAG_ARRAY - GL_VERTEX_ARRAY, 0))
        capture_client_state_changed(thread);
}

static inline void capture_vertex_array_bound(struct tracer_thread *thread, GLuint name)
{
    if (!thread->context)
        return;
    thread->context->capture.vertex_array = name;
    thread->context->capture.may_draw_client = thread->context->capture.client_slots != 0;
}

static inline void capture_buffer_bound(struct tracer_thread *thread, GLenum target, GLuint buffer)
{
    if (!thread->context)
        return;
    struct capture_context *capture = &thread->context->capture;
    if (target == GL_ARRAY_BUFFER)
        capture->has_array_buffer = buffer != 0;
    else if (target == GL_ELEMENT_ARRAY_BUFFER)
        *capture_elements_note(capture) = buffer ? capture->vertex_array + 1 : 0;
    else if (target == GL_DRAW_INDIRECT_BUFFER)
        capture->has_indirect_buffer = buffer != 0;
}

/* After a call that may have changed any binding: a deletion, or a pop of client attributes. */
void capture_bindings_changed(struct tracer_thread *thread);
void capture_element_buffer_set(struct tracer_thread *thread, GLuint vertex_array);

#endif
