/*
 * Ways of streaming data that engines use. Each case makes ROUNDS draws, each with other data, and
 * checks their colours. A test counts the queries that the tracer adds.
 */
#include <stdlib.h>
#include <string.h>

#include "scaffold/memory.h"

#define COHERENT (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)
#define SLOT 256
#define SLOTS 16
#define RING ((GLsizeiptr)SLOT * SLOTS)
#define COLORS_SIZE (4 * sizeof(GLuint))
#define VERTEX_SHADER "#version 430\nin vec4 position; void main() { gl_Position = position; }"

static const GLushort strip[] = {0, 1, 2, 3};

static int rounds;
static GLuint buffer;
static char *ring;

static GLuint color_of(int round)
{
    return 0xff000000U | (GLuint)round * 0x030507U % 0x1000000U;
}

static size_t slot_of(int round)
{
    return (size_t)round % SLOTS * SLOT;
}

static void *fill(void *place, int round)
{
    GLuint color = color_of(round);
    return memcpy(place, (GLuint[]){color, color, color, color}, COLORS_SIZE);
}

static void open_canvas(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    scaffold_use_color_program();
    scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

static void make_ring(GLenum target, GLbitfield access)
{
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferStorage(target, RING, NULL, access & ~GL_MAP_FLUSH_EXPLICIT_BIT);
    CHECK(ring = glMapBufferRange(target, 0, RING, access));
}

static void point_colors(const void *pointer)
{
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, pointer);
}

static void draw(int round)
{
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    scaffold_expect(color_of(round));
}

static void draw_indexed(int round, size_t offset)
{
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, (void *)offset);
    scaffold_expect(color_of(round));
}

static void uniform_ring(void)
{
    open_canvas();
    GLuint program = scaffold_program(
        VERTEX_SHADER, "#version 430\nuniform Block { uint color; }; out vec4 result;\n"
                       "void main() { result = unpackUnorm4x8(color); }");
    make_ring(GL_UNIFORM_BUFFER, COHERENT);
    for (int i = 0; i < rounds; i++) {
        fill(ring + slot_of(i), i);
        glUseProgram(program);
        glUniformBlockBinding(program, 0, i % 3);
        if (i % 2)
            glBindBufferRange(GL_UNIFORM_BUFFER, i % 3, buffer, (GLintptr)slot_of(i), COLORS_SIZE);
        else
            glBindBuffersRange(GL_UNIFORM_BUFFER, i % 3, 1, &buffer,
                               &(GLintptr){(GLintptr)slot_of(i)}, &(GLsizeiptr){COLORS_SIZE});
        draw(i);
    }
}

static void texel_ring(void)
{
    open_canvas();
    scaffold_program(VERTEX_SHADER,
                     "#version 430\nuniform usamplerBuffer texels; out vec4 result;\n"
                     "void main() { result = unpackUnorm4x8(texelFetch(texels, 0).x); }");
    make_ring(GL_TEXTURE_BUFFER, COHERENT);
    GLuint textures[2];
    glGenTextures(2, textures);
    for (int i = 0; i < rounds; i++) {
        fill(ring + slot_of(i), i);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_BUFFER, textures[i % 2]);
        glTexBufferRange(GL_TEXTURE_BUFFER, GL_R32UI, buffer, (GLintptr)slot_of(i), COLORS_SIZE);
        draw(i);
    }
}

static void client_arrays(void)
{
    open_canvas();
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    GLuint colors[2][4];
    for (int i = 0; i < rounds; i++) {
        point_colors(fill(colors[i % 2], i));
        draw_indexed(i, (size_t)strip);
        glDisableVertexAttribArray(1);
    }
}

