/*
 * Scenes with the clutter of an engine, in which one draw has ODD_COUNT vertices, for a spoiled
 * driver to pick out. An optional second argument is the number of frames.
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scaffold/scaffold.h"

#define SIDE 96
#define GRID 24
#define VERTICES (GRID * GRID)
#define INDICES ((GRID - 1) * (GRID - 1) * 6)
#define ODD_COUNT 1200
#define MATERIALS 6
#define DRAWS 60

static int frames = 140;
static struct vertex {
    GLfloat position[3], coordinates[2];
    GLubyte color[4];
} vertices[VERTICES];
static GLushort indices[INDICES];
static GLuint textures[MATERIALS], programs[MATERIALS];

static void make_mesh(void)
{
    GLushort *index = indices;
    for (int i = 0; i < VERTICES; i++) {
        GLfloat x = (GLfloat)(i % GRID) / GRID, y = floorf((GLfloat)i / GRID) / GRID;
        vertices[i] =
            (struct vertex){{x, y, sinf(9 * x) * y / 4}, {x, y}, {255, 200, i % 256, 255}};
        static const int corners[] = {0, 1, GRID, GRID, 1, GRID + 1};
        for (int k = 0; k < 6 && i % GRID < GRID - 1 && i / GRID < GRID - 1; k++)
            *index++ = (GLushort)(i + corners[k]);
    }
}

static void make_textures(void)
{
    static GLubyte noise[128 * 128 * 3];
    glGenTextures(MATERIALS, textures);
    for (int i = 0; i < MATERIALS; i++) {
        for (size_t k = 0; k < sizeof noise; k++)
            noise[k] = (GLubyte)(128 + (k * 2654435761U >> (8 + i)) % 128);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        for (int level = 0; level < 8; level++) {
            glPixelStorei(GL_UNPACK_ALIGNMENT, level < 6 ? 4 : 1);
            glTexImage2D(GL_TEXTURE_2D, level, GL_RGB8, 128 >> level, 128 >> level, 0, GL_RGB,
                         GL_UNSIGNED_BYTE, noise);
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
}

static bool is_odd(int frame, int draw)
{
    return frame == frames * 3 / 4 && draw == DRAWS / 2;
}

static GLsizei count_of(int frame, int draw)
{
    return is_odd(frame, draw) ? ODD_COUNT : 6 * (1 + draw % 7);
}

/* The odd one has the upper half to itself. */
static void find_place(int frame, int draw, GLfloat place[4])
{
    place[0] = (GLfloat)(draw % 10) / 5 - 1;
    place[1] = is_odd(frame, draw) ? 0.1F : (GLfloat)(draw % 6) / 8 - 0.9F;
    place[2] = 0;
    place[3] = 1.5F;
}

static GLuint make_target(GLuint *texture)
{
    GLuint framebuffer, depth;
    glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, SIDE, SIDE);
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, SIDE, SIDE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, *texture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth);
    return framebuffer;
}

static GLuint make_program(const char *version, const char *vertex, const char *fragment, int seed)
{
    char texts[2][1024];
    for (int i = 0; i < 2; i++)
        snprintf(texts[i], sizeof texts[i],
                 "#version %s\nprecision highp float;\n#define K %d.0\n%s", version, seed,
                 i ? fragment : vertex);
    return scaffold_program(texts[0], texts[1]);
}

static void make_materials(const char *version)
{
    for (int i = 0; i < MATERIALS; i++) {
        programs[i] = make_program(
            version,
            "layout(std140) uniform Object { vec4 place; };\n"
            "layout(location = 0) in vec3 position; layout(location = 1) in vec2 uv; out vec2 at;\n"
            "void main() { at = uv; gl_Position = vec4(place.xyz + place.w * position, 1); }",
            "in vec2 at; uniform sampler2D image, light; uniform vec4 tint; out vec4 color;\n"
            "void main() { color = tint * texture(image, at) * texture(light, at) + K / 999.0; }",
            i);
        glUniformBlockBinding(programs[i], glGetUniformBlockIndex(programs[i], "Object"), 2);
        glUniform1i(glGetUniformLocation(programs[i], "light"), 1);
    }
    GLuint array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    for (GLuint i = 0; i < 2; i++) {
        glVertexAttribPointer(i, 3 - (GLint)i, GL_FLOAT, GL_FALSE, sizeof *vertices,
                              (void *)(i * sizeof vertices->position));
        glEnableVertexAttribArray(i);
    }
}

