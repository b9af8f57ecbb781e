/* A library that calls GL before main and after it. */
#include "scaffold/scaffold.h"

__attribute__((constructor)) static void early(void)
{
    scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glLineWidth(1);
}

__attribute__((destructor)) static void late(void)
{
    glLineWidth(2);
}
