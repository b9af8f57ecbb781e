/* Draws from client memory that ends, or begins, at an unreadable page. */
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#include "scaffold/memory.h"

#define GUARDED(array) scaffold_before_guard(array, sizeof(array))

static const GLuint greens[4] = {SCAFFOLD_GREEN, SCAFFOLD_GREEN, SCAFFOLD_GREEN, SCAFFOLD_GREEN};
static const GLuint reds[4] = {SCAFFOLD_RED, SCAFFOLD_RED, SCAFFOLD_RED, SCAFFOLD_RED};
static const GLushort strip[] = {0, 1, 2, 3};

/* The arrays' own vertices are those from `first` on: what lies before them cannot be read. */
static GLuint *point_fixed(int first)
{
    GLuint *colors = scaffold_after_guard(greens, sizeof greens);
    char *positions = scaffold_after_guard(scaffold_quad, sizeof scaffold_quad);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, positions - first * sizeof *scaffold_quad);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, colors - first);
    return colors;
}

static void point_generic(void)
{
    scaffold_use_color_program();
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, GUARDED(scaffold_quad));
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, GUARDED(greens));
}

static void draw_expecting(GLuint color)
{
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    scaffold_expect(color);
}

static void changes_between_draws(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    GLuint *colors = point_fixed(100);
    glDrawArrays(GL_TRIANGLE_STRIP, 100, 4);
    scaffold_expect(SCAFFOLD_GREEN);
    memcpy(colors, reds, sizeof reds);
    glDrawArrays(GL_TRIANGLE_STRIP, 100, 4);
    scaffold_expect(SCAFFOLD_RED);
}

static void interleaved(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    struct {
        GLuint color;
        GLfloat position[2];
    } vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i].color = SCAFFOLD_BLUE;
        memcpy(vertices[i].position, scaffold_quad[i], sizeof *scaffold_quad);
    }
    glInterleavedArrays(GL_C4UB_V2F, 0, GUARDED(vertices));
    draw_expecting(SCAFFOLD_BLUE);

    const GLubyte three_bytes[] = {255, 0, 0, 9, 9, 255, 0, 0, 9, 9, 255, 0, 0, 9, 9, 255, 0, 0};
    glColorPointer(3, GL_UNSIGNED_BYTE, 5, GUARDED(three_bytes));
    draw_expecting(SCAFFOLD_RED);
    glColorPointer(GL_BGRA, GL_UNSIGNED_BYTE, 0, GUARDED(reds));
    draw_expecting(SCAFFOLD_BLUE);
}

static void texture_units(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    scaffold_program("void main() { gl_Position = gl_Vertex; gl_FrontColor = gl_MultiTexCoord2; }",
                     "void main() { gl_FragColor = gl_Color; }");
    const GLfloat coordinates[4][2] = {{0, 1}, {0, 1}, {0, 1}, {0, 1}};
    point_fixed(0);
    glClientActiveTexture(GL_TEXTURE2);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexCoordPointer(2, GL_FLOAT, 0, GUARDED(coordinates));
    glClientActiveTexture(GL_TEXTURE1);
    draw_expecting(SCAFFOLD_GREEN);
    GLint unit;
    glGetIntegerv(GL_CLIENT_ACTIVE_TEXTURE, &unit);
    CHECK(unit == GL_TEXTURE1);
}

static void divisors(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_generic();
    const GLuint colors[] = {SCAFFOLD_RED, SCAFFOLD_GREEN, SCAFFOLD_BLUE};
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, GUARDED(colors));
    glVertexAttribDivisor(1, 2);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 6);
    scaffold_expect(SCAFFOLD_BLUE);
    glDrawArraysInstancedBaseInstance(GL_TRIANGLE_STRIP, 0, 4, 2, 1);
    scaffold_expect(SCAFFOLD_GREEN);
}

static void base_vertex(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_fixed(50);
    glDrawElementsBaseVertex(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, GUARDED(strip), 50);
    scaffold_expect(SCAFFOLD_GREEN);
    const GLuint high[] = {70, 71, 72, 73};
    glDrawRangeElementsBaseVertex(GL_TRIANGLE_STRIP, 70, 73, 4, GL_UNSIGNED_INT, GUARDED(high),
                                  -20);
    scaffold_expect(SCAFFOLD_GREEN);
}

static void restart(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_generic();
    const GLushort chosen[] = {0, 1, 2, 9000, 1, 2, 3};
    glEnable(GL_PRIMITIVE_RESTART);
    glPrimitiveRestartIndex(9000);
    glDrawElements(GL_TRIANGLE_STRIP, 7, GL_UNSIGNED_SHORT, GUARDED(chosen));
    scaffold_expect(SCAFFOLD_GREEN);
    const GLubyte fixed[] = {0, 1, 2, 255, 1, 2, 3};
    glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    glDrawElements(GL_TRIANGLE_STRIP, 7, GL_UNSIGNED_BYTE, GUARDED(fixed));
    scaffold_expect(SCAFFOLD_GREEN);
}

