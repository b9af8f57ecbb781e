/*
 * Draws the passes "shadow" and "lighting" for the given number of frames. LIGHTING_PERCENT sets
 * the second's shading work against the first's, as a slower driver would.
 */
#include <stdlib.h>

#include "scaffold/scaffold.h"

#define SIZE 192
#define STEPS 100

static const char vertex_source[] = "void main() { gl_Position = gl_Vertex; }";
static const char fragment_source[] = "uniform int steps;\n"
                                      "void main() {\n"
                                      "    vec2 at = gl_FragCoord.xy;\n"
                                      "    for (int i = 0; i < steps; i++)\n"
                                      "        at = sin(at) + at.yx;\n"
                                      "    gl_FragColor = vec4(0.5 + 0.01 * sin(at), 0.0, 1.0);\n"
                                      "}\n";

static void draw_pass(const char *name, GLint location, int steps)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name);
    glUniform1i(location, steps);
    glRecti(-1, -1, 1, 1);
    glPopDebugGroup();
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    const char *percent = getenv("LIGHTING_PERCENT");
    struct scaffold_window window = scaffold_window_open(SIZE, SIZE, NULL);
    GLint location =
        glGetUniformLocation(scaffold_program(vertex_source, fragment_source), "steps");
    /* Without blending, a driver may skip the pass that the next one covers. */
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int frame = 0; frame < atoi(argv[1]); frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        draw_pass("shadow", location, STEPS);
        draw_pass("lighting", location, percent ? STEPS * atoi(percent) / 100 : STEPS);
        scaffold_window_swap(&window);
    }
    scaffold_window_close(&window);
    return 0;
}
