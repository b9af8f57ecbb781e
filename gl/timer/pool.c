#include "timer/pool.h"

#include <stdlib.h>
#include <string.h>

#include "timer/lists.h"
#include "trace/thread.h"

#define FIRST_GROWTH 16
#define LARGEST_GROWTH 1024

void timer_pool_free(struct timer_pool *pool)
{
    free(pool->owned.names);
    for (int target = 0; target < TIMER_TARGET_COUNT; target++)
        free(pool->idle[target].names);
}

static int compare_names(const void *left, const void *right)
{
    GLuint a = *(const GLuint *)left, b = *(const GLuint *)right;
    return (a > b) - (a < b);
}

static bool make_room(struct timer_names *names, size_t count)
{
    GLuint *grown = reallocarray(names->names, count, sizeof *grown);
    if (grown)
        names->names = grown;
    return grown != NULL;
}

bool timer_pool_grow(struct timer_pool *pool, const struct timer_driver *driver,
                     enum timer_target target)
{
    struct timer_names *owned = &pool->owned;
    size_t growth = FIRST_GROWTH + owned->count / 2;
    if (growth > LARGEST_GROWTH)
        growth = LARGEST_GROWTH;
    if (!make_room(owned, owned->count + growth) ||
        !make_room(&pool->idle[target], owned->count + growth))
        return false;

    GLuint names[LARGEST_GROWTH] = {0};
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    driver->generate((GLsizei)growth, names);
    bool sorted = true;
    for (size_t i = 0; i < growth; i++) {
        /* A name that a display list will use stays reserved, and looks absent until then. */
        if (!names[i] || timer_lists_use_query(names[i]))
            continue;
        sorted = sorted && (!owned->count || owned->names[owned->count - 1] < names[i]);
        owned->names[owned->count++] = names[i];
        timer_pool_give(pool, target, names[i]);
    }
    if (!sorted)
        qsort(owned->names, owned->count, sizeof *owned->names, compare_names);
    trace_thread_release_signals(&signals);
    pool->unused[target] = pool->idle[target].count;
    return pool->idle[target].count > 0;
}

bool timer_pool_owns(const struct timer_pool *pool, GLuint name)
{
    return pool->owned.count &&
           bsearch(&name, pool->owned.names, pool->owned.count, sizeof name, compare_names);
}

static void remove_name(struct timer_names *names, GLuint name)
{
    for (size_t i = names->count; i-- > 0;) {
        if (names->names[i] == name) {
            names->count--;
            memmove(names->names + i, names->names + i + 1, (names->count - i) * sizeof name);
            return;
        }
    }
}

void timer_pool_delete(struct timer_pool *pool, const struct timer_driver *driver, GLuint name)
{
    remove_name(&pool->owned, name);
    for (int target = 0; target < TIMER_TARGET_COUNT; target++)
        remove_name(&pool->idle[target], name);
    driver->delete (1, &name);
}
