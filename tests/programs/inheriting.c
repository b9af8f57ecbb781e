/*
 * Each case shows FRAMES frames whose pictures depend on what earlier frames left behind. It fails
 * at any GL error, and prints a sum of each picture. With a second argument it waits for a line of
 * input before each frame.
 */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "scaffold/scaffold.h"

enum {
    SIDE = 32,
    FRAMES = 8
};

static struct scaffold_window window;
static struct scaffold_pbuffer pbuffer;
static int waits;

static void present(void)
{
    static GLubyte pixels[SIDE * SIDE * 4];
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    CHECK(glGetError() == GL_NO_ERROR);
    unsigned sum = 0;
    for (size_t i = 0; i < sizeof pixels; i++)
        sum = sum * 31 + pixels[i];
    printf("%u\n", sum);
    fflush(stdout);
    for (int c = 0; waits && c != '\n' && c != EOF;)
        c = getchar();
    if (window.context)
        scaffold_window_swap(&window);
    else
        scaffold_pbuffer_swap(&pbuffer);
    CHECK(glGetError() == GL_NO_ERROR);
}

#define VERTEX_MAIN                                                                                \
    "uniform highp vec3 place; out highp vec2 at;\n"                                               \
    "void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"                                \
    "  gl_Position = vec4(mix(place.xy, vec2(1.0, 0.9), at) + at.yx * 0.07, place.z, 1.0); }"

/* Draws from its corner to the top right, a little askew. */
static GLuint quad_program(int es, const char *fragment_main)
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

static void quad(GLuint program, float corner, float depth)
{
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "place"), corner, corner * 0.8F, depth);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static GLuint texture(GLenum target)
{
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(target, name);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return name;
}

static GLuint buffer(GLenum target)
{
    GLuint name;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    return name;
}

static GLuint framebuffer(GLsizei samples)
{
    const GLenum formats[] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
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

/* Nothing is cleared after the first frame, and colour, depth and stencil all decide. */
static void accumulate(int es, GLuint target, GLuint resolved)
{
    GLuint program = quad_program(es, "void main() { color = vec4(at * 0.2, 0.05, 0.0); }");
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_GREATER, 3, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (int frame = 0; frame < FRAMES; frame++) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        quad(program, 0.6F - 0.2F * (float)frame, 0.3F * (float)(frame % 2) - 0.1F * (float)frame);
        for (GLuint from = target, to = resolved; from; from = to, to = 0) {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
            glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        present();
    }
}

static void window_contents(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    accumulate(0, 0, 0);
}

static void renderbuffers(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    accumulate(0, framebuffer(0), 0);
}

static void multisample(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    accumulate(0, framebuffer(4), framebuffer(0));
}

static void gles_multisample(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    accumulate(1, framebuffer(4), framebuffer(0));
}

/* GLES reads back none of these directly. */
static void gles_textures(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    GLubyte data[1024];
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (GLubyte)(i * i / 3 + i) & (i % 4 == 3 ? 0x3f : 0xff);
    GLuint program = quad_program(
        1, "layout(binding = 0) uniform sampler2D a; layout(binding = 1) uniform sampler2D b;\n"
           "layout(binding = 2) uniform highp samplerCube c;\n"
           "layout(binding = 3) uniform highp sampler2D d;\n"
           "layout(binding = 4) uniform sampler2D e;\n"
           "void main() { color = (texture(a, at) + texture(b, at) + texture(d, at) +\n"
           "  texture(e, at) + texture(c, vec3(at * 4.0 - 2.0, 1.0))) * 0.25; }");
    texture(GL_TEXTURE_2D);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_COMPRESSED_RGB8_ETC2, 8, 8);
    glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 8, 8, GL_COMPRESSED_RGB8_ETC2, 32, data);
    glActiveTexture(GL_TEXTURE1);
    texture(GL_TEXTURE_2D);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE_ALPHA, 5, 3, 0, GL_LUMINANCE_ALPHA,
                 GL_UNSIGNED_BYTE, data);
    glActiveTexture(GL_TEXTURE2);
    texture(GL_TEXTURE_CUBE_MAP);
    for (GLenum face = 0; face < 6; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8_SNORM, 4, 4, 0, GL_RGBA,
                     GL_BYTE, data + 64 * face);
    glActiveTexture(GL_TEXTURE3);
    texture(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 4, 4, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, data);
    glActiveTexture(GL_TEXTURE4);
    texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 5, 5, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, data);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        quad(program, -1 + 0.1F * (float)frame, 0);
        present();
    }
}

/* With only what GLES 2 has. */
static void gles_2(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    scaffold_program("attribute vec2 at; void main() { gl_Position = vec4(at, 0.0, 1.0); }",
                     "uniform sampler2D t;\n"
                     "void main() { gl_FragColor = texture2D(t, gl_FragCoord.xy / 32.0); }");
    texture(GL_TEXTURE_2D);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, "twelve bytes");
    buffer(GL_ARRAY_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, 24, (GLfloat[]){-1, -1, 3, -1, -1, 3}, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    for (int frame = 0; frame < FRAMES; frame++) {
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE,
                        &"a changing texel"[frame]);
        present();
    }
}

