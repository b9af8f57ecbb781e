#include "frames.h"

#include <stdio.h>

struct scaffold_window window;
struct scaffold_pbuffer pbuffer;
int leaves_errors;
GLenum color_format = GL_RGBA8;
static int waits;

static void hear(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                 const GLchar *text, const void *unused)
{
    (void)source, (void)type, (void)id, (void)severity, (void)unused;
    printf("%.*s\n", length, text);
}

void listen_to_driver(void)
{
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(hear, NULL);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
}

void present(void)
{
    static GLubyte pixels[SIDE * SIDE * 4];
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    CHECK(leaves_errors || glGetError() == GL_NO_ERROR);
    unsigned sum = 0;
    for (size_t i = 0; i < sizeof pixels; i++)
        sum = sum * 31 + pixels[i];
    printf("%u\n", sum);
    fflush(stdout);
    for (int c = 0; waits && c != '\n' && c != EOF;)
        c = getchar();
    if (window.context)
        scaffold_window_swap(&window);
    else if (pbuffer.surface)
        scaffold_pbuffer_swap(&pbuffer);
    CHECK(leaves_errors || glGetError() == GL_NO_ERROR);
}

void show(GLuint source)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    present();
}

#define VERTEX_MAIN                                                                                \
    "uniform highp vec3 place; out highp vec2 at;\n"                                               \
    "void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"                                \
    "  gl_Position = vec4(mix(place.xy, vec2(1.0, 0.9), at) + at.yx * 0.07, place.z, 1.0); }"

/* Draws from its corner to the top right, a little askew. */
GLuint quad_program(int es, const char *fragment_main)
{
    char vertex[512], fragment[2048];
    const char *version = es ? "#version 310 es\nprecision highp float;\n" : "#version 330\n";
    snprintf(vertex, sizeof vertex, "%s%s", version, VERTEX_MAIN);
    snprintf(fragment, sizeof fragment, "%sin vec2 at; out vec4 color;\n%s", version,
             fragment_main);
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    return scaffold_program(vertex, fragment);
}

void quad(GLuint program, float corner, float depth)
{
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "place"), corner, corner * 0.8F, depth);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

GLuint texture(GLenum target)
{
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(target, name);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return name;
}

GLuint buffer(GLenum target)
{
    GLuint name;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    return name;
}

GLuint framebuffer(GLsizei samples)
{
    const GLenum formats[] = {color_format, GL_DEPTH24_STENCIL8};
    const GLenum points[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    GLuint name, renderbuffers[2];
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(2, renderbuffers);
    for (size_t i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i], SIDE, SIDE);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, points[i], GL_RENDERBUFFER, renderbuffers[i]);
    }
    return name;
}

const GLubyte *noise(int seed)
{
    static GLubyte bytes[4096];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (GLubyte)(i * i / 3 + i + 37 * (size_t)seed) & (i % 4 == 3 ? 0x3f : 0xff);
    return bytes;
}

int main(int argc, char **argv)
{
#define LIST(name) SCAFFOLD_CASE(name),
    static const struct scaffold_case cases[] = {CASES(LIST){0}};
    waits = argc > 2;
    return scaffold_run_case(2 < argc ? 2 : argc, argv, cases);
}
