/* fetched_swap WAY...: swaps twice through each of the pointers that it fetches in these ways. */
#include <dlfcn.h>
#include <string.h>

#include "scaffold/scaffold.h"

static void *fetch(const char *way)
{
    void *library = strcmp(way, "default") ? dlopen("libEGL.so.1", RTLD_LAZY) : RTLD_DEFAULT;
    if (strcmp(way, "proc") != 0)
        return dlsym(library, "eglSwapBuffers");
    return (void *)((PFNEGLGETPROCADDRESSPROC)dlsym(library, "eglGetProcAddress"))(
        "eglSwapBuffers");
}

int main(int argc, char **argv)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(8, 8, EGL_OPENGL_API);
    for (int i = 1; i < argc; i++) {
        PFNEGLSWAPBUFFERSPROC swap = (PFNEGLSWAPBUFFERSPROC)fetch(argv[i]);
        for (int frame = 0; frame < 2; frame++) {
            glClear(GL_COLOR_BUFFER_BIT);
            CHECK(swap(pbuffer.display, pbuffer.surface));
        }
    }
    return 0;
}
