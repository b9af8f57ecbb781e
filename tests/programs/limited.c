/* limited LIMIT glsl|fixed|es FRAMES: frames whose time goes to one thing. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "scaffold/memory.h"

#define SIDE 128
#define GRID 160
#define TEXTURE_SIDE 1024

static const char *limit;
static int is_fixed;
static GLuint quad_buffer, grid_buffer, grid_list, plain, heavy_vertex, heavy_fragment, reading;
static GLuint endless_vertex, branching;
static unsigned char texels[TEXTURE_SIDE * TEXTURE_SIDE * 4];

static int is(const char *name)
{
    return !strcmp(limit, name);
}

static void make_programs(void)
{
    const char *vertex = "#version 100\nattribute vec2 p; varying vec2 v;"
                         "void main() { v = p; gl_Position = vec4(p, 0., 1.); }";
#define FRAGMENT "#version 100\nprecision highp float; varying vec2 v; uniform sampler2D t;"
    const char *fragment = FRAGMENT "void main() { gl_FragColor = vec4(v, 0., 1.); }";
    plain = scaffold_program(vertex, fragment);
    heavy_vertex = scaffold_program("#version 100\nattribute vec2 p; varying vec2 v;"
                                    "void main() { v = p; for (int i = 0; i < 8; i++)"
                                    "v = sin(v * 1.1 + v.yx); gl_Position = vec4(p, 0., 1.); }",
                                    fragment);
    heavy_fragment = scaffold_program(vertex, FRAGMENT
                                      "void main() { vec2 a = v; for (int i = 0; i < 40; i++)"
                                      "a = sin(a * 1.1 + a.yx); gl_FragColor = vec4(a, 0., 1.); }");
    endless_vertex = scaffold_program("#version 100\nattribute vec2 p; varying vec2 v;"
                                      "void main() { v = p; for (int i = 0; i < 5000; i++)"
                                      "v = sin(v * 1.1 + v.yx); gl_Position = vec4(v, 0., 1.); }",
                                      fragment);
    branching = scaffold_program(
        vertex, FRAGMENT "void main() { vec2 a = v; float n = texture2D(t, vec2(0.)).r * 200.;"
                         "for (int i = 0; i < int(n); i++)"
                         "a = sin(a * 1.1 + a.yx); gl_FragColor = vec4(a, 0., 1.); }");
    reading = scaffold_program(
        vertex, FRAGMENT "void main() { vec4 c = vec4(0.); for (int i = 1; i < 17; i++)"
                         "c += texture2D(t, v.yx * 7.3 * float(i)); gl_FragColor = c / 16.; }");
}

static void point_at(GLuint buffer)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    if (is_fixed) {
        glEnableClientState(GL_VERTEX_ARRAY);
        glVertexPointer(2, GL_FLOAT, 0, NULL);
    } else {
        glEnableVertexAttribArray(0);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    }
}

static void make_geometry(void)
{
    static GLfloat corners[GRID * GRID * 3][2];
    for (int i = 0; i < GRID * GRID * 3; i++) {
        int column = i / 3 % GRID + (i % 3 == 1), row = i / 3 / GRID + (i % 3 == 2);
        corners[i][0] = 2.0F * (float)column / GRID - 1;
        corners[i][1] = 2.0F * (float)row / GRID - 1;
    }
    quad_buffer = scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    grid_buffer = scaffold_buffer(GL_ARRAY_BUFFER, corners, sizeof corners);
    if (!is_fixed)
        return;
    point_at(grid_buffer);
    glNewList(grid_list = glGenLists(1), GL_COMPILE);
    glDrawArrays(GL_TRIANGLES, 0, GRID * GRID * 3);
    glEndList();
}

static void make_texture(void)
{
    for (size_t i = 0; i < sizeof texels; i++)
        texels[i] = (unsigned char)(i * 2654435761U >> 13);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, TEXTURE_SIDE, TEXTURE_SIDE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

static void draw_quads(GLuint program, int count, int side)
{
    if (!is_fixed)
        glUseProgram(program);
    point_at(quad_buffer);
    glViewport(0, 0, side, side);
    for (int i = 0; i < count; i++) {
        (i % 2 ? glEnable : glDisable)(GL_BLEND);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

static void draw_grid(void)
{
    glViewport(0, 0, SIDE, SIDE);
    if (is_fixed) {
        glCallList(grid_list);
        return;
    }
    glUseProgram(heavy_vertex);
    point_at(grid_buffer);
    glDrawArrays(GL_TRIANGLES, 0, GRID * GRID * 3);
}

static void draw_passes(void)
{
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "geometry");
    draw_grid();
    glPopDebugGroup();
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "lighting");
    draw_quads(heavy_fragment, 3, SIDE);
    glPopDebugGroup();
}

static void wait_for_fences(void)
{
    for (int i = 0; i < 60; i++) {
        draw_quads(plain, 1, 1);
        GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, UINT64_MAX);
        glDeleteSync(fence);
    }
}

static void fill_mappings(void)
{
    static GLuint buffer;
    if (!buffer)
        buffer = scaffold_buffer(GL_COPY_WRITE_BUFFER, NULL, sizeof texels);
    for (int i = 0; i < 4; i++) {
        memcpy(glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, sizeof texels,
                                GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT),
               texels, sizeof texels);
        glUnmapBuffer(GL_COPY_WRITE_BUFFER);
    }
}

static void invert_last_frame(void)
{
    glLogicOp(GL_INVERT);
    glEnable(GL_COLOR_LOGIC_OP);
    draw_quads(plain, 1, SIDE);
}

/* Two pixels that no replay gives again. */
static void show_clock(void)
{
    static GLuint query, buffer;
    if (!query) {
        glGenQueries(1, &query);
        buffer = scaffold_buffer(GL_QUERY_BUFFER, NULL, sizeof(GLuint64));
    }
    glQueryCounter(query, GL_TIMESTAMP);
    draw_quads(plain, 1, 1);
    glUseProgram(0);
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, NULL);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glDrawPixels(2, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

static void draw_frame(void)
{
    unsigned char pixel[4];
    if (!is("inverting"))
        glClear(GL_COLOR_BUFFER_BIT);
    if (is("inverting"))
        invert_last_frame();
    else if (is("clock"))
        show_clock();
    else if (is("vertex-shader"))
        draw_quads(endless_vertex, 20, 1);
    else if (is("fragment-branching"))
        draw_quads(branching, 1, SIDE);
    else if (is("sync-fences"))
        wait_for_fences();
    else if (is("upload-mapped"))
        fill_mappings();
    else if (is("vertex"))
        draw_grid();
    else if (is("fragment"))
        draw_quads(heavy_fragment, is_fixed ? 200 : 2, SIDE);
    else if (is("texture"))
        draw_quads(reading, 1, SIDE);
    else if (is("passes"))
        draw_passes();
    else
        draw_quads(plain, is("calls") ? 2000 : 1, 1);
    for (int i = 0; is("upload") && i < 3; i++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TEXTURE_SIDE, TEXTURE_SIDE, GL_RGBA,
                        GL_UNSIGNED_BYTE, texels);
    for (int i = 0; is("sync") && i < 40; i++) {
        draw_quads(plain, 1, 1);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    }
    if (is("program"))
        nanosleep(&(struct timespec){.tv_nsec = 40000000}, NULL);
}

static void leave_surface(const struct scaffold_pbuffer *pbuffer)
{
    GLuint framebuffer, color;
    CHECK(eglMakeCurrent(pbuffer->display, EGL_NO_SURFACE, EGL_NO_SURFACE, pbuffer->context));
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
}

int main(int argc, char **argv)
{
    CHECK(argc == 4);
    limit = argv[1];
    is_fixed = !strcmp(argv[2], "fixed");
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(
        SIDE, SIDE, strcmp(argv[2], "es") ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
    if (is("surfaceless"))
        leave_surface(&pbuffer);
    if (!is_fixed)
        make_programs();
    make_geometry();
    make_texture();
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (long frames = strtol(argv[3], NULL, 10); frames > 0; frames--) {
        draw_frame();
        if (is("surfaceless"))
            eglGetProcAddress("glFrameTerminatorGREMEDY")();
        else
            scaffold_pbuffer_swap(&pbuffer);
    }
    /* A driver that lacks the terminator raises an error for it. */
    CHECK(is("surfaceless") || glGetError() == GL_NO_ERROR);
    scaffold_pbuffer_close(&pbuffer);
    return 0;
}
