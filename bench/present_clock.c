/*
 * Preloaded, this writes the time of each presented frame to the file that PRESENT_CLOCK names.
 * Mesa's software drivers present through XShmPutImage or XPutImage, below any tracer, so frames
 * are timed in the same way with and without one.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define EXPORTED __attribute__((visibility("default")))
#define IMAGE_PARAMETERS                                                                           \
    void *display, unsigned long drawable, void *gc, void *image, int from_x, int from_y, int x,   \
        int y, unsigned width, unsigned height
#define IMAGE_ARGUMENTS display, drawable, gc, image, from_x, from_y, x, y, width, height

EXPORTED int XPutImage(IMAGE_PARAMETERS);
EXPORTED int XShmPutImage(IMAGE_PARAMETERS, int send_event);

static void note_present(void)
{
    static FILE *log;
    const char *path = log ? NULL : getenv("PRESENT_CLOCK");
    if (path)
        log = fopen(path, "we");
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (log)
        fprintf(log, "%lld.%09ld\n", (long long)now.tv_sec, now.tv_nsec);
}

int XPutImage(IMAGE_PARAMETERS)
{
    static int (*real)(IMAGE_PARAMETERS);
    if (!real)
        real = dlsym(dlopen("libX11.so.6", RTLD_LAZY), "XPutImage");
    note_present();
    return real(IMAGE_ARGUMENTS);
}

int XShmPutImage(IMAGE_PARAMETERS, int send_event)
{
    static int (*real)(IMAGE_PARAMETERS, int);
    if (!real)
        real = dlsym(dlopen("libXext.so.6", RTLD_LAZY), "XShmPutImage");
    note_present();
    return real(IMAGE_ARGUMENTS, send_event);
}
