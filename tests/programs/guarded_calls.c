/* Passes GL exactly the memory that it touches, next to unreadable pages. */
#include <stdio.h>
#include <string.h>

#include "scaffold/memory.h"

static void print_texture(GLenum target, size_t size)
{
    unsigned char *texels = scaffold_before_guard(NULL, size);
    glGetTexImage(target, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    for (size_t i = 0; i < size; i++)
        printf("%02x", texels[i]);
    printf("\n");

    /* A replay checks what glReadPixels gives. */
    GLuint pixels[SCAFFOLD_SIDE * SCAFFOLD_SIDE];
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glEnable(target);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i < 4; i++) {
        glTexCoord3i(i % 2, i / 2, 2 * (i % 2));
        glVertex2fv(scaffold_quad[i]);
    }
    glEnd();
    glReadPixels(0, 0, SCAFFOLD_SIDE, SCAFFOLD_SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static unsigned char *count_up(unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)(i + 1);
    return bytes;
}

static void pixel_storage(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    /* Rows of 9 bytes lie 12 apart, and the last has no padding. */
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 3, 2, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 count_up(scaffold_before_guard(NULL, 21), 21));
    print_texture(GL_TEXTURE_2D, 24);

    /* What is skipped cannot be read. */
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 5);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 2);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 3);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_RGB, GL_UNSIGNED_BYTE,
                    count_up(scaffold_after_guard(NULL, 22), 22) - 35);
    print_texture(GL_TEXTURE_2D, 24);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, 2, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 count_up(scaffold_before_guard(NULL, 70), 70) - 83);
    print_texture(GL_TEXTURE_3D, 32);

    glPixelStorei(GL_PACK_ROW_LENGTH, 7);
    glPixelStorei(GL_PACK_SKIP_ROWS, 1);
    glReadPixels(0, 0, 2, 2, GL_RGB, GL_UNSIGNED_BYTE,
                 (char *)scaffold_before_guard(NULL, 30) - 24);
}

static void bitmap(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 20);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 11);
    const size_t size = 7 * 4 + 3;
    glColor3f(0, 1, 0);
    glWindowPos2i(0, 0);
    glBitmap(8, 8, 0, 0, 0, 0, memset(scaffold_before_guard(NULL, size), 0xff, size));
    scaffold_expect(SCAFFOLD_GREEN);
}

static void compressed(void)
{
    const GLenum format = GL_COMPRESSED_RED_RGTC1;
    scaffold_canvas_open(EGL_OPENGL_API);
    glPixelStorei(GL_UNPACK_COMPRESSED_BLOCK_SIZE, 8);
    glPixelStorei(GL_UNPACK_COMPRESSED_BLOCK_WIDTH, 4);
    glPixelStorei(GL_UNPACK_COMPRESSED_BLOCK_HEIGHT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 16);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 4);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 4);
    /* Two rows of one block: at 40 and at 72. */
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, format, 4, 8, 0, 16,
                           count_up(scaffold_before_guard(NULL, 40), 40) - 40);
    unsigned char *blocks = scaffold_before_guard(NULL, 16);
    glGetCompressedTexImage(GL_TEXTURE_2D, 0, blocks);
    CHECK(blocks[0] == 1 && blocks[15] == 40);
    print_texture(GL_TEXTURE_2D, 128);
}

/* Offsets that are also the addresses of nothing. */
static void offsets(void)
{
    const size_t far = 1 << 20;
    scaffold_canvas_open(EGL_OPENGL_API);
    GLuint buffer = scaffold_buffer(GL_PIXEL_PACK_BUFFER, NULL, 2 * far);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, (void *)far);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, (void *)far);
    print_texture(GL_TEXTURE_2D, 8);

    GLuint query;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    glBindBuffer(GL_QUERY_BUFFER, buffer);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, (GLuint *)far);
    glBufferSubData(GL_QUERY_BUFFER, (GLintptr)far, 16, (GLuint[]){0, 1, 0, 0});
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer);
    glDrawArraysIndirect(GL_POINTS, (void *)far);

    glDeleteBuffers(1, &buffer);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, "abcd");
    print_texture(GL_TEXTURE_2D, 4);
}

