/* Many draws of three vertices, and one of six, which a spoiled driver can pick out. */
#include <stdbool.h>
#include <stdlib.h>

#include "scaffold/scaffold.h"

#define SIDE 64
#define TEXTURES 8

static const GLfloat corners[] = {0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1};
static GLuint textures[TEXTURES];
static GLint place;

static void set_up(void)
{
    GLuint program = scaffold_program(
        "#version 330\nin vec2 corner; uniform vec3 place; out vec2 at;\n"
        "void main() { at = corner; gl_Position = vec4(place.xy + place.z * corner, 0, 1); }",
        "#version 330\nin vec2 at; uniform sampler2D image; out vec4 color;\n"
        "void main() { color = texture(image, at); }");
    place = glGetUniformLocation(program, "place");
    GLuint array, buffer, corner = (GLuint)glGetAttribLocation(program, "corner");
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, NULL, GL_DYNAMIC_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof corners, corners);
    glVertexAttribPointer(corner, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(corner);
    for (int i = 0; i < TEXTURES; i++) {
        glGenTextures(1, &textures[i]);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        (GLubyte[]){255, (GLubyte)(30 * i), 0, 255});
    }
}

static void draw(int number, bool is_odd)
{
    glBindTexture(GL_TEXTURE_2D, textures[number % TEXTURES]);
    glUniform3f(place, is_odd ? 0.2F : (GLfloat)(number % 9) / -10 - 0.2F, -0.5F,
                is_odd ? 0.7F : 0.1F);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof corners, corners);
    glDrawArrays(GL_TRIANGLES, 0, is_odd ? 6 : 3);
}

static void play(int frames, int draws)
{
    struct scaffold_window window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    set_up();
    for (int frame = 0; frame < frames; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        for (int i = 0; i < draws; i++)
            draw(i, frame == frames * 2 / 3 && i == draws / 3);
        scaffold_window_swap(&window);
    }
}

static void many_frames(void)
{
    play(100, 150);
}

static void one_frame(void)
{
    play(1, 15000);
}

static void short_run(void)
{
    play(3, 4);
}

/* The odd draw goes to a texture that is first shown two frames later. */
static void earlier_cause(void)
{
    struct scaffold_window window = scaffold_window_open(SIDE, SIDE, NULL);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    GLuint target, framebuffer;
    glGenTextures(1, &target);
    glBindTexture(GL_TEXTURE_2D, target);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, SIDE, SIDE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target, 0);
    for (int frame = 0; frame < 8; frame++) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, frame == 4 ? framebuffer : 0);
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, frame == 4 ? 6 : 3);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        if (frame == 4)
            glClear(GL_COLOR_BUFFER_BIT);
        if (frame == 6)
            glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        scaffold_window_swap(&window);
    }
}

/* It shows nothing, and its matrices and vertices come in pairs and blocks. */
static void read_back(void)
{
    scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
    glClear(GL_COLOR_BUFFER_BIT);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    for (int i = 0; i < 6; i++) {
        glPushMatrix();
        glTranslatef(-1, -1, 0);
        glBegin(GL_POINTS);
        glVertex2f(0.1F * (GLfloat)i, 0.1F);
        glEnd();
        glPopMatrix();
        glDrawArrays(GL_TRIANGLES, 0, i == 3 ? 6 : 3);
    }
    static GLubyte pixels[SIDE * SIDE * 4];
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

/* The odd draw shows what a compute shader made of a buffer, and both stay bound for the others. */
static void computed(void)
{
    struct scaffold_window window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    const char *source = "#version 430\nlayout(local_size_x = 1) in;\n"
                         "layout(rgba8) writeonly uniform image2D target;\n"
                         "layout(std430) buffer given { vec4 colors[]; };\n"
                         "void main() { imageStore(target, ivec2(0), colors[0]); }";
    GLuint kernel = glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &source), buffer, program;
    set_up();
    glGetIntegerv(GL_CURRENT_PROGRAM, (GLint *)&program);
    static const GLfloat colors[16384] = {1, 1, 1, 1};
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof colors, colors, GL_STATIC_DRAW);
    glBufferSubData(GL_SHADER_STORAGE_BUFFER, 64, 16, colors);
    glBindTexture(GL_TEXTURE_2D, textures[0]);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
    glBindImageTexture(0, textures[0], 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
    glUseProgram(kernel);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    glUseProgram(program);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 3; i > -1; i--)
        draw(i, !i);
    scaffold_window_swap(&window);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(many_frames),
                                                 SCAFFOLD_CASE(one_frame),
                                                 SCAFFOLD_CASE(short_run),
                                                 SCAFFOLD_CASE(earlier_cause),
                                                 SCAFFOLD_CASE(read_back),
                                                 SCAFFOLD_CASE(computed),
                                                 {0}};
    return scaffold_run_case(argc, argv, cases);
}
