/*
 * Scenes in which a picture depends on work that is done elsewhere or earlier, beside work that it
 * does not depend on. The calls that a test spoils are told apart by their count of vertices.
 */
#include "scaffold/memory.h"

#define SIDE 32
#define LATE_FRAME 12

enum {
    PLAIN = 4,
    DECOY = 5,
    CULPRIT = 6
};

static struct scaffold_window window;
static GLuint painter, shower;

static const char *const quad_shader =
    "#version 430\n"
    "layout(location = 0) uniform vec4 box;\n"
    "out vec2 at;\n"
    "void main() {\n"
    "    int corner = min(gl_VertexID, 3);\n"
    "    at = vec2(corner & 1, corner >> 1);\n"
    "    gl_Position = vec4(mix(box.xy, box.zw, at) / 16.0 - 1.0, 0, 1);\n"
    "}\n";

static GLuint named_program(const char *name, const char *body)
{
    const char *texts[] = {"#version 430\nlayout(location = 1) uniform vec4 value;\n"
                           "layout(binding = 0) uniform sampler2D image;\n"
                           "layout(binding = 0) buffer Store { vec4 stored; };\n"
                           "in vec2 at; out vec4 color;\n",
                           body};
    GLuint program = glCreateProgram(), vertex = glCreateShader(GL_VERTEX_SHADER);
    GLuint fragment = glCreateShader(GL_FRAGMENT_SHADER);
    glShaderSource(vertex, 1, &quad_shader, NULL);
    glShaderSource(fragment, 2, texts, NULL);
    glCompileShader(vertex);
    glCompileShader(fragment);
    glAttachShader(program, vertex);
    glAttachShader(program, fragment);
    glLinkProgram(program);
    glObjectLabel(GL_PROGRAM, program, -1, name);
    return program;
}

static void open_scene(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    painter = named_program("painter", "void main() { color = value; }");
    shower = named_program(
        "shower", "void main() { color = textureLod(image, at * value.x, value.y) * value.z; }");
}

static void draw(GLuint program, int left, int side, const GLfloat value[4], int vertices)
{
    glUseProgram(program);
    glUniform4f(0, (GLfloat)left, 0, (GLfloat)(left + side), (GLfloat)side);
    glUniform4fv(1, 1, value);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, vertices);
}

static const GLfloat white[4] = {1, 1, 1, 1}, pink[4] = {1, 0.5F, 0.5F, 1}, whole[4] = {1, 0, 1};

/* Left bound, and cleared. */
static GLuint new_target(const char *name, GLenum format, int levels)
{
    GLuint texture, framebuffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, levels, format, SIDE, SIDE);
    glObjectLabel(GL_TEXTURE, texture, -1, name);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return texture;
}

static void show_late(GLuint program, const GLfloat value[4], int vertices)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    for (int frame = 0; frame <= LATE_FRAME + 1; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        draw(frame >= LATE_FRAME ? program : painter, 0, SIDE, value,
             frame == LATE_FRAME ? vertices : PLAIN);
        scaffold_window_swap(&window);
    }
    CHECK(glGetError() == GL_NO_ERROR);
}

static void covered(void)
{
    open_scene();
    glClear(GL_COLOR_BUFFER_BIT);
    draw(painter, 0, 8, white, DECOY);
    draw(painter, 0, 8, pink, PLAIN);
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "crowd");
    for (int i = 0; i < 1500; i++)
        draw(painter, i == 777 ? 16 : 28, 4, white, i == 777 ? CULPRIT : PLAIN);
    glPopDebugGroup();
    scaffold_window_swap(&window);
}

/* Of the texture that is shown, only the lower left quarter is sampled. */
static void offscreen(void)
{
    open_scene();
    new_target("unused", GL_RGBA8, 1);
    draw(painter, 0, 8, white, DECOY);
    new_target("shown", GL_RGBA8, 1);
    draw(painter, 20, 8, white, DECOY);
    draw(painter, 0, 8, white, CULPRIT);
    show_late(shower, (GLfloat[4]){0.5F, 0, 1}, PLAIN);
}

/* The texture that is named 0, as in programs from before texture objects. */
static void default_texture(void)
{
    open_scene();
    new_target("copied", GL_RGBA8, 1);
    draw(painter, 0, 8, white, CULPRIT);
    glBindTexture(GL_TEXTURE_2D, 0);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, SIDE, SIDE, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    show_late(shower, whole, PLAIN);
}

static void innocent_input(void)
{
    open_scene();
    new_target("shown", GL_RGBA8, 1);
    draw(painter, 20, 8, white, DECOY);
    draw(painter, 0, 8, white, PLAIN);
    show_late(shower, (GLfloat[4]){0.5F, 0, 1}, CULPRIT);
}

