/* Draws from buffers that are filled through each kind of mapping. */
#include <string.h>
#include <unistd.h>

#include "scaffold/memory.h"

#define COHERENT (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)
#define COLORS_SIZE (4 * sizeof(GLuint))
#define LARGE (64 << 20)

static struct scaffold_pbuffer open_with_positions(EGLenum api)
{
    struct scaffold_pbuffer canvas = scaffold_canvas_open(api);
    scaffold_use_color_program();
    scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    return canvas;
}

static void fill(void *place, GLuint color)
{
    memcpy(place, (GLuint[]){color, color, color, color}, COLORS_SIZE);
}

static void point_colors(size_t offset)
{
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, (void *)offset);
}

static void draw_expecting(GLuint color)
{
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    scaffold_expect(color);
}

static char *map_persistent(GLenum target, GLsizeiptr size, GLbitfield access, GLuint *name)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferStorage(target, size, NULL,
                    (access & ~GL_MAP_FLUSH_EXPLICIT_BIT) | GL_DYNAMIC_STORAGE_BIT);
    char *memory = glMapBufferRange(target, 0, size, access);
    CHECK(memory);
    if (name)
        *name = buffer;
    return memory;
}

static void map_range_and_draw(void)
{
    scaffold_buffer(GL_ARRAY_BUFFER, NULL, 4096);
    point_colors(1024);
    fill(glMapBufferRange(GL_ARRAY_BUFFER, 1024, COLORS_SIZE, GL_MAP_WRITE_BIT), SCAFFOLD_RED);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    draw_expecting(SCAFFOLD_RED);
}

static void plain(void)
{
    open_with_positions(EGL_OPENGL_API);
    map_range_and_draw();
    GLuint buffer = scaffold_buffer(GL_ARRAY_BUFFER, NULL, COLORS_SIZE);
    point_colors(0);
    fill(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY), SCAFFOLD_GREEN);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glUnmapBuffer(GL_COPY_READ_BUFFER);
    draw_expecting(SCAFFOLD_GREEN);
    fill(glMapNamedBuffer(buffer, GL_READ_WRITE), SCAFFOLD_BLUE);
    glUnmapNamedBuffer(buffer);
    draw_expecting(SCAFFOLD_BLUE);
    glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY);
    glUnmapBuffer(GL_ARRAY_BUFFER);
}

static void plain_es(void)
{
    open_with_positions(EGL_OPENGL_ES_API);
    map_range_and_draw();
}

static void explicit_flush(void)
{
    open_with_positions(EGL_OPENGL_API);
    scaffold_buffer(GL_ARRAY_BUFFER, NULL, 1 << 20);
    char *memory = glMapBufferRange(GL_ARRAY_BUFFER, 4096, 1 << 19,
                                    GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT);
    fill(memory + 256, SCAFFOLD_GREEN);
    glFlushMappedBufferRange(GL_ARRAY_BUFFER, 256, COLORS_SIZE);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    point_colors(4096 + 256);
    draw_expecting(SCAFFOLD_GREEN);

    memory =
        map_persistent(GL_ARRAY_BUFFER, 1 << 20,
                       GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_FLUSH_EXPLICIT_BIT, NULL);
    fill(memory + 512, SCAFFOLD_RED);
    glFlushMappedBufferRange(GL_ARRAY_BUFFER, 512, COLORS_SIZE);
    point_colors(512);
    draw_expecting(SCAFFOLD_RED);
}

/* Each draw uses 16 bytes of a large mapping, all of which has changed. */
static void coherent(void)
{
    open_with_positions(EGL_OPENGL_API);
    char *memory = map_persistent(GL_ARRAY_BUFFER, LARGE, COHERENT, NULL);
    memset(memory, 0x55, LARGE);
    for (size_t offset = 0; offset < LARGE; offset += LARGE / 4) {
        fill(memory + offset, SCAFFOLD_GREEN);
        point_colors(offset);
        draw_expecting(SCAFFOLD_GREEN);
        draw_expecting(SCAFFOLD_GREEN);
        fill(memory + offset, SCAFFOLD_RED);
        draw_expecting(SCAFFOLD_RED);
    }
}

