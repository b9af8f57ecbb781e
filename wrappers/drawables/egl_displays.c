#include "drawables/egl_displays.h"

#include "gl/api.h"
#include "gl/bindings.h"
#include "gl/readable.h"

#define MAX_DISPLAYS 16
#define X_PROTOCOL_VERSION 11

/* The public start of Xlib's Display. */
struct x_display_start {
    void *pointers[2];
    int descriptor, unused;
    int major_version, minor_version;
};

static struct {
    _Atomic(void *) display, native;
} known[MAX_DISPLAYS];

void *egl_display_native(void *display)
{
    for (size_t i = 0; i < MAX_DISPLAYS; i++)
        if (known[i].display == display)
            return known[i].native;
    return NULL;
}

static bool is_x_display(const struct x_display_start *native)
{
    return !gl_address_is_low(native) && gl_probe_readable(native, sizeof *native) &&
           native->major_version == X_PROTOCOL_VERSION && native->minor_version == 0;
}

void egl_display_after_get(struct tracer_thread *thread, unsigned platform, uint64_t native,
                           void *display)
{
    (void)thread;
    void *pointer = (void *)(uintptr_t)native;
    bool is_x = platform ? platform == EGL_PLATFORM_X11_KHR : is_x_display(pointer);
    for (size_t i = 0; display && i < MAX_DISPLAYS; i++) {
        void *held = NULL;
        if (atomic_compare_exchange_strong(&known[i].display, &held, display) || held == display) {
            known[i].native = is_x ? pointer : NULL;
            return;
        }
    }
}