static void magnified(void)
{
    open_scene();
    new_target("dark", GL_RGBA16F, 1);
    draw(painter, 0, 8, (GLfloat[4]){0.005F}, CULPRIT);
    show_late(shower, (GLfloat[4]){1, 0, 100}, PLAIN);
}

static void mipmap(void)
{
    open_scene();
    new_target("shown", GL_RGBA8, 2);
    draw(painter, 0, 16, white, PLAIN);
    glGenerateMipmap(GL_TEXTURE_2D);
    show_late(shower, (GLfloat[4]){1, 1, 1}, PLAIN);
}

static void upload(void)
{
    open_scene();
    new_target("shown", GL_RGBA8, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 8, 8, 1, 1, GL_RGBA, GL_FLOAT, white);
    show_late(shower, whole, PLAIN);
}

/* Two textures hand a picture back and forth for more frames than can each be examined. */
static void history(void)
{
    open_scene();
    GLuint textures[2];
    GLint framebuffers[2];
    for (int i = 0; i < 2; i++) {
        textures[i] = new_target(i ? "odd" : "even", GL_RGBA8, 1);
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffers[i]);
    }
    for (int step = 0; step < 1000; step++) {
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffers[step % 2]);
        glBindTexture(GL_TEXTURE_2D, textures[1 - step % 2]);
        draw(shower, 0, SIDE, whole, PLAIN);
        if (step == 123 || step == 617)
            draw(painter, step == 123 ? 20 : 0, 8, white, step == 123 ? DECOY : CULPRIT);
        if (step % 20 == 0)
            scaffold_window_swap(&window);
    }
    show_late(shower, (GLfloat[4]){0.5F, 0, 1}, PLAIN);
}

static void depth(void)
{
    open_scene();
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glColorMask(0, 0, 0, 0);
    draw(painter, 20, 8, white, DECOY);
    draw(painter, 0, 8, white, CULPRIT);
    glColorMask(1, 1, 1, 1);
    draw(painter, 0, 16, white, PLAIN);
    scaffold_window_swap(&window);
}

static void multisampled(void)
{
    open_scene();
    GLuint image, framebuffer;
    glGenRenderbuffers(1, &image);
    glBindRenderbuffer(GL_RENDERBUFFER, image);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_RGBA8, SIDE, SIDE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, image);
    glClear(GL_COLOR_BUFFER_BIT);
    draw(painter, 20, 8, white, DECOY);
    draw(painter, 0, 8, white, CULPRIT);
    new_target("resolved", GL_RGBA8, 1);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, 16, 16, 0, 0, 16, 16, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    show_late(shower, whole, PLAIN);
}

static void show_buffer(GLuint buffer)
{
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    show_late(named_program("reader", "void main() { color = stored; }"), white, PLAIN);
}

static void compute(void)
{
    open_scene();
    const char *text = "#version 430\nlayout(local_size_x = 1) in;\n"
                       "layout(binding = 0) buffer Store { vec4 stored; };\n"
                       "void main() { stored = stored.yxzw + vec4(0.125, 0, 0, 0); }";
    glUseProgram(glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &text));
    GLuint buffer = scaffold_buffer(GL_SHADER_STORAGE_BUFFER, (GLfloat[4]){0}, 16);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    for (int i = 0; i < 6; i++) {
        glDispatchCompute(1, 1, 1);
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
    }
    show_buffer(buffer);
}

static void feedback(void)
{
    open_scene();
    GLuint program = named_program("capturer", "void main() { color = value; }");
    glTransformFeedbackVaryings(program, 1, (const char *[]){"gl_Position"}, GL_SEPARATE_ATTRIBS);
    glLinkProgram(program);
    GLuint buffer = scaffold_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, (GLfloat[64]){0}, 256);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glUseProgram(program);
    glBeginTransformFeedback(GL_TRIANGLES);
    glUniform4f(0, 32, 32, 0, 0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, CULPRIT);
    glEndTransformFeedback();
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    show_buffer(buffer);
}

static void read_back(void)
{
    open_scene();
    new_target("unused", GL_RGBA8, 1);
    draw(painter, 0, 8, white, DECOY);
    new_target("read", GL_RGBA8, 1);
    draw(painter, 0, 8, white, CULPRIT);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (GLubyte[4]){0});
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        SCAFFOLD_CASE(covered),         SCAFFOLD_CASE(offscreen),
        SCAFFOLD_CASE(default_texture), SCAFFOLD_CASE(innocent_input),
        SCAFFOLD_CASE(magnified),       SCAFFOLD_CASE(mipmap),
        SCAFFOLD_CASE(depth),           SCAFFOLD_CASE(compute),
        SCAFFOLD_CASE(multisampled),    SCAFFOLD_CASE(feedback),
        SCAFFOLD_CASE(read_back),       SCAFFOLD_CASE(history),
        SCAFFOLD_CASE(upload),          {0}};
    return scaffold_run_case(argc, argv, cases);
}
