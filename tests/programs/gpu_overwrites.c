/*
 * The program stores a colour in a persistent mapping and draws with it. The GPU overwrites it,
 * each case in another way, and the program stores the same colour again.
 */
#include <stdlib.h>
#include <string.h>

#include "scaffold/memory.h"

#define ACCESS (GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)
#define SIZE 16384
#define VERTEX_SHADER "#version 430\nin vec4 position; void main() { gl_Position = position; }"
#define FRAGMENT_SHADER(declarations, statement)                                                   \
    "#version 430\n" declarations "\nout vec4 result; void main() { " statement                    \
    "; result = vec4(0); }"

static GLuint buffer, query;

static void wait_for_fence(void)
{
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    CHECK(glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, UINT64_MAX) != GL_WAIT_FAILED);
    glDeleteSync(fence);
}

static void run(void (*overwrite)(void))
{
    scaffold_canvas_open(EGL_OPENGL_API);
    scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    GLuint reader = scaffold_program(
        VERTEX_SHADER, "#version 430\nlayout(binding = 0) uniform Block { uint color; };\n"
                       "out vec4 result; void main() { result = unpackUnorm4x8(color); }");
    glGenQueries(1, &query);
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, SIZE, NULL, ACCESS | GL_DYNAMIC_STORAGE_BIT);
    volatile GLuint *word = glMapNamedBufferRange(buffer, 0, SIZE, ACCESS);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 0, 16);
    for (int round = 0; round < 3; round++) {
        *word = SCAFFOLD_GREEN;
        glBeginQuery(GL_SAMPLES_PASSED, query);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glEndQuery(GL_SAMPLES_PASSED);
        scaffold_expect(SCAFFOLD_GREEN);
        /* A wait for earlier work says nothing of the write. */
        GLsync earlier = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        overwrite();
        glUseProgram(reader);
        glClientWaitSync(earlier, 0, UINT64_MAX);
        glDeleteSync(earlier);
        if (round % 2)
            glFinish();
        else
            wait_for_fence();
        CHECK(*word != SCAFFOLD_GREEN);
    }
}

static void by_named_query(void)
{
    glGetQueryBufferObjectuiv(query, buffer, GL_QUERY_RESULT, 0);
}

static void by_bound_query(void)
{
    glBindBuffer(GL_QUERY_BUFFER, buffer);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, NULL);
    glBindBuffer(GL_QUERY_BUFFER, 0);
}

static void by_pixels(void)
{
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

static void by_clear(void)
{
    glClearNamedBufferData(buffer, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}

static void by_update(void)
{
    glNamedBufferSubData(buffer, 0, 4, &(GLuint){5});
}

static void by_copy(void)
{
    scaffold_buffer(GL_COPY_READ_BUFFER, &(GLuint){5}, 4);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, 4);
}

static void draw_with(const char *fragment_source)
{
    scaffold_program(VERTEX_SHADER, fragment_source);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static void by_storage_block(void)
{
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 3, buffer);
    draw_with(FRAGMENT_SHADER("layout(binding = 3) buffer Block { uint word; };", "word = 5u"));
}

static void by_atomic_counter(void)
{
    glBindBufferBase(GL_ATOMIC_COUNTER_BUFFER, 1, buffer);
    draw_with(FRAGMENT_SHADER("layout(binding = 1) uniform atomic_uint counter;",
                              "atomicCounterIncrement(counter)"));
}

static void by_image(void)
{
    GLuint texture;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &texture);
    glTextureBuffer(texture, GL_R32UI, buffer);
    glBindImageTexture(0, texture, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_R32UI);
    draw_with(FRAGMENT_SHADER("layout(r32ui) uniform writeonly uimageBuffer image;",
                              "imageStore(image, 0, uvec4(5))"));
}

static void by_feedback(void)
{
    scaffold_program("#version 440\nin vec4 position; layout(xfb_offset = 0) out float value;\n"
                     "void main() { gl_Position = position; value = 2.0; }",
                     FRAGMENT_SHADER("", ""));
    GLuint feedback;
    glCreateTransformFeedbacks(1, &feedback);
    glTransformFeedbackBufferBase(feedback, 0, buffer);
    glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, feedback);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, 1);
    glEndTransformFeedback();
    glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, 0);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case ways[] = {
        {"named_query", by_named_query},
        {"bound_query", by_bound_query},
        {"pixels", by_pixels},
        {"clear", by_clear},
        {"update", by_update},
        {"copy", by_copy},
        {"storage_block", by_storage_block},
        {"atomic_counter", by_atomic_counter},
        {"image", by_image},
        {"feedback", by_feedback},
    };
    for (size_t i = 0; argc == 2 && i < sizeof ways / sizeof *ways; i++) {
        if (strcmp(argv[1], ways[i].name) == 0) {
            run(ways[i].run);
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
