/* One call for each way that a value is stored. */
#include "scaffold/scaffold.h"

static void read_back(unsigned char fill)
{
    unsigned char pixels[2][8];
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i / 8][i % 8] = fill;
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    glReadPixels(0, 0, 1, 2, GL_RGB, GL_UNSIGNED_BYTE, pixels);
}

int main(void)
{
    static const unsigned char data[4096] = {1};
    static const char *const sources[] = {"void main() {}and no more", "\n"};
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    GLint viewport[4];
    GLuint buffer;
    GLchar label[16];

    glColor3b(-1, 2, 3);
    glTranslated(0.1, -2, 1e100);
    glNormal3fv((const GLfloat[]){0.5F, 1, 2});
    glGetIntegerv(GL_VIEWPORT, viewport);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof data, data, GL_STATIC_DRAW);
    glBindBuffersRange(GL_UNIFORM_BUFFER, 0, 1, &buffer, (GLintptr[]){0}, (GLsizeiptr[]){16});
    glObjectLabel(GL_BUFFER, buffer, 4, "meshes");
    glGetObjectLabel(GL_BUFFER, buffer, sizeof label, NULL, label);
    glShaderSource(glCreateShader(GL_VERTEX_SHADER), 2, sources, (const GLint[]){14, -1});
    CHECK(glGetError() == GL_NO_ERROR);
    glDeleteTextures(-1, &buffer);

    glClear(GL_COLOR_BUFFER_BIT);
    read_back(0x11);
    read_back(0x22);
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    read_back(0x11);
    scaffold_pbuffer_swap(&pbuffer);
    return 0;
}
