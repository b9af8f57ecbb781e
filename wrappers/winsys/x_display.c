#include "winsys/x_display.h"

#include "context.h"
#include "drawables/table.h"
#include "gate.h"
#include "lookup/loader.h"

#define MAX_DISPLAYS 64

/* Xlib's XExtCodes starts with the extension's number. */
typedef int *(*add_extension)(void *display);
typedef void *(*set_close_display)(void *display, int extension, int (*)(void *, void *));

static _Atomic(void *) watched[MAX_DISPLAYS];

static bool replace_watched(void *old, void *new)
{
    for (size_t i = 0; i < MAX_DISPLAYS; i++) {
        void *held = watched[i];
        if (held == old && atomic_compare_exchange_strong(&watched[i], &held, new))
            return true;
    }
    return false;
}

static int display_closing(void *display, void *codes)
{
    (void)codes;
    struct tracer_thread *thread = &tracer_this_thread;
    replace_watched(display, NULL);
    drawable_table_close_display(display);
    if (thread->attached && tracer_gate_enter(thread, true)) {
        tracer_context_destroying(thread, TRACER_GLX, display, NULL);
        if (thread->context && thread->context->display == display)
            tracer_context_left_behind(thread);
        tracer_gate_leave(thread);
    }
    return 0;
}

bool tracer_x_display_watch(void *display)
{
    if (replace_watched(display, display))
        return true;
    if (!replace_watched(NULL, display))
        return false;
    add_extension add = (add_extension)tracer_loader_find("libX11.so", "XAddExtension");
    set_close_display set = (set_close_display)tracer_loader_find("libX11.so", "XESetCloseDisplay");
    int *extension = add && set ? add(display) : NULL;
    if (extension)
        set(display, *extension, display_closing);
    return extension != NULL;
}
