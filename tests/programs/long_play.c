/*
 * Sets its programs up once, then shows frames: argv[1] of them, with argv[2] microseconds of sleep
 * in each. Frame argv[3] is slow, and with "dies" the program is killed at the end. Objects keep
 * being made and deleted, and one debug group stays open all the time.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

#define SLOW_US 400000
#define FRAMES_AN_OBJECT 16

static const char vertex[] = "#version 120\nvoid main() { gl_Position = vec4(0.0); }\n";

/* Its shaders are deleted, so only the calls from before the link tell what it is. */
static GLuint build(const char *colour)
{
    char fragment[2048];
    snprintf(fragment, sizeof fragment,
             "#version 120\n%1500s\nvoid main() { gl_FragColor = %s; }\n", "", colour);
    GLuint program = scaffold_program(vertex, fragment), shaders[2];
    glGetAttachedShaders(program, 2, NULL, shaders);
    for (int i = 0; i < 2; i++) {
        glDetachShader(program, shaders[i]);
        glDeleteShader(shaders[i]);
    }
    return program;
}

static void churn(long frame)
{
    static GLuint texture, shader;
    char label[32];
    snprintf(label, sizeof label, "tile %ld", frame);
    glDeleteTextures(1, &texture);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glObjectLabel(GL_TEXTURE, texture, -1, label);
    glDeleteShader(shader);
    shader = glCreateShader(GL_VERTEX_SHADER);
}

static void draw_pass(const char *name, GLuint program)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 0);
    glPopDebugGroup();
}

int main(int argc, char **argv)
{
    CHECK(argc > 3);
    long frames = strtol(argv[1], NULL, 10), slow_frame = strtol(argv[3], NULL, 10);
    useconds_t sleep_us = (useconds_t)strtol(argv[2], NULL, 10);
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(8, 8, EGL_OPENGL_API);
    GLuint water = build("vec4(0.5)"), sky = build("vec4(0.25)");
    glObjectLabel(GL_PROGRAM, water, -1, "water");
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "level one");
    for (long frame = 0; frame < frames; frame++) {
        glDrawArrays(GL_POINTS, 0, 0);
        draw_pass("sea", water);
        draw_pass("air", sky);
        if (frame % FRAMES_AN_OBJECT == 0)
            churn(frame);
        if (sleep_us || frame == slow_frame)
            usleep(frame == slow_frame ? SLOW_US : sleep_us);
        scaffold_pbuffer_swap(&pbuffer);
    }
    if (argc > 4 && strcmp(argv[4], "dies") == 0)
        raise(SIGKILL);
    return 0;
}
