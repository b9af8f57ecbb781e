/* Persistent mappings that are large, or many. COUNT is their size in MiB, or their number. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "scaffold/memory.h"

#define COHERENT (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)
#define VERTEX_SHADER "#version 430\nin vec4 position; void main() { gl_Position = position; }"
#define DRAWS 40

static size_t count;

static void open_canvas(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

static GLuint *map_new(GLenum target, size_t size, GLuint *buffer)
{
    glGenBuffers(1, buffer);
    glBindBuffer(target, *buffer);
    glBufferStorage(target, (GLsizeiptr)size, NULL, COHERENT);
    GLuint *words = glMapBufferRange(target, 0, (GLsizeiptr)size, COHERENT);
    CHECK(words);
    return words;
}

static GLuint *bind_storage(void)
{
    GLuint buffer;
    GLuint *words = map_new(GL_SHADER_STORAGE_BUFFER, count << 20, &buffer);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    return words;
}

static void draw_expecting(GLuint color)
{
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    scaffold_expect(color);
}

static void unread(void)
{
    open_canvas();
    GLuint *words = bind_storage();
    scaffold_program(VERTEX_SHADER,
                     "#version 430\nout vec4 result; void main() { result = vec4(1, 0, 0, 1); }");
    for (int i = 0; i < DRAWS; i++) {
        words[i] = 1;
        draw_expecting(SCAFFOLD_RED);
    }
}

static void store_by_system_call(GLuint *word, GLuint value)
{
    int ends[2];
    CHECK(pipe(ends) == 0 && write(ends[1], &value, sizeof value) == sizeof value);
    CHECK(read(ends[0], word, sizeof value) == sizeof value);
    close(ends[0]);
    close(ends[1]);
}

/*
 * Each draw reads a word that was just stored, anywhere from the first to the last. Between the
 * third and the last draw a page that nothing uses is unreadable, so to compare it would crash.
 */
static void scattered(void)
{
    open_canvas();
    GLuint *words = bind_storage();
    scaffold_program(VERTEX_SHADER, "#version 430\nbuffer Block { uint words[]; };\n"
                                    "layout(location = 0) uniform uint place; out vec4 result;\n"
                                    "void main() { result = unpackUnorm4x8(words[place]); }");
    size_t last = (count << 20) / sizeof *words - 1;
    char *unused = (char *)(words + last / DRAWS / 2);
    unused -= (uintptr_t)unused % SCAFFOLD_PAGE;
    for (int i = 0; i < DRAWS; i++) {
        size_t place = last * (size_t)(i * 7 % DRAWS) / (DRAWS - 1);
        GLuint color = 0xff000001U + (GLuint)i;
        if (i == 3 && getenv("FORBID_A_PAGE"))
            CHECK(mprotect(unused, SCAFFOLD_PAGE, PROT_NONE) == 0);
        if (i % 4 == 3)
            store_by_system_call(&words[place], color);
        else
            words[place] = color;
        glUniform1ui(0, (GLuint)place);
        draw_expecting(color);
    }
    CHECK(mprotect(unused, SCAFFOLD_PAGE, PROT_READ | PROT_WRITE) == 0);
}

/* Prints the most memory that the process has had, in KiB. */
static void many(void)
{
    open_canvas();
    scaffold_program(VERTEX_SHADER,
                     "#version 430\nuniform Block { uint color; }; out vec4 result;\n"
                     "void main() { result = unpackUnorm4x8(color); }");
    GLuint *buffers = calloc(count, sizeof *buffers), **words = calloc(count, sizeof *words);
    CHECK(buffers && words);
    for (size_t i = 0; i < count; i++)
        words[i] = map_new(GL_UNIFORM_BUFFER, 256, &buffers[i]);
    glEnable(GL_RASTERIZER_DISCARD);
    for (size_t i = 0; i < count; i++) {
        *words[i] = i ? SCAFFOLD_RED : SCAFFOLD_BLUE;
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffers[i]);
        glDrawArrays(GL_POINTS, 0, 0);
    }
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffers[0]);
    draw_expecting(SCAFFOLD_BLUE);
    struct rusage usage;
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
    printf("%ld\n", usage.ru_maxrss);
    for (size_t i = 0; i < count; i++)
        glDeleteBuffers(1, &buffers[i]);
    free(buffers);
    free(words);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"unread", unread},
        {"scattered", scattered},
        {"many", many},
        {NULL, NULL},
    };
    CHECK(getenv("COUNT"));
    count = strtoul(getenv("COUNT"), NULL, 10);
    return scaffold_run_case(argc, argv, cases);
}
