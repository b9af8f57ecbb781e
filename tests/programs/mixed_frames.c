/*
 * mixed_frames SIDE KIND:FRAMES...: draws frames of each kind in turn in a window, and prints each
 * frame's wall time in nanoseconds. The kinds:
 *
 *   heavy   three draws that cover the window 4, 1 and 16 times
 *   small   1,000 draws of a few pixels
 *   both    the group "heavy", and 50 such draws in the group "small"
 *   blit    the heavy draws into a texture, and a blit of that to the window
 *   build   the heavy draws, with a new program built after the first
 *   variant the heavy draws, with state that makes llvmpipe compile their shader again
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "scaffold/scaffold.h"

static const char vertex_source[] =
    "#version 130\n"
    "uniform vec3 place;\n"
    "void main() {\n"
    "    int corner = gl_VertexID % 3;\n"
    "    vec2 offset = vec2(corner == 1 ? 4 : 0, corner == 2 ? 4 : 0);\n"
    "    gl_Position = vec4(place.xy + offset * place.z, 0, 1);\n"
    "}\n";

static int side;
static GLint place;
static GLuint framebuffer;

static long long now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void build_program(int terms)
{
    char source[8192];
    int size = sprintf(source, "#version 130\nvoid main() { vec4 c = gl_FragCoord;\n");
    for (int i = 0; i < terms; i++)
        size += sprintf(source + size, "c = sin(c.yzwx + %lld.0);\n", now_ns() % 100000);
    sprintf(source + size, "gl_FragColor = sin(c); }\n");
    place = glGetUniformLocation(scaffold_program(vertex_source, source), "place");
}

static void cover(int layers)
{
    glUniform3f(place, -1, -1, 1);
    glDrawArrays(GL_TRIANGLES, 0, layers * 3);
}

static void draw_small(int count)
{
    for (int i = 0; i < count; i++) {
        glUniform3f(place, (float)(i % 37) / 20 - 1, (float)(i % 31) / 16 - 1, 4.0F / (float)side);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

static void draw_heavy(void)
{
    cover(4);
    cover(1);
    cover(16);
}

static void draw_both(void)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "heavy");
    draw_heavy();
    glPopDebugGroup();
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "small");
    draw_small(50);
    glPopDebugGroup();
}

static void draw_and_blit(void)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    draw_heavy();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void draw_and_build(void)
{
    cover(4);
    GLint usual, usual_place = place;
    glGetIntegerv(GL_CURRENT_PROGRAM, &usual);
    build_program(20);
    draw_small(1);
    glUseProgram((GLuint)usual);
    place = usual_place;
    cover(1);
    cover(16);
}

static void draw_variants(void)
{
    for (int mask = 1; mask < 16; mask++) {
        glColorMask(mask & 1, (mask & 2) != 0, (mask & 4) != 0, (mask & 8) != 0);
        draw_small(1);
    }
    draw_heavy();
}

static void draw_frame(const char *kind)
{
    glClear(GL_COLOR_BUFFER_BIT);
    if (!strcmp(kind, "small"))
        draw_small(1000);
    else if (!strcmp(kind, "both"))
        draw_both();
    else if (!strcmp(kind, "blit"))
        draw_and_blit();
    else if (!strcmp(kind, "build"))
        draw_and_build();
    else if (!strcmp(kind, "variant"))
        draw_variants();
    else
        draw_heavy();
}

static void make_framebuffer(void)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

int main(int argc, char **argv)
{
    CHECK(argc > 2);
    side = atoi(argv[1]);
    struct scaffold_window window = scaffold_window_open(side, side, NULL);
    build_program(0);
    make_framebuffer();
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 2; i < argc; i++) {
        char kind[16];
        int frames;
        CHECK(sscanf(argv[i], "%15[^:]:%d", kind, &frames) == 2);
        while (frames--) {
            long long start_ns = now_ns();
            draw_frame(kind);
            scaffold_window_swap(&window);
            printf("%lld\n", now_ns() - start_ns);
        }
    }
    scaffold_window_close(&window);
    return 0;
}
