/* Builds programs that depend on the driver's leniency, and never asks how that went. */
#include "scaffold/scaffold.h"

#define GREEN "void main() { gl_FragColor = vec4(0, 1, 0, 1); }"

static struct scaffold_window window;

static void show(GLuint shader)
{
    GLuint program = glCreateProgram();
    glCompileShader(shader);
    glAttachShader(program, shader);
    glLinkProgram(program);
    glDeleteShader(shader);
    glUseProgram(program);
    glRectf(-1, -1, 1, 1);
    scaffold_window_swap(&window);
}

static GLuint shader_of(GLsizei count, const char *const *texts, const GLint *lengths)
{
    GLuint shader = glCreateShader(GL_FRAGMENT_SHADER);
    glShaderSource(shader, count, texts, lengths);
    return shader;
}

static void new_version(void)
{
    show(shader_of(2, (const char *[]){"#version 450 compatibility\n", GREEN}, NULL));
}

static void late_directive(void)
{
    show(shader_of(
        2, (const char *[]){"float x;\n#extension GL_ARB_draw_buffers : enable\n", GREEN}, NULL));
}

/* Mesa refuses the second source, and keeps the first. */
static void null_text(void)
{
    GLuint shader = shader_of(1, (const char *[]){GREEN}, NULL);
    glShaderSource(shader, 2, (const char *[]){"void main() { gl_FragColor = vec4(1); }", NULL},
                   NULL);
    show(shader);
}

/* Mesa reads no further than the terminator. */
static void counted_terminator(void)
{
    show(shader_of(2, (const char *[]){GREEN, "#error"}, (GLint[]){sizeof GREEN, -1}));
}

static void empty_array(void)
{
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glBufferData(GL_ARRAY_BUFFER, 0, (void *)4, GL_STATIC_DRAW);
    show(shader_of(1, (const char *[]){GREEN}, NULL));
}

static void signalling_nan(void)
{
    const union {
        GLuint bits;
        GLfloat number;
    } odd = {0x7f800001};
    scaffold_program("void main() { gl_Position = gl_Vertex; }",
                     "#version 330 compatibility\nuniform float odd; void main() {"
                     "gl_FragColor = vec4(0, floatBitsToUint(odd) == 0x7f800001u, 0, 1); }");
    glUniform1f(0, odd.number);
    glRectf(-1, -1, 1, 1);
    scaffold_window_swap(&window);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(new_version),
                                                 SCAFFOLD_CASE(late_directive),
                                                 SCAFFOLD_CASE(null_text),
                                                 SCAFFOLD_CASE(counted_terminator),
                                                 SCAFFOLD_CASE(empty_array),
                                                 SCAFFOLD_CASE(signalling_nan),
                                                 {NULL, NULL}};
    window = scaffold_window_open(4, 4, NULL);
    return scaffold_run_case(argc, argv, cases);
}
