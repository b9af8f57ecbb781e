#include "winsys/x11.h"

#include <X11/Xutil.h>
#include <poll.h>

enum {
    MANAGER_POLL_MS = 10,
    MANAGER_POLLS = 200
};

static bool error_seen;

static int remember_error(Display *display, XErrorEvent *event)
{
    (void)display;
    (void)event;
    error_seen = true;
    return 0;
}

Display *x11_open(struct trace_error *error)
{
    XInitThreads();
    Display *display = XOpenDisplay(NULL);
    if (!display) {
        trace_fail(error, "cannot open the X display '%s'; --headless needs none",
                   XDisplayName(NULL));
        return NULL;
    }
    XSetErrorHandler(remember_error);
    return display;
}

bool x11_failed(Display *display)
{
    XSync(display, False);
    bool failed = error_seen;
    error_seen = false;
    return failed;
}

/* A window of fixed size is left alone by tiling window managers. */
static void pin_size(Display *display, const struct winsys_surface *surface)
{
    XSizeHints hints = {.flags = PMinSize | PMaxSize,
                        .min_width = surface->width,
                        .max_width = surface->width,
                        .min_height = surface->height,
                        .max_height = surface->height};
    XSetWMNormalHints(display, surface->native, &hints);
}

static bool await_window(Display *display, const struct winsys_surface *surface)
{
    for (int attempt = 0; attempt < MANAGER_POLLS; attempt++) {
        XWindowAttributes now;
        if (!XGetWindowAttributes(display, surface->native, &now))
            return false;
        if (now.map_state != IsUnmapped && now.width == surface->width &&
            now.height == surface->height)
            return true;
        poll(NULL, 0, MANAGER_POLL_MS);
    }
    return false;
}

static bool create_window(Display *display, struct winsys_surface *surface, const XVisualInfo *info)
{
    Window root = RootWindow(display, info->screen);
    surface->colormap = XCreateColormap(display, root, info->visual, AllocNone);
    XSetWindowAttributes attributes = {.colormap = surface->colormap,
                                       .event_mask = VisibilityChangeMask};
    surface->native =
        XCreateWindow(display, root, 0, 0, (unsigned)surface->width, (unsigned)surface->height, 0,
                      info->depth, InputOutput, info->visual,
                      CWColormap | CWBorderPixel | CWBackPixel | CWEventMask, &attributes);
    XStoreName(display, surface->native, "tracereplay");
    pin_size(display, surface);
    XMapWindow(display, surface->native);
    return await_window(display, surface);
}

bool x11_native_create(Display *display, struct winsys_surface *surface, VisualID visual)
{
    int count;
    XVisualInfo *info =
        XGetVisualInfo(display, VisualIDMask, &(XVisualInfo){.visualid = visual}, &count);
    if (!info)
        return false;
    bool made = true;
    if (surface->kind == WINSYS_WINDOW)
        made = create_window(display, surface, info);
    else
        surface->native =
            XCreatePixmap(display, RootWindow(display, info->screen), (unsigned)surface->width,
                          (unsigned)surface->height, (unsigned)info->depth);
    XFree(info);
    return !x11_failed(display) && made;
}

void x11_native_destroy(Display *display, struct winsys_surface *surface)
{
    if (surface->native && surface->kind == WINSYS_WINDOW)
        XDestroyWindow(display, surface->native);
    else if (surface->native)
        XFreePixmap(display, surface->native);
    if (surface->colormap)
        XFreeColormap(display, surface->colormap);
    surface->native = None;
    surface->colormap = None;
}

bool x11_window_resize(Display *display, const struct winsys_surface *surface)
{
    pin_size(display, surface);
    XResizeWindow(display, surface->native, (unsigned)surface->width, (unsigned)surface->height);
    return await_window(display, surface);
}

void x11_window_uncover(Display *display, const struct winsys_surface *surface)
{
    bool covered = false;
    for (XEvent event; XCheckWindowEvent(display, surface->native, VisibilityChangeMask, &event);)
        covered = event.xvisibility.state != VisibilityUnobscured;
    if (!covered)
        return;
    XRaiseWindow(display, surface->native);
    XSync(display, False);
}
