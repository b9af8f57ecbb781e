/* The only part of its program that links GL. */
#include <dlfcn.h>

#include "scaffold/scaffold.h"

static void (*const flush_from_table)(void) = glFlush;

void plugin_draw(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glClear(GL_COLOR_BUFFER_BIT);
    void (*const volatile *flush)(void) = &flush_from_table;
    (*flush)();
    void (*finish)(void) = (void (*)(void))dlsym(RTLD_DEFAULT, "glFinish");
    CHECK(finish);
    finish();
    scaffold_pbuffer_swap(&pbuffer);
    scaffold_pbuffer_close(&pbuffer);
}

/* Both lookups give another answer if the loader takes someone else for the caller. */
int plugin_knows_its_place(void)
{
    return dlsym(RTLD_DEFAULT, "plugin_draw") == (void *)plugin_draw &&
           dlsym(RTLD_NEXT, "plugin_draw") == NULL;
}
