/* Exports functions with the names of those that a tracer might use. None may be called. */
#include <stdlib.h>

#include "scaffold/scaffold.h"

#define TRAP(name)                                                                                 \
    void name(void);                                                                               \
    void name(void)                                                                                \
    {                                                                                              \
        abort();                                                                                   \
    }

TRAP(deflate)
TRAP(libdeflate_crc32)
TRAP(libdeflate_zlib_compress)
TRAP(XXH3_128bits)
TRAP(trace_session_start)

/* Mesa's shader cache calls this one too. */
unsigned long crc32(void);
unsigned long crc32(void)
{
    return 0;
}

int main(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glClear(GL_COLOR_BUFFER_BIT);
    scaffold_pbuffer_swap(&pbuffer);
    return 0;
}