static void compile_lists(GLuint picked_texture)
{
    static const GLfloat triangle[] = {0, 0, 0.9F, 0, 0, 0.9F};
    static const GLubyte rows[] = {0xf0, 0x3c, 0x0f, 0xff};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, triangle);
    glNewList(1, GL_COMPILE_AND_EXECUTE);
    glBindTexture(GL_TEXTURE_2D, picked_texture);
    glRotatef(20, 0, 0, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndList();

    GLuint vertices = buffer(GL_ARRAY_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, sizeof triangle, triangle, GL_STATIC_DRAW);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glNewList(2, GL_COMPILE);
    glCallList(1);
    glRotatef(70, 0, 0, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBitmap(8, 4, 0, 0, 1, 1, rows);
    glEndList();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glDeleteBuffers(1, &vertices);
}

/* Its matrices, raster position and lists carry on from frame to frame. */
static void lists(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    const GLuint picked_texture = 77;
    glBindTexture(GL_TEXTURE_2D, picked_texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_FLOAT,
                 (GLfloat[]){0.9F, 0.5F, 0.7F});
    glEnable(GL_TEXTURE_2D);
    glWindowPos2i(2, 2);
    glScalef(0.9F, 0.9F, 1);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){0.3F, 0.2F, 0.4F, 1});
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHTING);
    glPushMatrix();
    compile_lists(picked_texture);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame == FRAMES - 2)
            glPopMatrix();
        glCallList(2);
        glCallList(3);
        glNewList(3, GL_COMPILE);
        glRectf(-1, -1, 0.1F * (float)frame - 0.9F, -0.5F);
        glEndList();
        glBindTexture(GL_TEXTURE_2D, 0);
        present();
    }
}

static void programs(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(
        0,
        "uniform float gains[3] = float[](1.0, 1.0, 1.0); uniform mat2x3 turn;\n"
        "layout(std140) uniform Tint { vec4 tint; };\n"
        "void main() { color = tint + vec4(turn * at * vec3(gains[0], gains[1], gains[2]), 0); }");
    GLuint shaders[2];
    glGetAttachedShaders(program, 2, NULL, shaders);
    for (size_t i = 0; i < 2; i++) {
        glDetachShader(program, shaders[i]);
        if (glIsShader(shaders[i]))
            glDeleteShader(shaders[i]);
    }
    glUniformBlockBinding(program, 0, 5);
    GLuint block = buffer(GL_UNIFORM_BUFFER);
    glBufferData(GL_UNIFORM_BUFFER, 16, (GLfloat[]){0.1F, 0.2F, 0.3F, 1}, GL_STATIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 5, block);
    glUniform1fv(glGetUniformLocation(program, "gains"), 3, (GLfloat[]){0.5F, 0, 0.7F});
    glUniformMatrix2x3fv(glGetUniformLocation(program, "turn"), 1, GL_FALSE,
                         (GLfloat[]){1, 0.5F, 0, 0.2F, 0.4F, 1});
    GLint place = glGetUniformLocation(program, "place");
    glDeleteProgram(program);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glUniform3f(place, -1 + 0.1F * (float)frame, -1, 0);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        present();
    }
}

/* One mapping is persistent; the other is of a part, and stays open across each swap. */
static void mappings(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 4);
    GLuint program = quad_program(0, "layout(std140) uniform A { vec4 a; };\n"
                                     "layout(std140) uniform B { vec4 b[2]; };\n"
                                     "void main() { color = a + b[0] + b[1]; }");
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "B"), 1);
    const GLbitfield live = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer(GL_UNIFORM_BUFFER));
    glBufferStorage(GL_UNIFORM_BUFFER, 16, (GLfloat[4]){0}, live);
    GLfloat *persistent = glMapBufferRange(GL_UNIFORM_BUFFER, 0, 16, live);
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, buffer(GL_UNIFORM_BUFFER));
    glBufferData(GL_UNIFORM_BUFFER, 32, (GLfloat[8]){0, 0.4F}, GL_DYNAMIC_DRAW);
    GLfloat *open = glMapBufferRange(GL_UNIFORM_BUFFER, 16, 16, GL_MAP_WRITE_BIT);
    for (int frame = 0; frame < FRAMES; frame++) {
        persistent[0] += 0.1F;
        memcpy(open, (GLfloat[4]){0, 0, 0.1F * (float)frame}, 16);
        glUnmapBuffer(GL_UNIFORM_BUFFER);
        quad(program, -1, 0);
        glFinish();
        open = glMapBufferRange(GL_UNIFORM_BUFFER, 16, 16, GL_MAP_WRITE_BIT);
        present();
    }
}