static void draw_with_index_buffer(EGLenum api)
{
    scaffold_canvas_open(api);
    point_generic();
    const GLushort indices[] = {900, 0, 1, 2, 3};
    scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, sizeof indices);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, (void *)sizeof *indices);
    scaffold_expect(SCAFFOLD_GREEN);
}

static void index_buffer(void)
{
    draw_with_index_buffer(EGL_OPENGL_API);
}

static void index_buffer_es(void)
{
    draw_with_index_buffer(EGL_OPENGL_ES_API);
}

static void index_buffer_es2(void)
{
    scaffold_canvas_open(EGL_OPENGL_ES_API);
    CHECK(strstr((const char *)glGetString(GL_VERSION), "ES 2.0"));
    scaffold_program("attribute vec4 position; void main() { gl_Position = position; }",
                     "void main() { gl_FragColor = vec4(0, 1, 0, 1); }");
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, GUARDED(scaffold_quad));
    scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, strip, sizeof strip);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, NULL);
    scaffold_expect(SCAFFOLD_GREEN);
}

static void multi_draw(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_fixed(0);
    const GLsizei counts[] = {3, 3};
    glMultiDrawArrays(GL_TRIANGLES, (GLint[]){0, 1}, counts, 2);
    scaffold_expect(SCAFFOLD_GREEN);
    const void *indices[] = {scaffold_before_guard(strip, 6), scaffold_before_guard(strip + 1, 6)};
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_SHORT, indices, 2);
    scaffold_expect(SCAFFOLD_GREEN);
}

static void indirect(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_fixed(10);
    const GLuint command[] = {4, 1, 10, 0};
    glDrawArraysIndirect(GL_TRIANGLE_STRIP, GUARDED(command));
    scaffold_expect(SCAFFOLD_GREEN);
}

static void array_element(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    GLuint *colors = point_fixed(7);
    for (int pass = 0; pass < 2; pass++) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int i = 0; i < 4; i++)
            glArrayElement(7 + i);
        glEnd();
        scaffold_expect(pass ? SCAFFOLD_RED : SCAFFOLD_GREEN);
        memcpy(colors, reds, sizeof reds);
    }
}

static void locked(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_fixed(0);
    ((PFNGLLOCKARRAYSEXTPROC)eglGetProcAddress("glLockArraysEXT"))(0, 4);
    draw_expecting(SCAFFOLD_GREEN);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, GUARDED(reds));
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, strip);
    ((PFNGLUNLOCKARRAYSEXTPROC)eglGetProcAddress("glUnlockArraysEXT"))();
    scaffold_expect(SCAFFOLD_RED);
}

static void inside_list(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    GLuint *colors = point_fixed(0);
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, GUARDED(strip));
    glEndList();
    scaffold_expect(SCAFFOLD_BLACK);
    memcpy(colors, reds, sizeof reds);
    glCallList(list);
    scaffold_expect(SCAFFOLD_GREEN);
}

static void freed_but_enabled(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    point_generic();
    char *unused = scaffold_after_guard(NULL, SCAFFOLD_PAGE);
    glEnableVertexAttribArray(5);
    glVertexAttribPointer(5, 4, GL_FLOAT, GL_FALSE, 0, unused + 64);
    draw_expecting(SCAFFOLD_GREEN);
    CHECK(mprotect(unused, SCAFFOLD_PAGE, PROT_NONE) == 0);
    draw_expecting(SCAFFOLD_GREEN);
}

/* Bindings change with no glBindBuffer: by a pop, with the vertex array object, by a deletion. */
static void bindings_move(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    const size_t far = 1 << 20;
    GLuint *colors = point_fixed(0);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    GLuint buffer = scaffold_buffer(GL_ARRAY_BUFFER, NULL, 2 * far);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)far, sizeof reds, reds);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(far + sizeof reds), sizeof strip, strip);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, (void *)far);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, (void *)(far + sizeof reds));
    scaffold_expect(SCAFFOLD_RED);
    glPopClientAttrib();
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, strip);
    scaffold_expect(SCAFFOLD_GREEN);

    GLuint object;
    glGenVertexArrays(1, &object);
    glBindVertexArray(object);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glDrawArrays(GL_POINTS, 0, 1);
    glDeleteVertexArrays(1, &object);
    memcpy(colors, reds, sizeof reds);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, strip);
    scaffold_expect(SCAFFOLD_RED);

    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glDeleteBuffers(1, &buffer);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, greens);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, strip);
    scaffold_expect(SCAFFOLD_GREEN);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"changes_between_draws", changes_between_draws},
        {"interleaved", interleaved},
        {"texture_units", texture_units},
        {"divisors", divisors},
        {"base_vertex", base_vertex},
        {"restart", restart},
        {"index_buffer", index_buffer},
        {"index_buffer_es", index_buffer_es},
        {"index_buffer_es2", index_buffer_es2},
        {"multi_draw", multi_draw},
        {"indirect", indirect},
        {"array_element", array_element},
        {"locked", locked},
        {"inside_list", inside_list},
        {"freed_but_enabled", freed_but_enabled},
        {"bindings_move", bindings_move},
        {NULL, NULL},
    };
    return scaffold_run_case(argc, argv, cases);
}
