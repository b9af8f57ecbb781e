/* State in which a snapshot's own calls could go wrong, or be noticed. */
#include <stdio.h>

#include "frames.h"

#define GRADIENT "void main() { color = vec4(at * 0.2, 0.05, 0.0); }"

static void draw_frames(GLuint program)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        quad(program, -0.1F * (float)frame, 0);
        present();
    }
}

/* GL refuses calls that would have begun something, or given an object its target. */
void refused_calls(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 0);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    GLuint image, query;
    glBeginTransformFeedback(GL_POINTS);
    glBeginConditionalRender(12, GL_QUERY_WAIT);
    glGenQueries(1, &query);
    glBeginQuery(GL_TEXTURE_2D, query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    glGenTextures(1, &image);
    glBindTexture(GL_TEXTURE_CUBE_MAP_POSITIVE_X, image);
    glBindTexture(GL_TEXTURE_2D, image);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(3));
    CHECK(glGetError() != GL_NO_ERROR);
    draw_frames(program);
}

/* Another context deletes what this one has bound. A core context cannot bind those again. */
void deleted_elsewhere(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(0, GRADIENT), store = buffer(GL_COPY_READ_BUFFER), image;
    buffer(GL_ARRAY_BUFFER);
    glGenRenderbuffers(1, &image);
    glBindRenderbuffer(GL_RENDERBUFFER, image);
    scaffold_window_open(SIDE, SIDE, &window);
    glDeleteBuffers(1, &store);
    glDeleteRenderbuffers(1, &image);
    glXMakeCurrent(window.display, window.window, window.context);
    draw_frames(program);
    CHECK(!glIsBuffer(store) && !glIsRenderbuffer(image));
}

/* Only a compute shader can read the samples that these three have. */
static GLuint open_with_samples(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    framebuffer(4);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return quad_program(0, GRADIENT);
}

void counted_shaders(void)
{
    GLuint program = open_with_samples(), query, invocations;
    glGenQueries(1, &query);
    glBeginQuery(GL_COMPUTE_SHADER_INVOCATIONS, query);
    draw_frames(program);
    glEndQuery(GL_COMPUTE_SHADER_INVOCATIONS);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &invocations);
    printf("%u invocations\n", invocations);
}

void failed_condition(void)
{
    GLuint program = open_with_samples(), query;
    glClear(GL_COLOR_BUFFER_BIT);
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    glBeginConditionalRender(query, GL_QUERY_WAIT);
    draw_frames(program);
}

void failed_relink(void)
{
    GLuint program = open_with_samples(), shader;
    glGetAttachedShaders(program, 1, NULL, &shader);
    glShaderSource(shader, 1, &(const char *){"broken"}, NULL);
    glCompileShader(shader);
    glLinkProgram(program);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        present();
    }
}

/* Each frame uses the texture and the fence of the last, and deletes them. */
void handed_on(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    GLuint last = 0;
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        GLuint next = texture(GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(frame));
        GLsync next_fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glWaitSync(fence, 0, GL_TIMEOUT_IGNORED);
        glClear(GL_COLOR_BUFFER_BIT);
        glBindTexture(GL_TEXTURE_2D, last);
        quad(program, -1, 0);
        glDeleteTextures(1, &last);
        glDeleteSync(fence);
        last = next;
        fence = next_fence;
        present();
    }
}

/* Its window grows at the start of frame 4, and the raster position is never valid. */
void resized(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    glRasterPos2f(9, 9);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == 4) {
            XResizeWindow(window.display, window.window, 2 * SIDE, 2 * SIDE);
            XSync(window.display, False);
            glViewport(0, 0, 2 * SIDE, 2 * SIDE);
        }
        glClear(GL_COLOR_BUFFER_BIT);
        glRotatef(30, 0, 0, 1);
        glRectf(-0.9F, -0.9F, 0.9F, 0.2F);
        glDrawPixels(4, 4, GL_RGBA, GL_UNSIGNED_BYTE, noise(frame));
        present();
    }
}

