/* Shows light frames, one of which also does a great deal of what the case names. */
#include <stdio.h>
#include <time.h>

#include "scaffold/scaffold.h"

#define FRAMES 24
#define SLOW_FRAME 12
#define SLOW_SECONDS 0.2
#define SIZE 128
#define HEAVY_DRAWS 4
#define HEAVY_STEPS 600
#define TEXTURE_SIZE 1024

static const char vertex_source[] = "void main() { gl_Position = gl_Vertex; }";
static const char fragment_format[] = "uniform int steps;\n"
                                      "void main() {\n"
                                      "    vec4 sum = gl_FragCoord * %d.0;\n"
                                      "    for (int i = 0; i < steps; i++) sum = sin(sum + 1.0);\n"
                                      "    gl_FragColor = sum;\n"
                                      "}\n";

static GLuint program;
static char pixels[TEXTURE_SIZE * TEXTURE_SIZE * 4];

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static GLuint new_program(void)
{
    static int count;
    char source[sizeof fragment_format + 16];
    snprintf(source, sizeof source, fragment_format, ++count);
    return scaffold_program(vertex_source, source);
}

static void draw_pass(const char *name, int draws, int steps)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "steps"), steps);
    for (int i = 0; i < draws; i++)
        glRecti(-1, -1, 1, 1);
    glPopDebugGroup();
}

/* plant is called in the slow frame: once, or until the frame is slow enough. */
static void show(void (*plant)(void), double seconds)
{
    struct scaffold_window window = scaffold_window_open(SIZE, SIZE, NULL);
    program = new_program();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        double end = now() + seconds;
        if (frame == SLOW_FRAME)
            do
                plant();
            while (now() < end);
        glViewport(0, 0, SIZE, SIZE);
        draw_pass("sky", 1, 1);
        draw_pass("water", 1, 1);
        scaffold_window_swap(&window);
    }
    scaffold_window_close(&window);
}

static void plant_compile(void)
{
    new_program();
}

static void plant_upload(void)
{
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, TEXTURE_SIZE, TEXTURE_SIZE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
}

static void plant_readback(void)
{
    glReadPixels(0, 0, SIZE, SIZE, GL_RGB, GL_FLOAT, pixels);
}

static void plant_work(void)
{
    draw_pass("water", HEAVY_DRAWS, HEAVY_STEPS);
}

static void plant_wait(void)
{
    draw_pass("water", 1, HEAVY_STEPS);
    glFinish();
}

static void plant_sleep(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

/* With no buffer bound the driver refuses at once, but the tracer still copies the data. */
static void plant_copy(void)
{
    glBufferData(GL_ARRAY_BUFFER, sizeof pixels, pixels, GL_STREAM_DRAW);
}

static void compile(void)
{
    show(plant_compile, SLOW_SECONDS);
}

static void upload(void)
{
    show(plant_upload, SLOW_SECONDS);
}

static void readback(void)
{
    show(plant_readback, SLOW_SECONDS);
}

static void work(void)
{
    show(plant_work, 0);
}

static void finish(void)
{
    show(plant_wait, SLOW_SECONDS);
}

static void own_code(void)
{
    show(plant_sleep, SLOW_SECONDS);
}

static void copy(void)
{
    show(plant_copy, SLOW_SECONDS);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"compile", compile}, {"upload", upload},     {"readback", readback}, {"work", work},
        {"finish", finish},   {"own_code", own_code}, {"copy", copy},         {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
