/* Three frames through libEGL and libGLESv2. */
#include "scaffold/scaffold.h"

int main(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_ES_API);
    for (int frame = 0; frame < 3; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        scaffold_pbuffer_swap(&pbuffer);
    }
    scaffold_pbuffer_close(&pbuffer);
    return 0;
}
