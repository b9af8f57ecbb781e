/* Puts known values into a context, for tracedump state to find. */
#include <stdbool.h>
#include <stdio.h>

#include "scaffold/memory.h"

#define SIDE 32

static const char *version = "#version 430\n";

static void use_program(const char *vertex, const char *fragment, const char *label)
{
    char sources[2][1024];
    snprintf(sources[0], sizeof sources[0], "%s%s", version, vertex);
    snprintf(sources[1], sizeof sources[1], "%sprecision highp float;\n%s", version, fragment);
    glObjectLabel(GL_PROGRAM, scaffold_program(sources[0], sources[1]), -1, label);
}

static GLint uniform(const char *name)
{
    GLint program;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return glGetUniformLocation((GLuint)program, name);
}

static GLuint texture(GLuint unit, GLenum target)
{
    GLuint name;
    glGenTextures(1, &name);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, name);
    if (target != GL_TEXTURE_2D_MULTISAMPLE)
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return name;
}

static void image(GLuint unit, GLenum internal, GLenum format, GLenum type, const void *pixels)
{
    texture(unit, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)internal, 1, 2, 0, format, type, pixels);
}

static void bind_textures(void)
{
    image(0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, (GLuint[]){SCAFFOLD_RED, 0x8000ff00});
    GLint name;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &name);
    glObjectLabel(GL_TEXTURE, (GLuint)name, -1, "bricks\x1b[31m");
    image(1, GL_RGBA32F, GL_RGBA, GL_FLOAT, (GLfloat[]){4, 0, 0, 1, 0, 2, 0, 1});
    image(2, GL_RGBA32I, GL_RGBA_INTEGER, GL_INT, (GLint[]){-50, -50, -50, 1, 50, -50, 50, 1});
    texture(3, GL_TEXTURE_2D);
    /* One block of DXT1, all blue. */
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, 4, 4, 0, 8,
                           (GLushort[]){0x001f, 0x001f, 0, 0});
    texture(4, GL_TEXTURE_CUBE_MAP);
    for (GLuint face = 0; face < 6; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, 1, 1, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, &(GLuint){0xff000000 + 10 * face});
    texture(5, GL_TEXTURE_2D_ARRAY);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 2, GL_RGBA8, 2, 2, 2);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, 2, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE,
                    (GLuint[8]){0});
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 1, 0, 0, 0, 1, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE,
                    (GLuint[]){SCAFFOLD_GREEN, SCAFFOLD_BLUE});
}

static void attach(GLenum point, GLenum format, GLsizei samples)
{
    GLuint name;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, SIDE, SIDE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, name);
}

static void bind_quad(void)
{
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

static void draw(GLint x, GLint y, GLsizei width, GLsizei height)
{
    glViewport(x, y, width, height);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static const char positions[] =
    "layout(location = 0) in vec2 corner;\nvoid main() { gl_Position = vec4(corner, 0, 1); }";

/* Draws the upper half of a multisampled target and then the lower, and reads it back. */
static void draw_scene(void)
{
    bind_textures();
    bind_quad();
    use_program(positions,
                "uniform float keep; uniform ivec2 steps[2]; uniform mat2 turn;\n"
                "uniform sampler2D bricks; out vec4 colour;\n"
                "layout(std140, binding = 2) uniform Light { vec3 tint;\n"
                "    layout(row_major) mat2 skew; };\n"
                "layout(std430, binding = 1) readonly buffer Counts { int counts[]; };\n"
                "void main() { colour = vec4(tint * keep, 1) + 1e-4 * texture(bricks,\n"
                "    turn * skew * vec2(steps[1] + counts[1])); }",
                "halves");
    GLfloat light[64 + 12] = {[64] = 1, 0, 1, 0, 1, 2, 0, 0, 3, 4};
    glBindBufferRange(GL_UNIFORM_BUFFER, 2, scaffold_buffer(GL_UNIFORM_BUFFER, light, sizeof light),
                      256, 48);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1,
                     scaffold_buffer(GL_SHADER_STORAGE_BUFFER, (GLint[]){7, -8, 9}, 12));
    glUniform1f(uniform("keep"), 1);
    glUniform2iv(uniform("steps"), 2, (GLint[]){1, 2, 3, 4});
    glUniformMatrix2fv(uniform("turn"), 1, GL_FALSE, (GLfloat[]){0.1F, 0.2F, 0.3F, 0.4F});
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, 4);
    attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, 4);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 5, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glPixelStorei(GL_PACK_ROW_LENGTH, 2 * SIDE);
    glVertexAttribI4i(2, 5, -6, 0, 1);
    draw(0, SIDE / 2, SIDE, SIDE / 2);
    glUniform1f(uniform("keep"), 0.75F);
    glDepthFunc(GL_LEQUAL);
    draw(0, 0, SIDE, SIDE / 2);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    static GLuint pixels[2 * SIDE * SIDE];
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    CHECK(glGetError() == GL_NO_ERROR);
}

static void core(void)
{
    struct scaffold_window window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    draw_scene();
    scaffold_window_swap(&window);
    scaffold_window_close(&window);
}

static void on_pbuffer(EGLenum api)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(SIDE, SIDE, api);
    draw_scene();
    scaffold_pbuffer_swap(&pbuffer);
    scaffold_pbuffer_close(&pbuffer);
}

static void compatibility(void)
{
    on_pbuffer(EGL_OPENGL_API);
}

static void gles(void)
{
    version = "#version 310 es\n";
    on_pbuffer(EGL_OPENGL_ES_API);
}

static void use_flat_colour(void)
{
    bind_quad();
    use_program(positions, "uniform vec4 paint; out vec4 colour; void main() { colour = paint; }",
                "flat");
}

/* Each frame draws one more column, and only some programs clear the others. */
static void columns(bool clears)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
    use_flat_colour();
    glUniform4f(uniform("paint"), 0, 1, 0, 1);
    for (GLint frame = 0; frame < SIDE; frame++) {
        if (clears || !frame)
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        draw(frame, 0, 1, SIDE);
        scaffold_pbuffer_swap(&pbuffer);
    }
}

static void clearing(void)
{
    columns(true);
}

static void accumulating(void)
{
    columns(false);
}

static void immediate(void)
{
    scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
    glNewList(1, GL_COMPILE);
    glColor3f(0, 0, 1);
    glEndList();
    glCallList(1);
    glBegin(GL_TRIANGLE_STRIP);
    for (size_t i = 0; i < 4; i++)
        glVertex2fv(scaffold_quad[i]);
    glEnd();
    scaffold_expect(SCAFFOLD_BLUE);
}

/* Every draw covers a target of noise with other noise, which no compression helps. */
static void crowded(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
    bind_quad();
    use_program(positions,
                "uniform float seed; out vec4 colour; void main() { colour = fract(4375.5 *\n"
                "    sin(dot(gl_FragCoord.xy, vec2(12.9, 78.2)) + seed + vec4(0, 1, 2, 3))); }",
                "noise");
    GLint seed = uniform("seed");
    for (int i = 0; i < 5000; i++) {
        glUniform1f(seed, (GLfloat)i / 7);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    scaffold_pbuffer_swap(&pbuffer);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        SCAFFOLD_CASE(core),         SCAFFOLD_CASE(compatibility),
        SCAFFOLD_CASE(gles),         SCAFFOLD_CASE(clearing),
        SCAFFOLD_CASE(accumulating), SCAFFOLD_CASE(immediate),
        SCAFFOLD_CASE(crowded),      {0}};
    return scaffold_run_case(argc, argv, cases);
}
