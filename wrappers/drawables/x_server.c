#include "drawables/x_server.h"

#include <stdlib.h>

#include "context.h"
#include "gl/ids.h"
#include "lookup/loader.h"

#define XA_FONT 18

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