static void draw_objects(int frame, GLuint uniforms)
{
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBindBuffer(GL_UNIFORM_BUFFER, uniforms);
    char *mapped = glMapBufferRange(GL_UNIFORM_BUFFER, 0, 256 * DRAWS,
                                    GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    for (int i = 0; i < DRAWS; i++)
        find_place(frame, i, (GLfloat *)(mapped + 256 * i));
    glUnmapBuffer(GL_UNIFORM_BUFFER);
    for (int i = 0; i < DRAWS; i++) {
        GLuint program = programs[i % MATERIALS];
        glUseProgram(program);
        glUniform4f(glGetUniformLocation(program, "tint"), 1, 1, (GLfloat)i / DRAWS, 1);
        glBindBufferRange(GL_UNIFORM_BUFFER, 2, uniforms, 256 * i, 16);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, textures[i % 5]);
        glDrawElements(GL_TRIANGLES, count_of(frame, i), GL_UNSIGNED_SHORT, NULL);
    }
    glDisable(GL_DEPTH_TEST);
}

/* A light map is drawn, then the objects off the screen, and two passes bring them to it. */
static void play_passes(const char *version, void (*swap)(const void *), const void *surface)
{
    static const char *const cover =
        "out vec2 at; void main() { at = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
        "gl_Position = vec4(2.0 * at - 1.0, 0, 1); }";
    make_mesh();
    make_textures();
    make_materials(version);
    GLuint lighter = make_program(
        version, cover, "in vec2 at; out vec4 color; void main() { color = vec4(1, at, 1); }", 0);
    GLuint passes[2], images[3], targets[3], uniforms;
    for (int i = 0; i < 2; i++)
        passes[i] = make_program(version, cover,
                                 "in vec2 at; uniform sampler2D image; out vec4 color;\n"
                                 "void main() { color = texture(image, at) * (1.0 - K / 9.0); }",
                                 i);
    for (int i = 0; i < 3; i++)
        targets[i] = make_target(&images[i]);
    glGenBuffers(1, &uniforms);
    glBindBuffer(GL_UNIFORM_BUFFER, uniforms);
    glBufferData(GL_UNIFORM_BUFFER, 256 * DRAWS, NULL, GL_STREAM_DRAW);
    for (int frame = 0; frame < frames; frame++) {
        glViewport(0, 0, SIDE, SIDE);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, 0);
        glBindFramebuffer(GL_FRAMEBUFFER, targets[0]);
        glUseProgram(lighter);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glBindFramebuffer(GL_FRAMEBUFFER, targets[1]);
        glBindTexture(GL_TEXTURE_2D, images[0]);
        draw_objects(frame, uniforms);
        for (int i = 0; i < 2; i++) {
            glBindFramebuffer(GL_FRAMEBUFFER, i ? 0 : targets[2]);
            glUseProgram(passes[i]);
            glBindTexture(GL_TEXTURE_2D, images[1 + i]);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
        swap(surface);
    }
}

static void swap_window(const void *window)
{
    scaffold_window_swap(window);
}

static void swap_pbuffer(const void *pbuffer)
{
    scaffold_pbuffer_swap(pbuffer);
}

static void core(void)
{
    struct scaffold_window window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    play_passes("330", swap_window, &window);
}

static void gles(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    play_passes("300 es", swap_pbuffer, &pbuffer);
}

/* Display lists set the materials and draw a frame, and the rest comes from client arrays. */
static void legacy(void)
{
    struct scaffold_window window = scaffold_window_open(SIDE, SIDE, NULL);
    make_mesh();
    make_textures();
    GLuint lists = glGenLists(MATERIALS);
    for (GLuint i = 0; i < MATERIALS; i++) {
        glNewList(lists + i, GL_COMPILE);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, i % 2 ? GL_MODULATE : GL_REPLACE);
        glBegin(GL_TRIANGLE_STRIP);
        for (int k = 0; k < 8; k++)
            glVertex2f((GLfloat)k / 80, (GLfloat)(k % 2) / 20);
        glEnd();
        glEndList();
    }
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_FOG);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof *vertices, vertices->position);
    glTexCoordPointer(2, GL_FLOAT, sizeof *vertices, vertices->coordinates);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *vertices, vertices->color);
    for (int frame = 0; frame < frames; frame++) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        for (int i = 0; i < DRAWS; i++) {
            GLfloat place[4];
            find_place(frame, i, place);
            glPushMatrix();
            glPushAttrib(GL_ENABLE_BIT);
            glTranslatef(place[0], place[1], 0);
            glScalef(place[3], place[3], 1);
            (i % 3 ? glEnableClientState : glDisableClientState)(GL_COLOR_ARRAY);
            glCallList(lists + (GLuint)i % MATERIALS);
            glDrawElements(GL_TRIANGLES, count_of(frame, i), GL_UNSIGNED_SHORT, indices);
            glPopAttrib();
            glPopMatrix();
        }
        scaffold_window_swap(&window);
    }
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        SCAFFOLD_CASE(core), SCAFFOLD_CASE(gles), SCAFFOLD_CASE(legacy), {0}};
    frames = argc > 2 ? atoi(argv[2]) : frames;
    return scaffold_run_case(argc > 2 ? 2 : argc, argv, cases);
}