static void fixed_function(void)
{
    scaffold_canvas_open(EGL_OPENGL_API);
    struct {
        GLuint color;
        GLfloat position[2];
    } vertices[4];
    for (int i = 0; i < rounds; i++) {
        for (int corner = 0; corner < 4; corner++) {
            vertices[corner].color = color_of(i);
            memcpy(vertices[corner].position, scaffold_quad[corner], sizeof *scaffold_quad);
        }
        glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
        glInterleavedArrays(GL_C4UB_V2F, 0, vertices);
        glClientActiveTexture(GL_TEXTURE1);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(2, GL_FLOAT, 0, scaffold_quad);
        if (i % 2) {
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        } else {
            glBegin(GL_TRIANGLE_STRIP);
            for (int corner = 0; corner < 4; corner++)
                glArrayElement(corner);
            glEnd();
        }
        glPopClientAttrib();
        scaffold_expect(color_of(i));
    }
}

/* The indices pick other vertices each time, and reach their buffer in each way in turn. */
static void client_arrays_index_buffer(void)
{
    open_canvas();
    GLfloat positions[SLOTS][4][2];
    GLuint colors[SLOTS][4];
    for (int i = 0; i < SLOTS; i++)
        memcpy(positions[i], scaffold_quad, sizeof scaffold_quad);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, positions);
    point_colors(colors);
    buffer = scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, NULL, sizeof strip);
    for (int i = 0; i < rounds; i++) {
        GLushort first = (GLushort)(i % SLOTS * 4);
        const GLushort indices[] = {first, first + 1, first + 2, first + 3};
        fill(colors[i % SLOTS], i);
        if (i % 4 == 0) {
            glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, sizeof indices, indices);
        } else if (i % 4 == 1) {
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STREAM_DRAW);
        } else if (i % 4 == 2) {
            memcpy(glMapBuffer(GL_ELEMENT_ARRAY_BUFFER, GL_WRITE_ONLY), indices, sizeof indices);
            glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
        } else {
            glDeleteBuffers(1, &buffer);
            buffer = scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, sizeof indices);
        }
        draw_indexed(i, 0);
    }
}

static void mapped_vertices(void)
{
    open_canvas();
    scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, strip, sizeof strip);
    make_ring(GL_ARRAY_BUFFER, COHERENT);
    for (int i = 0; i < rounds; i++) {
        fill(ring + slot_of(i), i);
        point_colors((void *)slot_of(i));
        draw_indexed(i, 0);
    }
}

/* Vertices, indices and a storage block all come from one ring, and the GPU writes none of it. */
static void one_ring(void)
{
    open_canvas();
    scaffold_program(VERTEX_SHADER, "#version 430\nbuffer Block { uint color; }; out vec4 result;\n"
                                    "void main() { result = unpackUnorm4x8(color); }");
    const GLsizeiptr size = 4 << 20;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBufferStorage(GL_ARRAY_BUFFER, size, NULL, COHERENT);
    CHECK(ring = glMapBufferRange(GL_ARRAY_BUFFER, 0, size, COHERENT));
    for (int i = 0; i < rounds; i++) {
        fill(ring + slot_of(i), i);
        memcpy(ring + slot_of(i) + 64, scaffold_quad, sizeof scaffold_quad);
        memcpy(ring + slot_of(i) + 128, strip, sizeof strip);
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, buffer, (GLintptr)slot_of(i), COLORS_SIZE);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, (void *)(slot_of(i) + 64));
        draw_indexed(i, slot_of(i) + 128);
    }
}

