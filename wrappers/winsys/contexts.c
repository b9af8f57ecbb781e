#include "winsys/contexts.h"

#include "winsys/x_display.h"

void tracer_after_create_context(struct tracer_thread *thread, enum tracer_platform platform,
                                 void *display, void *shared, void *created)
{
    (void)thread;
    if (created)
        tracer_context_created(platform, display, created, shared);
}

void tracer_before_destroy_context(struct tracer_thread *thread, enum tracer_platform platform,
                                   void *display, void *handle)
{
    if (handle)
        tracer_context_destroying(thread, platform, display, handle);
}

void tracer_after_make_current(struct tracer_thread *thread, enum tracer_platform platform,
                               void *display, uint64_t draw, uint64_t read, void *handle,
                               bool succeeded)
{
    if (!succeeded)
        return;
    if (handle || (thread->context && thread->context->platform == platform)) {
        thread->draw_surface = draw;
        thread->read_surface = read;
    }
    if (handle && platform == TRACER_GLX)
        tracer_x_display_watch(display);
    tracer_context_switched(thread, platform, display, handle);
}
