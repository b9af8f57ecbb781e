#include "drawables/table.h"

#include <pthread.h>

#include "collections/map.h"
#include "drawables/presents.h"
#include "drawables/x_windows.h"

/* No call tells when a plain window is gone, so at this many an old entry makes way. */
#define MAX_DRAWABLES 65536

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
/* An X id means the same on every connection, so the display is no part of the key. */
static struct map table = {.item_size = sizeof(struct drawable), .limit = MAX_DRAWABLES};

struct drawable drawable_table_get(enum tracer_platform platform, void *display, uint64_t handle)
{
    struct drawable drawable = {.handle = handle, .x_drawable = (uint32_t)handle};
    pthread_mutex_lock(&lock);
    const struct drawable *known = map_find(&table, handle);
    if (known)
        drawable = *known;
    pthread_mutex_unlock(&lock);
    drawable.platform = platform;
    drawable.display = display;
    if (platform == TRACER_GLX)
        drawable.x_display = display;
    return drawable;
}

struct drawable drawable_current(const struct tracer_thread *thread)
{
    return drawable_table_get(thread->context->platform, thread->context->display,
                              thread->draw_surface);
}

void drawable_table_put(const struct drawable *drawable)
{
    static uint32_t next_to_go;
    pthread_mutex_lock(&lock);
    if (table.count == MAX_DRAWABLES && !map_find(&table, drawable->handle))
        map_remove(&table, map_key(&table, next_to_go++ % MAX_DRAWABLES));
    struct drawable *entry = map_obtain(&table, drawable->handle);
    if (entry)
        *entry = *drawable;
    pthread_mutex_unlock(&lock);
}

void drawable_table_remove(uint64_t handle)
{
    pthread_mutex_lock(&lock);
    map_remove(&table, handle);
    pthread_mutex_unlock(&lock);
}

void drawable_table_close_display(void *x_display)
{
    x_windows_close_display(x_display);
    pthread_mutex_lock(&lock);
    for (uint32_t i = table.count; i--;)
        if (((const struct drawable *)map_item(&table, i))->x_display == x_display)
            map_remove(&table, map_key(&table, i));
    pthread_mutex_unlock(&lock);
}

/* Another thread may have been changing the table, so it is left behind. */
static void forget_all(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    table = MAP_OF(struct drawable, MAX_DRAWABLES);
    x_windows_forked();
}

const struct tracer_part drawable_part = {.context_bound = present_learn_buffering,
                                          .forked = forget_all};
