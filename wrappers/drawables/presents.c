#include "drawables/presents.h"

#include "drawables/sizes.h"
#include "drawables/table.h"
#include "foreign/textures.h"
#include "gl/state.h"
#include "recording.h"
#include "values.h"

static bool is_front(GLenum buffer)
{
    return buffer == GL_FRONT || buffer == GL_FRONT_LEFT || buffer == GL_FRONT_RIGHT ||
           buffer == GL_FRONT_AND_BACK;
}

static bool has_framebuffer_bound(const struct tracer_thread *thread)
{
    return thread->context->shadow.names[SHADOW_FRAMEBUFFER] != 0;
}

void present_learn_buffering(struct tracer_thread *thread)
{
    const struct tracer_context *context = thread->context;
    struct present_context *present = &thread->context->present;
    thread->drawing = false;
    if (!thread->draw_surface)
        return;
    if (context->platform == TRACER_EGL) {
        EGLint buffer = EGL_BACK_BUFFER;
        if (GL_REAL(eglQueryContext))
            GL_REAL(eglQueryContext)(context->display, context->handle, EGL_RENDER_BUFFER, &buffer);
        present->single_buffered = buffer == EGL_SINGLE_BUFFER;
    } else if (!present->buffering_known && !has_framebuffer_bound(thread) && !context->caps.es &&
               tracer_caps(thread)) {
        GLint is_double = GL_TRUE;
        GL_REAL(glGetIntegerv)(GL_DOUBLEBUFFER, &is_double);
        present->buffering_known = true;
        present->single_buffered = !is_double;
    }
}

void present_note_drawing(struct tracer_thread *thread)
{
    if (!tracer_caps(thread))
        return;
    struct present_context *present = &thread->context->present;
    thread->drawing = true;
    if (thread->capturing && !present->drawn)
        drawable_before_first_draw(thread);
    if (thread->capturing)
        foreign_refresh_bound(thread);
    present->drawn = true;
    if (has_framebuffer_bound(thread))
        return;
    if (present->single_buffered || present->front_selected)
        present->front_drawn = true;
    else
        present->back_drawn = true;
}

/* The next draw may go elsewhere, which matters only to a context that draws to a front buffer. */
void present_after_change_of_target(struct tracer_thread *thread)
{
    const struct present_context *present = thread->context ? &thread->context->present : NULL;
    if (present && (present->single_buffered || present->front_was_selected))
        thread->drawing = false;
}

void present_after_draw_buffer(struct tracer_thread *thread, GLenum buffer)
{
    struct present_context *present = thread->context ? &thread->context->present : NULL;
    if (!present || has_framebuffer_bound(thread))
        return;
    present->front_selected = is_front(buffer);
    present->front_was_selected |= present->front_selected;
    present_after_change_of_target(thread);
}

void present_after_draw_buffers(struct tracer_thread *thread, GLsizei count, const GLenum *buffers)
{
    if (count > 0 && !gl_address_is_low(buffers))
        present_after_draw_buffer(thread, buffers[0]);
}

void present_after_pop_attrib(struct tracer_thread *thread)
{
    if (tracer_caps(thread) && thread->context->present.front_was_selected)
        present_after_draw_buffer(thread, (GLenum)gl_state_integer(GL_DRAW_BUFFER));
}

static void show(struct tracer_thread *thread, bool ends_frame, uint64_t surface, bool from_front)
{
    thread->ends_frame = ends_frame;
    thread->drawing = false;
    if (!ends_frame)
        return;
    thread->frame_surface = surface;
    tracer_before_swap(thread, surface);
    if (!thread->context)
        return;
    struct present_context *present = &thread->context->present;
    present->drawn = present->front_drawn = false;
    present->ended_without_swap = present->ended_since_terminator = true;
    if (thread->capturing)
        drawable_before_present(thread, surface, from_front);
}

void present_before_swap(struct tracer_thread *thread, uint64_t surface)
{
    struct present_context *present = thread->context ? &thread->context->present : NULL;
    bool is_shown = present && surface == thread->draw_surface && present->ended_without_swap &&
                    !present->drawn && !present->back_drawn;
    show(thread, !is_shown, surface, false);
    if (!present)
        return;
    present->has_swapped = present->ended_since_terminator = true;
    present->ended_without_swap = present->back_drawn = false;
}

/* A swap does nothing to a single buffer, but it tells best where the program's frames end. */
void present_before_flush(struct tracer_thread *thread)
{
    const struct present_context *present = tracer_caps(thread) ? &thread->context->present : NULL;
    bool shows = present && present->front_drawn && thread->draw_surface &&
                 !(present->single_buffered && present->has_swapped) &&
                 drawable_current(thread).kind != DRAWABLE_PBUFFER;
    show(thread, shows, thread->draw_surface, shows && !present->single_buffered);
}

void present_before_copy(struct tracer_thread *thread, uint64_t surface)
{
    struct present_context *present = thread->context ? &thread->context->present : NULL;
    show(thread, present && present->drawn, surface, false);
    if (present)
        present->back_drawn = false;
}

void present_before_terminator(struct tracer_thread *thread)
{
    struct present_context *present = tracer_caps(thread) ? &thread->context->present : NULL;
    show(thread, present && !present->ended_since_terminator, thread->draw_surface, false);
    if (!present)
        return;
    present->ended_since_terminator = false;
    present->back_drawn &= !thread->ends_frame;
}