static void refused(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    void *none = scaffold_before_guard(NULL, 0);
    void *little = scaffold_before_guard(NULL, 16);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, -1, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, none);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1 << 20, 1 << 20, 0, GL_RGBA, GL_FLOAT, little);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_FOG, GL_UNSIGNED_BYTE, none);
    glTexImage2D(GL_PROXY_TEXTURE_2D, 0, GL_RGBA, 64, 64, 0, GL_RGBA, GL_UNSIGNED_BYTE, none);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 63, 63, GL_RGB, GL_UNSIGNED_BYTE, little);
    glBufferData(GL_ARRAY_BUFFER, 1 << 20, little, GL_STATIC_DRAW);
    glBufferSubData(GL_FOG, 0, 8, none);
    glDrawElements(GL_TRIANGLES, -3, GL_UNSIGNED_INT, none);
    glDrawElements(GL_TRIANGLES, 3, GL_FLOAT, none);
    glMultiDrawElements(GL_TRIANGLES, none, GL_UNSIGNED_INT, none, -1);
    glDeleteBuffers(-1, none);
    glCallLists(4, GL_FOG, none);
    glUniform4fv(0, 1000, little);
    glLightfv(GL_LIGHT0, GL_FOG, none);
    glShaderSource(12345, 2, none, NULL);
    glObjectLabel(GL_TEXTURE, 12345, 100, little);
    glBegin(GL_POINTS);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, none);
    glGetIntegerv(GL_COMPRESSED_TEXTURE_FORMATS, none);
    glEnd();
}

static void refused_outputs(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    char *none = scaffold_before_guard(NULL, 0);
    glGenTextures(-1, (GLuint *)none);
    glGetIntegerv(GL_TRIANGLES, (GLint *)none);
    glGetShaderiv(12345, GL_COMPILE_STATUS, (GLint *)(none + 64));
    glGetShaderInfoLog(12345, 1000, (GLsizei *)none, scaffold_before_guard("no end", 6));
    glGetAttachedShaders(12345, 8, (GLsizei *)(none + 64), (GLuint *)(none + 128));
    glGetUniformfv(12345, 0, (GLfloat *)none);
    glGetActiveUniformBlockiv(0, 3, GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES, (GLint *)none);
    glGetTexImage(GL_TEXTURE_2D, 99, GL_RGBA, GL_UNSIGNED_BYTE, none);
    glGetTexImage(GL_FOG, 0, GL_RGBA, GL_UNSIGNED_BYTE, none);
    glGetTextureImage(12345, 0, GL_RGBA, GL_UNSIGNED_BYTE, 1 << 30, none);
    glGetCompressedTexImage(GL_TEXTURE_2D, 0, none);
    glReadnPixels(0, 0, 8, 8, GL_RGBA, GL_UNSIGNED_BYTE, 4, scaffold_before_guard(NULL, 4));
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, 64, none + 64);
    glGetMapfv(GL_FOG, GL_COEFF, (GLfloat *)none);
}

static void counts(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, scaffold_before_guard((GLfloat[]){1, 2, 3}, 12));
    glMaterialfv(GL_FRONT, GL_SHININESS, scaffold_before_guard((GLfloat[]){5}, 4));
    glGetFloatv(GL_MODELVIEW_MATRIX, scaffold_before_guard(NULL, 64));
    glGetVertexAttribIiv(1, GL_CURRENT_VERTEX_ATTRIB, scaffold_before_guard(NULL, 16));
    glMap1f(GL_MAP1_VERTEX_3, 0, 1, 4, 2,
            scaffold_before_guard((GLfloat[]){1, 2, 3, 0, 4, 5, 6}, 28));
    glGetMapfv(GL_MAP1_VERTEX_3, GL_COEFF, scaffold_before_guard(NULL, 24));
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, 6, scaffold_before_guard("no end", 6));
    glPopDebugGroup();

    GLuint program =
        scaffold_program("uniform vec3 a[4]; void main() { gl_Position = vec4(a[3] + a[2], 1); }",
                         "void main() { gl_FragColor = vec4(1); }");
    GLint last = glGetUniformLocation(program, "a[3]");
    /* GL ignores the elements past the end of the uniform array. */
    glUniform3fv(last, 50, scaffold_before_guard((GLfloat[]){7, 8, 9}, 12));
    glGetUniformfv(program, last, scaffold_before_guard(NULL, 12));
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"pixel_storage", pixel_storage},
        {"bitmap", bitmap},
        {"compressed", compressed},
        {"offsets", offsets},
        {"refused", refused},
        {"refused_outputs", refused_outputs},
        {"counts", counts},
        {NULL, NULL},
    };
    return scaffold_run_case(argc, argv, cases);
}