/* Each frame waits for the fence of the last, and draws if that one's query passed. */
static void queries(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(0, "void main() { color = vec4(at, 1.0, 1.0); }");
    GLuint names[2], across;
    GLsync fence = NULL;
    glGenQueries(2, names);
    glGenQueries(1, &across);
    glBeginQuery(GL_PRIMITIVES_GENERATED, across);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (fence) {
            CHECK(glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, ~0ULL) != GL_WAIT_FAILED);
            glDeleteSync(fence);
            glBeginConditionalRender(names[(frame + 1) % 2], GL_QUERY_WAIT);
            quad(program, -0.1F * (float)frame, 0);
            glEndConditionalRender();
        }
        glBeginQuery(GL_SAMPLES_PASSED, names[frame % 2]);
        quad(program, 0.5F, frame % 3 == 1 ? 2 : 0);
        glEndQuery(GL_SAMPLES_PASSED);
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        present();
    }
    glEndQuery(GL_PRIMITIVES_GENERATED);
    CHECK(glGetError() == GL_NO_ERROR);
}

static pthread_barrier_t turn;
static GLuint shared_texture;

/* Its context stays current, and it is between glBegin and glEnd while the other thread swaps. */
static void *produce(void *unused)
{
    scaffold_window_open(SIDE, SIDE, &window);
    GLuint target;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shared_texture, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_TRIANGLES);
    for (int frame = 0; frame < FRAMES; frame++) {
        glColor3f(0.1F * (float)frame, 1, 0.5F);
        glVertex2f(-1 + 0.25F * (float)frame, -1);
        glVertex2f(-0.7F + 0.25F * (float)frame, -1);
        glVertex2f(0, 1);
        glEnd();
        glFinish();
        CHECK(glGetError() == GL_NO_ERROR);
        glBegin(GL_TRIANGLES);
        pthread_barrier_wait(&turn);
        pthread_barrier_wait(&turn);
    }
    glEnd();
    return unused;
}

static void threads(void)
{
    XInitThreads();
    window = scaffold_window_open(SIDE, SIDE, NULL);
    shared_texture = texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    glFinish();
    pthread_t producer;
    pthread_barrier_init(&turn, NULL, 2);
    CHECK(!pthread_create(&producer, NULL, produce, NULL));
    for (int frame = 0; frame < FRAMES; frame++) {
        pthread_barrier_wait(&turn);
        glBindTexture(GL_TEXTURE_2D, shared_texture);
        quad(program, -1, 0);
        present();
        glFlush();
        pthread_barrier_wait(&turn);
    }
    pthread_join(producer, NULL);
}

/* Of its textures of noise, each frame reads one, overwrites one, and merely binds one. */
static void unread(void)
{
    enum {
        COUNT = 20,
        TEXELS = 128
    };
    static GLuint noise[TEXELS * TEXELS], names[COUNT];
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    for (GLuint i = 0, seed = 1; i < COUNT; i++) {
        for (size_t k = 0; k < sizeof noise / sizeof *noise; k++) {
            seed = seed * 1664525 + 1013904223;
            noise[k] = seed ^ seed >> 15;
        }
        names[i] = texture(GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, TEXELS, TEXELS, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     noise);
    }
    memset(noise, 0x80, sizeof noise);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glBindTexture(GL_TEXTURE_2D, names[COUNT - 1]);
        glBindTexture(GL_TEXTURE_2D, names[frame]);
        quad(program, -1, 0);
        glBindTexture(GL_TEXTURE_2D, names[FRAMES + frame]);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TEXELS, TEXELS, GL_RGBA, GL_UNSIGNED_BYTE, noise);
        quad(program, 0, 0);
        present();
    }
}

/* No snapshot holds what glPushAttrib saved. */
static void attribute_stack(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame)
            glPopAttrib();
        glClear(GL_COLOR_BUFFER_BIT);
        glClearColor(0.1F * (float)frame, 0.5F, 0, 1);
        glPushAttrib(GL_COLOR_BUFFER_BIT);
        glClearColor(0, 0, 1, 1);
        present();
    }
}

/* Nor what a query has counted so far, which here decides the next frame. */
static void running_query(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(0, "void main() { color = vec4(at, 1.0, 1.0); }"), query;
    glGenQueries(1, &query);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame) {
            glEndQuery(GL_SAMPLES_PASSED);
            glBeginConditionalRender(query, GL_QUERY_WAIT);
            quad(program, -0.5F, 0);
            glEndConditionalRender();
        }
        glBeginQuery(GL_SAMPLES_PASSED, query);
        quad(program, 0.5F, 0);
        present();
    }
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(window_contents),
                                                 SCAFFOLD_CASE(renderbuffers),
                                                 SCAFFOLD_CASE(multisample),
                                                 SCAFFOLD_CASE(gles_multisample),
                                                 SCAFFOLD_CASE(gles_textures),
                                                 SCAFFOLD_CASE(gles_2),
                                                 SCAFFOLD_CASE(lists),
                                                 SCAFFOLD_CASE(programs),
                                                 SCAFFOLD_CASE(mappings),
                                                 SCAFFOLD_CASE(queries),
                                                 SCAFFOLD_CASE(threads),
                                                 SCAFFOLD_CASE(unread),
                                                 SCAFFOLD_CASE(attribute_stack),
                                                 SCAFFOLD_CASE(running_query),
                                                 {0}};
    waits = argc > 2;
    return scaffold_run_case(2 < argc ? 2 : argc, argv, cases);
}