static void filled_by_read(void)
{
    open_with_positions(EGL_OPENGL_API);
    char *memory = map_persistent(GL_ARRAY_BUFFER, 8192, COHERENT, NULL);
    point_colors(4096);
    fill(memory + 4096, SCAFFOLD_RED);
    draw_expecting(SCAFFOLD_RED);
    GLuint colors[4];
    int ends[2];
    fill(colors, SCAFFOLD_BLUE);
    CHECK(pipe(ends) == 0 && write(ends[1], colors, sizeof colors) == sizeof colors);
    CHECK(read(ends[0], memory + 4096, sizeof colors) == sizeof colors);
    draw_expecting(SCAFFOLD_BLUE);
}

static void shared(void)
{
    struct scaffold_pbuffer canvas = open_with_positions(EGL_OPENGL_API);
    EGLContext loader = eglCreateContext(canvas.display, canvas.config, canvas.context, NULL);
    CHECK(eglMakeCurrent(canvas.display, canvas.surface, canvas.surface, loader));
    GLuint buffer;
    char *memory = map_persistent(GL_ARRAY_BUFFER, 4096, COHERENT, &buffer);
    glFinish();
    CHECK(eglMakeCurrent(canvas.display, canvas.surface, canvas.surface, canvas.context));
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    point_colors(0);
    fill(memory, SCAFFOLD_GREEN);
    draw_expecting(SCAFFOLD_GREEN);
}

static void indices_and_commands(void)
{
    open_with_positions(EGL_OPENGL_API);
    GLuint buffer;
    char *memory = map_persistent(GL_ARRAY_BUFFER, 1 << 20, COHERENT, &buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer);
    glEnableVertexAttribArray(1);
    glVertexAttribFormat(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 256);
    glVertexAttribBinding(1, 3);
    glBindVertexBuffer(3, buffer, 4096, 512);
    glVertexBindingDivisor(3, 1);
    fill(memory + 4096 + 256 + 5 * (size_t)512, SCAFFOLD_BLUE);
    memcpy(memory + 200000, (GLushort[]){0, 1, 2, 3}, 8);
    memcpy(memory + 300000, (GLuint[]){4, 1, 100000, 0, 5}, 20);
    glDrawElementsIndirect(GL_TRIANGLE_STRIP, GL_UNSIGNED_SHORT, (void *)300000);
    scaffold_expect(SCAFFOLD_BLUE);
}

static void use_fragment_shader(const char *source)
{
    scaffold_program("#version 430\nin vec4 position; void main() { gl_Position = position; }",
                     source);
}

static void shader_buffers(void)
{
    open_with_positions(EGL_OPENGL_API);
    scaffold_program("#version 430\n"
                     "layout(binding = 2) uniform Block { uint red; };\n"
                     "uniform usamplerBuffer texels; in vec4 position; out vec4 shade;\n"
                     "void main() {\n"
                     "    gl_Position = position;\n"
                     "    shade = unpackUnorm4x8(red | texelFetch(texels, 1).x);\n"
                     "}",
                     "#version 430\nin vec4 shade; out vec4 color; void main() { color = shade; }");
    GLuint buffer;
    char *memory = map_persistent(GL_UNIFORM_BUFFER, 1 << 20, COHERENT, &buffer);
    glTexBufferRange(GL_TEXTURE_BUFFER, GL_R32UI, buffer, 65536, COLORS_SIZE);
    glBindBufferRange(GL_UNIFORM_BUFFER, 2, buffer, 4096, COLORS_SIZE);
    fill(memory + 4096, SCAFFOLD_RED);
    fill(memory + 65536, SCAFFOLD_GREEN);
    draw_expecting(SCAFFOLD_RED | SCAFFOLD_GREEN);
    /* Misaligned, so refused: the range before it stays bound. */
    glBindBufferRange(GL_UNIFORM_BUFFER, 2, buffer, 8193, COLORS_SIZE);
    fill(memory + 4096, SCAFFOLD_BLUE);
    draw_expecting(SCAFFOLD_BLUE | SCAFFOLD_GREEN);
}

