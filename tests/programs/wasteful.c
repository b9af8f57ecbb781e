/* A game with every sound habit that looks like waste, and for each case one true waste. */
#include <string.h>

#include "scaffold/memory.h"

#define LOADING_FRAMES 8
#define FRAMES 48
#define DRAWS 12
#define RING 3
#define CACHED 20
#define SIDE 16

static const char *waste;
static struct scaffold_pbuffer pbuffer;
static GLuint program, textures[2], stream, pixel_buffers[RING], queries[RING];
static GLuint targets[3], framebuffers[3];
static GLsync fences[RING];
static GLint shade;
static int messages;
static unsigned char pixels[SIDE * SIDE * 4];

static int has(const char *name)
{
    return strcmp(waste, name) == 0;
}

static GLuint build(void)
{
    return scaffold_program("void main() { gl_Position = gl_Vertex; }",
                            "uniform float shade; uniform sampler2D image;"
                            "void main() { gl_FragColor = shade * texture2D(image, vec2(0.5)); }");
}

static GLuint make_texture(void)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return texture;
}

static void draw(void)
{
    glRecti(-1, -1, 1, 1);
}

static void count_message(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                          const GLchar *text, const void *user)
{
    (void)source, (void)id, (void)severity;
    CHECK(user == &messages && length == (GLsizei)strlen(text));
    messages += type == GL_DEBUG_TYPE_PERFORMANCE;
}

static void listen_to_driver(void)
{
    void *callback, *user;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(count_message, &messages);
    glGetPointerv(GL_DEBUG_CALLBACK_FUNCTION, &callback);
    glGetPointerv(GL_DEBUG_CALLBACK_USER_PARAM, &user);
    CHECK(callback == (void *)count_message && user == &messages);
}

static void load(void)
{
    for (int frame = 0; frame < LOADING_FRAMES; frame++) {
        program = build();
        shade = glGetUniformLocation(program, "shade");
        textures[frame % 2] = make_texture();
        draw();
        glFinish();
        draw();
        scaffold_pbuffer_swap(&pbuffer);
    }
    glGenFramebuffers(3, framebuffers);
    for (int i = 0; i < 3; i++) {
        targets[i] = make_texture();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[i]);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, targets[i], 0);
    }
    glGenBuffers(1, &stream);
    glGenQueries(RING, queries);
    glGenBuffers(RING, pixel_buffers);
    for (int i = 0; i < RING; i++) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, pixel_buffers[i]);
        glBufferData(GL_PIXEL_PACK_BUFFER, sizeof pixels, NULL, GL_STREAM_READ);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

static void collect_old_results(int slot)
{
    GLuint samples;
    glClientWaitSync(fences[slot], GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
    glDeleteSync(fences[slot]);
    glGetQueryObjectuiv(queries[slot], GL_QUERY_RESULT, &samples);
    CHECK(glMapBuffer(GL_PIXEL_PACK_BUFFER, GL_READ_ONLY));
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
}

static void draw_offscreen(int frame)
{
    /* The next frame reads it. */
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[frame % 2]);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, targets[!(frame % 2)]);
    draw();
    if (has("unread_pass") || has("uncleared_pass")) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[2]);
        if (has("unread_pass"))
            glClear(GL_COLOR_BUFFER_BIT);
        draw();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void waste_in_mid_frame(int frame)
{
    GLuint name, samples;
    if (has("pixels"))
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &samples);
    if (has("finish"))
        glFinish();
    if (has("fence")) {
        GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
        glDeleteSync(fence);
    }
    if (has("query"))
        glGetQueryObjectuiv(queries[frame % RING], GL_QUERY_RESULT, &samples);
    if (has("lookup"))
        glGetUniformLocation(program, "shade");
    if (has("compile") && frame == FRAMES / 2)
        build();
    if (has("leak"))
        glGenSamplers(1, &name);
    if (has("mapped")) {
        if (!frame)
            scaffold_buffer(GL_COPY_WRITE_BUFFER, NULL, sizeof pixels);
        memcpy(glMapBuffer(GL_COPY_WRITE_BUFFER, GL_WRITE_ONLY), pixels, sizeof pixels);
        glUnmapBuffer(GL_COPY_WRITE_BUFFER);
    }
    if (has("upload")) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    draw();
}

static void play(int frame)
{
    int slot = frame % RING;
    float vertices[256] = {(float)frame};
    if (frame < CACHED)
        make_texture();
    glUseProgram(program);
    glViewport(0, 0, SIDE, SIDE);
    glBindBuffer(GL_ARRAY_BUFFER, stream);
    glBufferData(GL_ARRAY_BUFFER, has("growth") ? 1024 * (frame + 1) : 1024, NULL,
                 has("message") ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof vertices, vertices);
    draw_offscreen(frame);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pixel_buffers[slot]);
    if (frame >= RING)
        collect_old_results(slot);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (has("clear_buffer"))
        glClearBufferfv(GL_COLOR, 0, vertices);
    if (has("clear"))
        glClear(GL_COLOR_BUFFER_BIT);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBeginQuery(GL_SAMPLES_PASSED, queries[slot]);
    for (int i = 0; i < DRAWS; i++) {
        glBindTexture(GL_TEXTURE_2D, textures[has("state") ? 0 : i % 2]);
        glUniform1f(shade, (float)i);
        draw();
    }
    glEndQuery(GL_SAMPLES_PASSED);
    waste_in_mid_frame(frame);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pixel_buffers[slot]);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    if (has("map")) {
        CHECK(glMapBuffer(GL_PIXEL_PACK_BUFFER, GL_READ_ONLY));
        glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    fences[slot] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (frame == FRAMES - 1)
        glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glFinish();
    scaffold_pbuffer_swap(&pbuffer);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    waste = argv[1];
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
    listen_to_driver();
    load();
    for (int frame = 0; frame < FRAMES; frame++)
        play(frame);
    CHECK(glGetError() == GL_NO_ERROR && !messages == !has("message"));
    scaffold_pbuffer_close(&pbuffer);
    return 0;
}
