/*
 * Preloaded, makes a driver slower: each swap ends with work of SLOW_DRIVER_PERCENT of its frame's
 * time, and of SLOW_DRIVER_NS. The latter is no fixed share: a shared machine's speed wanders.
 */
#include <dlfcn.h>
#include <stdlib.h>
#include <time.h>

#define EXPORT __attribute__((visibility("default")))

EXPORT void glXSwapBuffers(void *display, unsigned long drawable);
EXPORT unsigned eglSwapBuffers(void *display, void *surface);

/* Up to the swap, a frame is timed by the thread's own clock, which leaves out waits for a turn. */
static _Thread_local double frame_began;

static double seconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* When the frame would have begun, had it run without a break. */
static double begin_swap(void)
{
    return seconds(CLOCK_MONOTONIC) - (seconds(CLOCK_THREAD_CPUTIME_ID) - frame_began);
}

static double setting(const char *name)
{
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : 0;
}

static void end_swap(double began)
{
    double now = seconds(CLOCK_MONOTONIC);
    double until = now + (now - began) * setting("SLOW_DRIVER_PERCENT") / 100 +
                   setting("SLOW_DRIVER_NS") / 1e9;
    while (seconds(CLOCK_MONOTONIC) < until)
        continue;
    frame_began = seconds(CLOCK_THREAD_CPUTIME_ID);
}

void glXSwapBuffers(void *display, unsigned long drawable)
{
    static void (*next)(void *, unsigned long);
    if (!next)
        next = (void (*)(void *, unsigned long))dlsym(RTLD_NEXT, "glXSwapBuffers");
    double began = begin_swap();
    next(display, drawable);
    end_swap(began);
}

unsigned eglSwapBuffers(void *display, void *surface)
{
    static unsigned (*next)(void *, void *);
    if (!next)
        next = (unsigned (*)(void *, void *))dlsym(RTLD_NEXT, "eglSwapBuffers");
    double began = begin_swap();
    unsigned result = next(display, surface);
    end_swap(began);
    return result;
}
