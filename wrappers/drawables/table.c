#include "drawables/table.h"

#include <pthread.h>

#define MAX_DRAWABLES 256

static struct table {
    pthread_mutex_t lock;
    size_t added;
    struct drawable entries[MAX_DRAWABLES];
} table = {.lock = PTHREAD_MUTEX_INITIALIZER};

static size_t entry_count(void)
{
    return table.added < MAX_DRAWABLES ? table.added : MAX_DRAWABLES;
}

/* An X id means the same on every connection, so the display is no part of the key. */
static struct drawable *find(uint64_t handle)
{
    for (size_t i = 0; i < entry_count(); i++)
        if (table.entries[i].handle == handle)
            return &table.entries[i];
    return NULL;
}

struct drawable drawable_table_get(enum tracer_platform platform, void *display, uint64_t handle)
{
    struct drawable drawable = {
        .handle = handle, .x_drawable = (uint32_t)handle, .resizable = true};
    pthread_mutex_lock(&table.lock);
    const struct drawable *known = find(handle);
    if (known)
        drawable = *known;
    pthread_mutex_unlock(&table.lock);
    drawable.platform = platform;
    drawable.display = display;
    return drawable;
}

void drawable_table_put(const struct drawable *drawable)
{
    pthread_mutex_lock(&table.lock);
    struct drawable *entry = find(drawable->handle);
    *(entry ? entry : &table.entries[table.added++ % MAX_DRAWABLES]) = *drawable;
    pthread_mutex_unlock(&table.lock);
}

void drawable_table_expire(void)
{
    pthread_mutex_lock(&table.lock);
    for (size_t i = 0; i < entry_count(); i++)
        table.entries[i].measured_ns = 0;
    pthread_mutex_unlock(&table.lock);
}

static void forget_all(void)
{
    table.lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    table.added = 0;
}

const struct tracer_part drawable_part = {.forked = forget_all};
