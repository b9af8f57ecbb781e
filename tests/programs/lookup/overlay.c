/* A preload that counts swaps. OVERLAY_FINDS picks one of the ways that real ones find the driver.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scaffold/scaffold.h"

static void (*next_swap)(Display *, GLXDrawable);
static int swaps;

static void *find_swap(const char *way)
{
    if (strcmp(way, "next") == 0)
        return dlsym(RTLD_NEXT, "glXSwapBuffers");
    void *library = dlopen("libGL.so.1", RTLD_LAZY);
    if (strcmp(way, "handle") == 0)
        return dlsym(library, "glXSwapBuffers");
    if (strcmp(way, "proc") == 0) {
        PFNGLXGETPROCADDRESSPROC ask =
            (PFNGLXGETPROCADDRESSPROC)dlsym(library, "glXGetProcAddress");
        return (void *)ask((const GLubyte *)"glXSwapBuffers");
    }
    void *(*private_dlsym)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    return private_dlsym(library, "glXSwapBuffers");
}

__attribute__((constructor)) static void start(void)
{
    const char *way = getenv("OVERLAY_FINDS");
    CHECK(way);
    next_swap = (void (*)(Display *, GLXDrawable))find_swap(way);
}

__attribute__((destructor)) static void report(void)
{
    printf("the overlay saw %d swaps\n", swaps);
}

void glXSwapBuffers(Display *dpy, GLXDrawable drawable)
{
    swaps++;
    next_swap(dpy, drawable);
}
