/* The query objects of one timer. It grows as needed and never shrinks. */
#ifndef GL_TIMER_POOL_H
#define GL_TIMER_POOL_H

#include <stddef.h>

#include "timer/driver.h"

/* A query keeps the target of its first use. */
enum timer_target {
    TIMER_ELAPSED,
    TIMER_STAMP,
    TIMER_TARGET_COUNT
};

struct timer_names {
    GLuint *names;
    size_t count;
};

struct timer_pool {
    struct timer_names owned; /* sorted */
    struct timer_names idle[TIMER_TARGET_COUNT];
    size_t
        unused[TIMER_TARGET_COUNT]; /* of the idle ones, how many of the first were never taken */
    bool took_unused;               /* the driver will allocate for the latest that was taken */
};

void timer_pool_free(struct timer_pool *pool);
/* False if no query was added. */
bool timer_pool_grow(struct timer_pool *pool, const struct timer_driver *driver,
                     enum timer_target target);

/* 0 on failure. */
static inline GLuint timer_pool_take(struct timer_pool *pool, const struct timer_driver *driver,
                                     enum timer_target target)
{
    struct timer_names *idle = &pool->idle[target];
    if (__builtin_expect(!idle->count, 0) && !timer_pool_grow(pool, driver, target))
        return 0;
    pool->took_unused = idle->count <= pool->unused[target];
    if (pool->took_unused)
        pool->unused[target] = idle->count - 1;
    return idle->names[--idle->count];
}

static inline void timer_pool_give(struct timer_pool *pool, enum timer_target target, GLuint name)
{
    struct timer_names *idle = &pool->idle[target];
    idle->names[idle->count++] = name;
}

bool timer_pool_owns(const struct timer_pool *pool, GLuint name);
/* Deletes one of its queries, which must be idle. */
void timer_pool_delete(struct timer_pool *pool, const struct timer_driver *driver, GLuint name);

#endif
