/* Calls that GL refuses, or carries out later, must not mislead the tracer's shadow state. */
#include <string.h>

#include "scaffold/memory.h"

#define COHERENT (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)
#define VERTEX_SHADER "#version 430\nin vec4 position; void main() { gl_Position = position; }"
#define BLOCK_SHADER(binding)                                                                      \
    "#version 430\nlayout(binding = " #binding ") uniform Block { uint color; };\n"                \
    "out vec4 result; void main() { result = unpackUnorm4x8(color); }"

static const GLuint reds[4] = {SCAFFOLD_RED, SCAFFOLD_RED, SCAFFOLD_RED, SCAFFOLD_RED};
static const GLuint greens[4] = {SCAFFOLD_GREEN, SCAFFOLD_GREEN, SCAFFOLD_GREEN, SCAFFOLD_GREEN};

static void open_canvas(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    scaffold_use_color_program();
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, scaffold_quad);
    glEnableVertexAttribArray(0);
}

static void draw_expecting(GLuint color)
{
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glFlush();
    scaffold_expect(color);
}

static void refused_pointers(void)
{
    open_canvas();
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, greens);
    draw_expecting(SCAFFOLD_GREEN);
    glVertexAttribPointer(1, 5, GL_UNSIGNED_BYTE, GL_TRUE, 0, reds);
    draw_expecting(SCAFFOLD_GREEN);
    glVertexAttribIPointer(1, 1, GL_FLOAT, 0, reds);
    draw_expecting(SCAFFOLD_GREEN);

    GLuint buffer = scaffold_buffer(GL_ARRAY_BUFFER, NULL, sizeof reds);
    glVertexAttribPointer(1, 3, GL_INT_2_10_10_10_REV, GL_TRUE, 0, NULL);
    glBindVertexArray(77);
    draw_expecting(SCAFFOLD_GREEN);

    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBegin(GL_POINTS);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glDisableVertexAttribArray(1);
    glEnd();
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, reds);
    draw_expecting(SCAFFOLD_RED);
}

static void refused_pixel_modes(void)
{
    open_canvas();
    scaffold_program(VERTEX_SHADER, "#version 430\nuniform sampler2D image; out vec4 result;\n"
                                    "void main() { result = texelFetch(image, ivec2(0, 1), 0); }");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    const GLuint pixels[] = {0, 0, 0, 0, SCAFFOLD_BLUE};
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 3);
    glPixelStoref(GL_UNPACK_ROW_LENGTH, 2.9F);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, -1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 scaffold_before_guard(pixels, sizeof pixels));
    draw_expecting(SCAFFOLD_BLUE);
}

static void refused_storage(void)
{
    open_canvas();
    glEnableVertexAttribArray(1);
    scaffold_buffer(GL_ARRAY_BUFFER, NULL, sizeof reds);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, NULL);
    void *memory = glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    glBufferData(GL_ARRAY_BUFFER, 32 << 20, NULL, GL_FOG);
    memcpy(memory, reds, sizeof reds);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    draw_expecting(SCAFFOLD_RED);
    memcpy(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY), greens, sizeof greens);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    draw_expecting(SCAFFOLD_GREEN);
}

/* Two programs read two bindings of one mapping. */
static void programs(void)
{
    open_canvas();
    GLuint second = scaffold_program(VERTEX_SHADER, BLOCK_SHADER(2));
    GLuint first = scaffold_program(VERTEX_SHADER, BLOCK_SHADER(1));
    GLuint buffer;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, 1024, NULL, COHERENT);
    GLuint *words = glMapNamedBufferRange(buffer, 0, 1024, COHERENT);
    glBindBufferRange(GL_UNIFORM_BUFFER, 1, buffer, 0, 16);
    glBindBufferRange(GL_UNIFORM_BUFFER, 2, buffer, 512, 16);

    words[0] = SCAFFOLD_RED;
    glUseProgram(glCreateProgram());
    draw_expecting(SCAFFOLD_RED);

    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glUseProgram(second);
    glEndList();
    words[0] = SCAFFOLD_GREEN;
    draw_expecting(SCAFFOLD_GREEN);
    words[128] = SCAFFOLD_BLUE;
    glCallList(list);
    draw_expecting(SCAFFOLD_BLUE);
    glUseProgram(first);
    words[0] = SCAFFOLD_RED;
    draw_expecting(SCAFFOLD_RED);
}

static void restart_in_a_list(void)
{
    open_canvas();
    glEnableVertexAttribArray(1);
    GLuint colors[4];
    memcpy(colors, greens, sizeof greens);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, colors);
    glPrimitiveRestartIndex(3);
    glEnable(GL_PRIMITIVE_RESTART);
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glDisable(GL_PRIMITIVE_RESTART);
    glEndList();
    glFlush();
    glCallList(list);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, (GLubyte[]){0, 1, 2, 3});
    glFlush();
    scaffold_expect(SCAFFOLD_GREEN);
}

/* The indices in a buffer change by a copy, and by an update that is refused. */
static void indices_change(void)
{
    open_canvas();
    GLfloat positions[2][4][2];
    GLuint colors[2][4];
    for (int i = 0; i < 2; i++) {
        memcpy(positions[i], scaffold_quad, sizeof scaffold_quad);
        memcpy(colors[i], i ? greens : reds, sizeof reds);
    }
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, positions);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, colors);
    const GLubyte low[] = {0, 1, 2, 3}, high[] = {4, 5, 6, 7};
    scaffold_buffer(GL_COPY_READ_BUFFER, high, sizeof high);
    scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, low, sizeof low);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, NULL);
    scaffold_expect(SCAFFOLD_RED);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ELEMENT_ARRAY_BUFFER, 0, 0, sizeof high);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, NULL);
    scaffold_expect(SCAFFOLD_GREEN);
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 1, sizeof low, low);
    memcpy(colors[1], reds, sizeof reds);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, NULL);
    scaffold_expect(SCAFFOLD_RED);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"refused_pointers", refused_pointers},
        {"refused_pixel_modes", refused_pixel_modes},
        {"refused_storage", refused_storage},
        {"programs", programs},
        {"restart_in_a_list", restart_in_a_list},
        {"indices_change", indices_change},
        {NULL, NULL},
    };
    return scaffold_run_case(argc, argv, cases);
}
