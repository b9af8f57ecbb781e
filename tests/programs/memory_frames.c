/* Draws a frame from each kind of memory for which apitrace makes up calls of its own. */
#include <stdbool.h>
#include <string.h>

#include "scaffold/scaffold.h"

static const GLfloat corners[] = {9, 9, 9, 9, -0.9F, -0.9F, 0.8F, -0.7F, 0.1F, 0.9F, -0.8F, 0.6F};
static const GLubyte colours[] = {0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0};

static void bind_new_buffer(GLsizeiptr size)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, size, NULL, GL_DYNAMIC_DRAW);
}

static void draw_past_the_first_vertex(void)
{
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glColorPointer(3, GL_UNSIGNED_BYTE, 0, colours);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glDrawArrays(GL_TRIANGLES, 2, 3);
}

static void draw_element_by_element(void)
{
    glBegin(GL_TRIANGLES);
    for (GLint element = 5; element > 2; element--)
        glArrayElement(element);
    glEnd();
}

static void draw_client_indices(void)
{
    static const GLushort first[] = {2, 3, 4}, second[] = {2, 4, 5};
    glMultiDrawElements(GL_TRIANGLES, (GLsizei[]){3, 3}, GL_UNSIGNED_SHORT,
                        (const void *[]){first, second}, 2);
}

/* The bound buffer must be set aside for the client arrays, and be back for the next frame. */
static void draw_with_a_buffer_bound(void)
{
    bind_new_buffer(sizeof corners);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, (GLubyte[]){3, 4, 5});
}

static void draw_from_a_mapping(void)
{
    memcpy(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY), corners, sizeof corners);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glDrawArrays(GL_TRIANGLE_FAN, 2, 4);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

static void draw_with_the_second_texture_unit(void)
{
    glActiveTexture(GL_TEXTURE1);
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, colours + 6);
    glClientActiveTexture(GL_TEXTURE1);
    glTexCoordPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glClientActiveTexture(GL_TEXTURE0);
    glDrawArrays(GL_TRIANGLE_FAN, 2, 4);
    glDisable(GL_TEXTURE_2D);
}

static void draw_bits(void)
{
    GLubyte pattern[128];
    for (size_t i = 0; i < sizeof pattern; i++)
        pattern[i] = (GLubyte)(i * 37);
    glPolygonStipple(pattern);
    glEnable(GL_POLYGON_STIPPLE);
    glDrawArrays(GL_TRIANGLES, 2, 3);
    glDisable(GL_POLYGON_STIPPLE);
    glWindowPos2i(1, 1);
    glBitmap(32, 32, 0, 0, 0, 0, pattern);
}

static void draw_with_an_assembly_program(void)
{
    static const char text[] = "!!ARBfp1.0\nMOV result.color, {0.2, 0.4, 0.6, 1};\nEND";
    glProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, sizeof text - 1, text);
    glEnable(GL_FRAGMENT_PROGRAM_ARB);
    glDrawArrays(GL_TRIANGLES, 3, 3);
    glDisable(GL_FRAGMENT_PROGRAM_ARB);
}

static void draw_generic_attributes(void)
{
    GLuint program = scaffold_program(
        "#version 130\nin vec2 at; in uvec3 tint; in vec3 shade; out vec3 colour;\n"
        "void main() { gl_Position = vec4(at, 0, 1); colour = vec3(tint) / 510.0 + shade.bgr / "
        "4.0; }",
        "#version 130\nin vec3 colour; void main() { gl_FragColor = vec4(colour, 1); }");
    GLuint at = glGetAttribLocation(program, "at"), tint = glGetAttribLocation(program, "tint"),
           shade = glGetAttribLocation(program, "shade");
    glVertexAttribPointer(at, 2, GL_FLOAT, GL_FALSE, 0, corners);
    glVertexAttribIPointer(tint, 3, GL_UNSIGNED_BYTE, 0, colours);
    glVertexAttribPointer(shade, 3, GL_UNSIGNED_BYTE, GL_TRUE, 0, colours);
    glEnableVertexAttribArray(at);
    glEnableVertexAttribArray(tint);
    glEnableVertexAttribArray(shade);
    glDrawArrays(GL_TRIANGLE_FAN, 2, 4);
}

int main(int argc, char **argv)
{
    /* apitrace cannot record glArrayElement. */
    bool has_elements = argc > 1 && !strcmp(argv[1], "elements");
    void (*const frames[])(void) = {has_elements ? draw_element_by_element
                                                 : draw_past_the_first_vertex,
                                    draw_client_indices,
                                    draw_with_a_buffer_bound,
                                    draw_from_a_mapping,
                                    draw_with_the_second_texture_unit,
                                    draw_bits,
                                    draw_with_an_assembly_program,
                                    draw_generic_attributes};
    /* It sets no viewport, so only the recorded size can tell a replayer how large to draw. */
    struct scaffold_window window = scaffold_window_open(72, 56, NULL);
    /* glretrace draws its first frame before the window has grown. */
    glClear(GL_COLOR_BUFFER_BIT);
    scaffold_window_swap(&window);
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        frames[i]();
        CHECK(glGetError() == GL_NO_ERROR);
        scaffold_window_swap(&window);
    }
    scaffold_window_close(&window);
    return 0;
}
