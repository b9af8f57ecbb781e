/*
 * gpu_weights SIDE LAYERS FRAMES [PAUSE_MS]: each frame has three debug groups of one draw each,
 * which cover the surface 4, 1 and 16 times LAYERS. It prints each frame's wall time in
 * nanoseconds. The pause comes between frames.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

static const char vertex_source[] =
    "#version 130\n"
    "void main() {\n"
    "    int corner = gl_VertexID % 3;\n"
    "    gl_Position = vec4(corner == 1 ? 3 : -1, corner == 2 ? 3 : -1, 0, 1);\n"
    "}\n";
static const char fragment_source[] = "#version 130\n"
                                      "void main() { gl_FragColor = sin(gl_FragCoord); }\n";

static long long now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void draw_pass(const char *name, int layers)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name);
    glDrawArrays(GL_TRIANGLES, 0, layers * 3);
    glPopDebugGroup();
}

int main(int argc, char **argv)
{
    CHECK(argc >= 4);
    int side = atoi(argv[1]), layers = atoi(argv[2]), frames = atoi(argv[3]);
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(side, side, EGL_OPENGL_API);
    scaffold_program(vertex_source, fragment_source);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int frame = 0; frame < frames; frame++) {
        long long start_ns = now_ns();
        draw_pass("middle", 4 * layers);
        draw_pass("light", layers);
        draw_pass("heavy", 16 * layers);
        glFinish();
        printf("%lld\n", now_ns() - start_ns);
        scaffold_pbuffer_swap(&pbuffer);
        usleep(argc > 4 ? atoi(argv[4]) * 1000 : 0);
    }
    scaffold_pbuffer_close(&pbuffer);
    return 0;
}
