#include "drawables/x_windows.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

#include "lookup/loader.h"
#include "winsys/x_display.h"

/* No call tells when a plain window is gone, so at this many the oldest is no longer followed. */
#define MAX_FOLLOWED 256
#define CONFIGURE_NOTIFY_MASK 1

/* Of libxcb, whose headers the tracer does without. */
struct cookie {
    unsigned sequence;
};

struct geometry_reply {
    uint8_t header[16];
    uint16_t width, height;
};

struct extension_reply {
    uint8_t header[8];
    uint8_t is_present;
};

struct configure_event {
    uint8_t header[24];
    uint16_t width, height;
};

static struct {
    void *(*connection_of)(void *display);
    struct cookie (*get_geometry)(void *connection, uint32_t drawable);
    struct geometry_reply *(*geometry_reply)(void *connection, struct cookie, void **error);
    /* These are NULL without libxcb-present. */
    void *present;
    const struct extension_reply *(*extension)(void *connection, void *extension);
    uint32_t (*new_id)(void *connection);
    struct cookie (*select)(void *connection, uint32_t id, uint32_t window, uint32_t mask);
    void *(*check)(void *connection, struct cookie);
    void *(*open_queue)(void *connection, void *extension, uint32_t id, uint32_t *stamp);
    struct configure_event *(*poll_queue)(void *connection, void *queue);
    void (*close_queue)(void *connection, void *queue);
} xcb;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static size_t followed_count;
static struct followed {
    void *display; /* NULL in a free place */
    void *queue;   /* NULL if the window must be asked */
    uint32_t window, selection;
    int width, height;
} followed[MAX_FOLLOWED];

static void *open_library(const char *name)
{
    void *library = dlopen(name, RTLD_LAZY);
    if (!library)
        dlerror();
    return library;
}

/* Xlib would hand an error to the program; XCB hands it to whoever asked. */
static void load_xcb(void)
{
    void *bridge = open_library("libX11-xcb.so.1");
    void *core = bridge ? open_library("libxcb.so.1") : NULL;
    if (!core)
        return;
    xcb.connection_of = tracer_loader_symbol(bridge, "XGetXCBConnection");
    xcb.get_geometry = tracer_loader_symbol(core, "xcb_get_geometry");
    xcb.geometry_reply = tracer_loader_symbol(core, "xcb_get_geometry_reply");
    void *present = open_library("libxcb-present.so.0");
    if (!present)
        return;
    xcb.present = tracer_loader_symbol(present, "xcb_present_id");
    xcb.select = tracer_loader_symbol(present, "xcb_present_select_input_checked");
    xcb.extension = tracer_loader_symbol(core, "xcb_get_extension_data");
    xcb.new_id = tracer_loader_symbol(core, "xcb_generate_id");
    xcb.check = tracer_loader_symbol(core, "xcb_request_check");
    xcb.open_queue = tracer_loader_symbol(core, "xcb_register_for_special_xge");
    xcb.poll_queue = tracer_loader_symbol(core, "xcb_poll_for_special_event");
    xcb.close_queue = tracer_loader_symbol(core, "xcb_unregister_for_special_event");
}

static void *connection_of(void *display)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_xcb);
    return display && xcb.connection_of ? xcb.connection_of(display) : NULL;
}

bool x_drawable_ask_size(void *display, uint32_t drawable, int *width, int *height)
{
    void *connection = connection_of(display);
    if (!connection)
        return false;
    void *error = NULL;
    struct geometry_reply *reply =
        xcb.geometry_reply(connection, xcb.get_geometry(connection, drawable), &error);
    free(error);
    if (!reply)
        return false;
    *width = reply->width;
    *height = reply->height;
    free(reply);
    return true;
}

static bool select_events(const struct followed *entry, uint32_t mask)
{
    void *connection = connection_of(entry->display);
    void *error =
        xcb.check(connection, xcb.select(connection, entry->selection, entry->window, mask));
    bool succeeded = !error;
    free(error);
    return succeeded;
}

/* A report that came after its queue had closed would reach the program. */
static void stop_following(struct followed *entry)
{
    if (!entry->queue)
        return;
    select_events(entry, 0);
    xcb.close_queue(connection_of(entry->display), entry->queue);
    entry->queue = NULL;
}

static void start_following(struct followed *entry)
{
    void *connection = connection_of(entry->display);
    const struct extension_reply *extension =
        connection && xcb.present ? xcb.extension(connection, xcb.present) : NULL;
    if (!extension || !extension->is_present)
        return;
    entry->selection = xcb.new_id(connection);
    entry->queue = xcb.open_queue(connection, xcb.present, entry->selection, NULL);
    if (entry->queue &&
        !(select_events(entry, CONFIGURE_NOTIFY_MASK) &&
          x_drawable_ask_size(entry->display, entry->window, &entry->width, &entry->height)))
        stop_following(entry);
}

static struct followed *obtain(void *display, uint32_t window)
{
    for (size_t i = 0; i < followed_count && i < MAX_FOLLOWED; i++)
        if (followed[i].display == display && followed[i].window == window)
            return &followed[i];
    struct followed *entry = &followed[followed_count++ % MAX_FOLLOWED];
    stop_following(entry);
    *entry = (struct followed){.display = display, .window = window};
    start_following(entry);
    return entry;
}

static void take_reports(struct followed *entry)
{
    void *connection = connection_of(entry->display);
    for (struct configure_event *event; (event = xcb.poll_queue(connection, entry->queue));) {
        entry->width = event->width;
        entry->height = event->height;
        free(event);
    }
}

bool x_window_size(void *display, uint32_t window, int *width, int *height)
{
    /* Outside our lock, since it waits for a thread that has called XLockDisplay. */
    if (!connection_of(display) || !tracer_x_display_watch(display))
        return x_drawable_ask_size(display, window, width, height);
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    pthread_mutex_lock(&lock);
    struct followed *entry = obtain(display, window);
    bool is_followed = entry->queue != NULL;
    if (is_followed) {
        take_reports(entry);
        *width = entry->width;
        *height = entry->height;
    }
    pthread_mutex_unlock(&lock);
    pthread_setcancelstate(cancellation, NULL);
    return is_followed || x_drawable_ask_size(display, window, width, height);
}

void x_windows_close_display(void *display)
{
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < MAX_FOLLOWED; i++) {
        if (followed[i].display != display)
            continue;
        stop_following(&followed[i]);
        followed[i].display = NULL;
    }
    pthread_mutex_unlock(&lock);
}

void x_windows_forked(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    for (size_t i = 0; i < MAX_FOLLOWED; i++)
        followed[i] = (struct followed){0};
}
