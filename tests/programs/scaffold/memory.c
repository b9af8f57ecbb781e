#include "scaffold/memory.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

const GLfloat scaffold_quad[4][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static size_t whole_pages(size_t size)
{
    return (size + SCAFFOLD_PAGE - 1) / SCAFFOLD_PAGE * SCAFFOLD_PAGE;
}

static void *place(const void *data, size_t size, size_t offset)
{
    const size_t guard = SCAFFOLD_PAGE;
    char *memory =
        mmap(NULL, whole_pages(size) + 2 * guard, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(memory != MAP_FAILED);
    CHECK(mprotect(memory + guard, whole_pages(size), PROT_READ | PROT_WRITE) == 0);
    return data ? memcpy(memory + guard + offset, data, size) : memory + guard + offset;
}

void *scaffold_before_guard(const void *data, size_t size)
{
    return place(data, size, whole_pages(size) - size);
}

void *scaffold_after_guard(const void *data, size_t size)
{
    return place(data, size, 0);
}

static void print_error(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                        const GLchar *message, const void *data)
{
    (void)source, (void)id, (void)severity, (void)data;
    if (type == GL_DEBUG_TYPE_ERROR)
        printf("%.*s\n", length, message);
}

struct scaffold_pbuffer scaffold_canvas_open(EGLenum api)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(SCAFFOLD_SIDE, SCAFFOLD_SIDE, api);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(print_error, NULL);
    glClear(GL_COLOR_BUFFER_BIT);
    return pbuffer;
}

void scaffold_use_color_program(void)
{
    scaffold_program("#version 300 es\n"
                     "layout(location = 0) in vec4 position;\n"
                     "layout(location = 1) in vec4 color;\n"
                     "out vec4 shade;\n"
                     "void main() { gl_Position = position; shade = color; }\n",
                     "#version 300 es\n"
                     "precision highp float;\n"
                     "in vec4 shade;\n"
                     "out vec4 result;\n"
                     "void main() { result = shade; }\n");
}

void scaffold_expect(GLuint color)
{
    const GLuint rgb = 0x00ffffff;
    GLuint pixels[SCAFFOLD_SIDE * SCAFFOLD_SIDE];
    glReadPixels(0, 0, SCAFFOLD_SIDE, SCAFFOLD_SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < sizeof pixels / sizeof *pixels; i++)
        CHECK((pixels[i] & rgb) == (color & rgb));
    glClear(GL_COLOR_BUFFER_BIT);
}

GLuint scaffold_buffer(GLenum target, const void *data, size_t size)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_DYNAMIC_DRAW);
    return buffer;
}
