/* many_surfaces KIND COUNT: makes, draws to and destroys that many, one at a time. */
#include <stdlib.h>
#include <string.h>

#include "scaffold/scaffold.h"

enum {
    SIDE = 512
};

static void draw_to(const struct scaffold_window *first, GLXDrawable drawable)
{
    CHECK(glXMakeCurrent(first->display, drawable, first->context));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glXSwapBuffers(first->display, drawable);
    CHECK(glXMakeCurrent(first->display, None, NULL));
}

static void use_one(const char *kind, const struct scaffold_window *first)
{
    if (!strcmp(kind, "windows")) {
        struct scaffold_window window = scaffold_window_open(SIDE, SIDE, first);
        draw_to(&window, window.window);
        scaffold_window_close(&window);
    } else if (!strcmp(kind, "pbuffers")) {
        const int size[] = {GLX_PBUFFER_WIDTH, SIDE, GLX_PBUFFER_HEIGHT, SIDE, None};
        GLXPbuffer pbuffer = glXCreatePbuffer(first->display, first->config, size);
        draw_to(first, pbuffer);
        glXDestroyPbuffer(first->display, pbuffer);
    } else {
        struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        scaffold_pbuffer_swap(&pbuffer);
        scaffold_pbuffer_close(&pbuffer);
    }
}

int main(int argc, char **argv)
{
    CHECK(argc == 3);
    struct scaffold_window first = scaffold_window_open(8, 8, NULL);
    glXMakeCurrent(first.display, None, NULL);
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--)
        use_one(argv[1], &first);
    draw_to(&first, first.window);
    return 0;
}