/* A list binds a texture by its name, which from frame 2 on is another texture's. */
void renewed_texture(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    GLuint name = texture(GL_TEXTURE_2D);
    texture(GL_TEXTURE_2D);
    glEnable(GL_TEXTURE_2D);
    glNewList(1, GL_COMPILE);
    glBindTexture(GL_TEXTURE_2D, name);
    glRectf(-1, -1, 1, 1);
    glEndList();
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == 2) {
            glDeleteTextures(1, &name);
            glBindTexture(GL_TEXTURE_2D, name);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, "red");
        }
        glCallList(1);
        present();
    }
}

/* Each of two framebuffers has its own layer of an array of cube maps. */
void cube_layers(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 0);
    GLuint program = quad_program(0, GRADIENT), cubes = texture(GL_TEXTURE_CUBE_MAP_ARRAY);
    GLuint targets[2];
    glTexStorage3D(GL_TEXTURE_CUBE_MAP_ARRAY, 1, GL_RGBA8, SIDE, SIDE, 12);
    glGenFramebuffers(2, targets);
    for (int i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets[i]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, cubes, 0, 3 + 5 * i);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets[frame % 2]);
        quad(program, -0.1F * (float)frame, 0);
        show(targets[1 - frame % 2]);
    }
}

/* Deleted images of depth and stencil live on, attached for only one of the two. */
static void draw_half_attached(int es)
{
    GLuint program = quad_program(es, GRADIENT), targets[6], images[6];
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_GREATER, 3, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glGenRenderbuffers(6, images);
    for (int i = 0; i < 6; i++) {
        /* The last two share an image. */
        GLsizei samples = i / 2 == 1 && !es ? 4 : 0;
        targets[i] = framebuffer(samples);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
        glBindRenderbuffer(GL_RENDERBUFFER, images[i < 5 ? i : 4]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                         i < 4 ? GL_DEPTH24_STENCIL8 : GL_DEPTH32F_STENCIL8, SIDE,
                                         SIDE);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  i % 2 ? GL_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT,
                                  GL_RENDERBUFFER, images[i < 5 ? i : 4]);
    }
    for (int i = 0; i < 6; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets[i]);
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteRenderbuffers(6, images);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        for (int i = 0; i < 6; i++) {
            glBindFramebuffer(GL_FRAMEBUFFER, targets[i]);
            glClear(GL_COLOR_BUFFER_BIT);
            quad(program, -0.14F * (float)frame, 0.1F * (float)frame);
            /* Each is shown in a stripe of its own. */
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
            glBlitFramebuffer(0, 10 + 3 * i, SIDE, 13 + 3 * i, 0, 10 + 3 * i, SIDE, 13 + 3 * i,
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        present();
    }
}

void half_attached(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    draw_half_attached(0);
}

void gles_half_attached(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    draw_half_attached(1);
}

/* A stipple and an invalid raster position are held on the attribute stack across each swap. */
void saved_stipple(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_POLYGON_STIPPLE);
    glPixelStorei(GL_UNPACK_LSB_FIRST, GL_TRUE);
    glMatrixMode(GL_PROJECTION);
    glOrtho(-4, 4, -4, 4, -1, 1);
    glRasterPos2f(9, 9);
    buffer(GL_PIXEL_UNPACK_BUFFER);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 256, noise(1), GL_STATIC_DRAW);
    glPolygonStipple(NULL);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame)
            glPopAttrib();
        CHECK(glIsEnabled(GL_DEBUG_OUTPUT));
        glClear(GL_COLOR_BUFFER_BIT);
        glRectf(-3, -3, 3, (float)frame - 3);
        glDrawPixels(4, 4, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glPushAttrib(GL_POLYGON_STIPPLE_BIT | GL_CURRENT_BIT);
        glPolygonStipple((const GLubyte *)128);
        glRasterPos2f(0, 0);
        present();
    }
}

/* Each frame deletes the last one's framebuffer and pixel buffer, and counts on their unbinding. */
void deleted_while_bound(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    GLuint target = 0, source = 0;
    texture(GL_TEXTURE_2D);
    for (int frame = 0; frame < FRAMES; frame++) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, source);
        glDeleteFramebuffers(1, &target);
        glDeleteBuffers(1, &source);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(frame));
        glClear(GL_COLOR_BUFFER_BIT);
        quad(program, -1, 0);
        if (frame % 2) {
            target = framebuffer(0);
            source = buffer(GL_PIXEL_UNPACK_BUFFER);
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
        } else {
            target = source = 0;
        }
        present();
    }
}