/* The clear that ends each check comes before the next write. */
static void uniforms_in_place(void)
{
    open_with_positions(EGL_OPENGL_API);
    use_fragment_shader("#version 430\n"
                        "layout(binding = 0) uniform Block { uint color; }; out vec4 result;\n"
                        "void main() { result = unpackUnorm4x8(color); }");
    GLuint buffer;
    char *memory = map_persistent(GL_UNIFORM_BUFFER, 64, COHERENT, &buffer);
    const GLuint colors[] = {SCAFFOLD_RED, SCAFFOLD_GREEN, SCAFFOLD_BLUE};
    for (int i = 0; i < 3; i++) {
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
        fill(memory, colors[i]);
        draw_expecting(colors[i]);
    }
}

/* The program writes the same value each time, and in between a shader changes it. */
static void counter_reset(void)
{
    open_with_positions(EGL_OPENGL_API);
    use_fragment_shader("#version 430\n"
                        "layout(binding = 0) buffer Block { uint count; }; out vec4 result;\n"
                        "void main() { result = vec4(atomicAdd(count, 1u) < 64u, 0, 0, 1); }");
    GLuint buffer;
    char *memory =
        map_persistent(GL_SHADER_STORAGE_BUFFER, 64, COHERENT | GL_MAP_READ_BIT, &buffer);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    for (int pass = 0; pass < 3; pass++) {
        fill(memory, 0);
        draw_expecting(SCAFFOLD_RED);
        glFinish();
    }
}

static void transfers(void)
{
    open_with_positions(EGL_OPENGL_API);
    GLuint staging;
    char *memory = map_persistent(GL_COPY_READ_BUFFER, 1 << 20, COHERENT, &staging);
    scaffold_buffer(GL_ARRAY_BUFFER, NULL, COLORS_SIZE);
    point_colors(0);
    fill(memory + 8192, SCAFFOLD_GREEN);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 8192, 0, COLORS_SIZE);
    draw_expecting(SCAFFOLD_GREEN);

    glBindBuffer(GL_ARRAY_BUFFER, staging);
    point_colors(8192);
    glBufferSubData(GL_ARRAY_BUFFER, 8192, COLORS_SIZE, (GLuint[4]){0});
    glFinish();
    fill(memory + 8192, SCAFFOLD_GREEN);
    draw_expecting(SCAFFOLD_GREEN);

    use_fragment_shader("#version 430\nuniform sampler2D image; out vec4 result;\n"
                        "void main() { result = texelFetch(image, ivec2(1, 1), 0); }");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, staging);
    fill(memory + 500000, SCAFFOLD_BLUE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, (void *)500000);
    draw_expecting(SCAFFOLD_BLUE);
}

/* The driver frees the mapped memory with no unmap, and later calls that name it are refused. */
static void ends_without_unmap(void)
{
    open_with_positions(EGL_OPENGL_API);
    scaffold_buffer(GL_ARRAY_BUFFER, NULL, LARGE);
    glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    glBufferData(GL_ARRAY_BUFFER, 16, NULL, GL_STATIC_DRAW);
    CHECK(!glUnmapBuffer(GL_ARRAY_BUFFER));

    GLuint buffer;
    map_persistent(GL_ARRAY_BUFFER, LARGE, COHERENT, &buffer);
    CHECK(!glUnmapBuffer(GL_TEXTURE_2D));
    glFlushMappedBufferRange(GL_ARRAY_BUFFER, 0, 2 * (GLsizeiptr)LARGE);
    glDeleteBuffers(1, &buffer);
    CHECK(!glUnmapNamedBuffer(buffer));
    map_range_and_draw();
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"plain", plain},
        {"plain_es", plain_es},
        {"explicit_flush", explicit_flush},
        {"coherent", coherent},
        {"filled_by_read", filled_by_read},
        {"shared", shared},
        {"indices_and_commands", indices_and_commands},
        {"shader_buffers", shader_buffers},
        {"uniforms_in_place", uniforms_in_place},
        {"counter_reset", counter_reset},
        {"transfers", transfers},
        {"ends_without_unmap", ends_without_unmap},
        {NULL, NULL},
    };
    return scaffold_run_case(argc, argv, cases);
}
