/* Work that reports must name: programs of every kind, nested groups and call sites. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

#define FRAMES 6

static const char vertex_source[] = "void main() { gl_Position = gl_Vertex; }";
static const char red_source[] = "void main() { gl_FragColor = vec4(1, 0, 0, 1); }";
static const char blue_source[] = "void main() { gl_FragColor = vec4(0, 0, 1, 1); }";
static const char assembly_source[] = "!!ARBfp1.0\nMOV result.color, {0, 1, 0, 1};\nEND\n";

static void push(const char *label)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, label);
}

static void draw_near(void)
{
    glRecti(0, 0, 1, 1);
}

static void draw_far(void)
{
    glRecti(-1, -1, 0, 0);
}

static void draw(int count)
{
    for (int i = 0; i < count; i++)
        draw_near();
}

/* Each kind of program draws another number of times. */
static void programs(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    draw(1);
    scaffold_program(vertex_source, blue_source);
    draw(2);
    GLuint red = scaffold_program(vertex_source, red_source);
    draw(3);
    glObjectLabel(GL_PROGRAM, red, -1, "red");

    GLuint stage = glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &(const char *){red_source});
    GLuint pipeline;
    glGenProgramPipelines(1, &pipeline);
    glUseProgram(0);
    glBindProgramPipeline(pipeline);
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT, stage);
    glObjectLabel(GL_PROGRAM_PIPELINE, pipeline, -1, "pipeline");
    draw(4);
    glBindProgramPipeline(0);

    glBindProgramARB(GL_FRAGMENT_PROGRAM_ARB, red);
    glProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB,
                       (GLsizei)strlen(assembly_source), assembly_source);
    glEnable(GL_FRAGMENT_PROGRAM_ARB);
    draw(5);
    scaffold_pbuffer_swap(&pbuffer);
    draw(5);
    scaffold_pbuffer_swap(&pbuffer);
    CHECK(glGetError() == GL_NO_ERROR);
    scaffold_pbuffer_close(&pbuffer);
}

static void show_frame(const struct scaffold_pbuffer *pbuffer)
{
    push("near");
    draw_near();
    glPopDebugGroup();
    push("far");
    draw_near();
    draw_far();
    glGetError();
    glCullFace(GL_RED);
    glGetError();
    glPopDebugGroup();
    scaffold_pbuffer_swap(pbuffer);
}

static struct scaffold_pbuffer begin_level(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glObjectLabel(GL_PROGRAM, scaffold_program(vertex_source, red_source), -1, "red");
    push("level");
    return pbuffer;
}

/* The program and the outer group are set once, before the first frame. */
static void groups(void)
{
    struct scaffold_pbuffer pbuffer = begin_level();
    for (int frame = 0; frame < FRAMES; frame++)
        show_frame(&pbuffer);
    glPopDebugGroup();
    puts("done");
    scaffold_pbuffer_close(&pbuffer);
}

/* Shows a frame for each byte of its input, and answers with one. */
static void on_demand(void)
{
    struct scaffold_pbuffer pbuffer = begin_level();
    for (char byte; read(STDIN_FILENO, &byte, 1) == 1;) {
        show_frame(&pbuffer);
        CHECK(write(STDOUT_FILENO, &byte, 1) == 1);
    }
    glPopDebugGroup();
    scaffold_pbuffer_close(&pbuffer);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"programs", programs}, {"groups", groups}, {"on_demand", on_demand}, {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
