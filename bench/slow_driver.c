/* Preloaded, makes a driver slower: each swap first works for SLOW_DRIVER_NS of processor time. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

#define EXPORT __attribute__((visibility("default")))

EXPORT void glXSwapBuffers(void *display, unsigned long drawable);
EXPORT unsigned eglSwapBuffers(void *display, void *surface);

static int64_t processor_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static void work(void)
{
    const char *amount = getenv("SLOW_DRIVER_NS");
    int64_t until = processor_ns() + (amount ? strtoll(amount, NULL, 10) : 0);
    while (processor_ns() < until)
        continue;
}

void glXSwapBuffers(void *display, unsigned long drawable)
{
    static void (*next)(void *, unsigned long);
    if (!next)
        next = (void (*)(void *, unsigned long))dlsym(RTLD_NEXT, "glXSwapBuffers");
    work();
    next(display, drawable);
}

unsigned eglSwapBuffers(void *display, void *surface)
{
    static unsigned (*next)(void *, void *);
    if (!next)
        next = (unsigned (*)(void *, void *))dlsym(RTLD_NEXT, "eglSwapBuffers");
    work();
    return next(display, surface);
}