static void direct_state_access(void)
{
    open_canvas();
    GLuint positions = scaffold_buffer(GL_ARRAY_BUFFER, scaffold_quad, sizeof scaffold_quad);
    make_ring(GL_DRAW_INDIRECT_BUFFER, COHERENT);
    for (int i = 0; i < rounds; i++) {
        GLuint object;
        glCreateVertexArrays(1, &object);
        glVertexArrayAttribFormat(object, 0, 2, GL_FLOAT, GL_FALSE, 0);
        glVertexArrayAttribFormat(object, 1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 64);
        glVertexArrayAttribBinding(object, 1, 5);
        glVertexArrayVertexBuffer(object, 0, positions, 0, sizeof *scaffold_quad);
        glVertexArrayVertexBuffer(object, 5, buffer, (GLintptr)slot_of(i), sizeof(GLuint));
        glVertexArrayElementBuffer(object, buffer);
        glEnableVertexArrayAttrib(object, 0);
        glEnableVertexArrayAttrib(object, 1);
        glBindVertexArray(object);
        memcpy(ring + slot_of(i), strip, sizeof strip);
        fill(ring + slot_of(i) + 64, i);
        memcpy(ring + slot_of(i) + 128, (GLuint[]){4, 1, (GLuint)slot_of(i) / 2, 0, 0}, 20);
        glDrawElementsIndirect(GL_TRIANGLE_STRIP, GL_UNSIGNED_SHORT, (void *)(slot_of(i) + 128));
        scaffold_expect(color_of(i));
        glDeleteVertexArrays(1, &object);
    }
}

static void uploads(void)
{
    open_canvas();
    scaffold_program(VERTEX_SHADER, "#version 430\nuniform sampler2D image; out vec4 result;\n"
                                    "void main() { result = texelFetch(image, ivec2(0, 1), 0); }");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    make_ring(GL_PIXEL_UNPACK_BUFFER, COHERENT);
    for (int i = 0; i < rounds; i++) {
        GLuint pixels[4];
        fill(ring + slot_of(i), i);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 1 + i % 3);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, i % 2 ? buffer : 0);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     i % 2 ? (void *)slot_of(i) : fill(pixels, i));
        draw(i);
    }
}

static void map_each_time(void)
{
    open_canvas();
    buffer = scaffold_buffer(GL_ARRAY_BUFFER, NULL, RING);
    for (int i = 0; i < rounds; i++) {
        GLintptr offset = (GLintptr)slot_of(i);
        GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
        if (i % 3 == 0) {
            glBufferData(GL_ARRAY_BUFFER, RING + i, NULL, GL_STREAM_DRAW);
            fill((char *)glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY) + offset, i);
        } else if (i % 3 == 1) {
            fill(glMapBufferRange(GL_ARRAY_BUFFER, offset, SLOT, access), i);
        } else {
            fill(glMapNamedBufferRange(buffer, offset, SLOT, access | GL_MAP_FLUSH_EXPLICIT_BIT),
                 i);
            glFlushMappedBufferRange(GL_ARRAY_BUFFER, 0, COLORS_SIZE);
        }
        glUnmapBuffer(GL_ARRAY_BUFFER);
        point_colors((void *)offset);
        draw(i);
    }
}

static void plain_buffers(void)
{
    open_canvas();
    const size_t far = 1 << 20;
    scaffold_buffer(GL_ELEMENT_ARRAY_BUFFER, NULL, 2 * far);
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)far, sizeof strip, strip);
    scaffold_buffer(GL_ARRAY_BUFFER, NULL, 2 * far);
    for (int i = 0; i < rounds; i++) {
        GLuint colors[4];
        glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)far, sizeof colors, fill(colors, i));
        point_colors((void *)far);
        draw_indexed(i, far);
    }
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        {"uniform_ring", uniform_ring},
        {"texel_ring", texel_ring},
        {"client_arrays", client_arrays},
        {"fixed_function", fixed_function},
        {"client_arrays_index_buffer", client_arrays_index_buffer},
        {"mapped_vertices", mapped_vertices},
        {"one_ring", one_ring},
        {"direct_state_access", direct_state_access},
        {"uploads", uploads},
        {"map_each_time", map_each_time},
        {"plain_buffers", plain_buffers},
        {NULL, NULL},
    };
    CHECK(getenv("ROUNDS"));
    rounds = (int)strtol(getenv("ROUNDS"), NULL, 10);
    return scaffold_run_case(argc, argv, cases);
}
