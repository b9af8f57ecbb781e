/* A preload that exports only dlsym, and counts the swaps that are looked up through it. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "scaffold/scaffold.h"

static PFNEGLSWAPBUFFERSPROC next_swap __attribute__((unused)); /* with LINKS_THE_SWAP */
static PFNEGLGETPROCADDRESSPROC next_proc_address;
static int swaps;

static EGLBoolean counted_swap(EGLDisplay display, EGLSurface surface)
{
    swaps++;
#ifdef LINKS_THE_SWAP
    return eglSwapBuffers(display, surface);
#else
    return next_swap(display, surface);
#endif
}

static void *substitute(const char *name, void *function)
{
    if (!function || strcmp(name, "eglSwapBuffers") != 0)
        return function;
    next_swap = (PFNEGLSWAPBUFFERSPROC)function;
    return (void *)counted_swap;
}

static void *proc_address(const char *name)
{
    return substitute(name, (void *)next_proc_address(name));
}

void *dlsym(void *handle, const char *name)
{
    void *(*next)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    void *function = next(handle, name);
    if (!function || strcmp(name, "eglGetProcAddress") != 0)
        return substitute(name, function);
    next_proc_address = (PFNEGLGETPROCADDRESSPROC)function;
    return (void *)proc_address;
}

__attribute__((destructor)) static void report(void)
{
    printf("the overlay saw %d swaps\n", swaps);
}
