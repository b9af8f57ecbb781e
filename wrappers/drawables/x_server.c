#include "drawables/x_server.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "context.h"
#include "gl/ids.h"
#include "lookup/loader.h"

#define XA_FONT 18

/* Of libxcb, whose headers the tracer does without. */
struct cookie {
    unsigned sequence;
};

struct geometry_reply {
    uint8_t header[16];
    uint16_t width, height;
};

struct xcb_functions {
    void *(*connection_of)(void *display);
    struct cookie (*request)(void *connection, uint32_t drawable);
    struct geometry_reply *(*reply)(void *connection, struct cookie cookie, void **error);
};

/* Xlib would hand an error to the program; XCB hands it to whoever asked. */
static const struct xcb_functions *xcb(void)
{
    static struct xcb_functions functions;
    static atomic_bool found;
    static atomic_flag claimed = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&claimed)) {
        void *bridge = dlopen("libX11-xcb.so.1", RTLD_LAZY);
        if (!bridge) {
            dlerror();
            return NULL;
        }
        functions =
            (struct xcb_functions){tracer_loader_symbol(bridge, "XGetXCBConnection"),
                                   tracer_loader_find("libxcb.so", "xcb_get_geometry"),
                                   tracer_loader_find("libxcb.so", "xcb_get_geometry_reply")};
        if (functions.connection_of && functions.request && functions.reply) {
            tracer_loader_pin(functions.request);
            found = true;
        }
    }
    return found ? &functions : NULL;
}

bool x_server_geometry(void *display, uint32_t drawable, int *width, int *height)
{
    const struct xcb_functions *functions = display ? xcb() : NULL;
    if (!functions)
        return false;
    void *connection = functions->connection_of(display);
    void *error = NULL;
    struct geometry_reply *reply =
        functions->reply(connection, functions->request(connection, drawable), &error);
    free(error);
    if (!reply)
        return false;
    *width = reply->width;
    *height = reply->height;
    free(reply);
    return true;
}

void x_server_before_use_font(struct tracer_thread *thread, unsigned long font)
{
    void *(*query)(void *, unsigned long) = tracer_loader_find("libX11.so", "XQueryFont");
    int (*property)(void *, unsigned long, unsigned long *) =
        tracer_loader_find("libX11.so", "XGetFontProperty");
    char *(*atom_name)(void *, unsigned long) = tracer_loader_find("libX11.so", "XGetAtomName");
    int (*release)(char **, void *, int) = tracer_loader_find("libX11.so", "XFreeFontInfo");
    const struct tracer_context *context = thread->context;
    if (!context || context->platform != TRACER_GLX || !query || !property || !atom_name ||
        !release)
        return;
    void *description = query(context->display, font);
    if (!description)
        return;
    unsigned long atom;
    char *name = property(description, XA_FONT, &atom) ? atom_name(context->display, atom) : NULL;
    uint32_t *cursor = tracer_event_begin(thread, GL_ID_font, TRACE_POINTER_WORDS);
    cursor = trace_lane_put_data(&thread->lane, cursor, name, name ? strlen(name) : 0);
    trace_lane_commit_event(&thread->lane, cursor, 0);
    free(name);
    release(NULL, description, 1);
}
