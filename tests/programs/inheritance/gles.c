#include "frames.h"

/* GLES reads back none of these directly. */
void gles_textures(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    const GLubyte *data = noise(0);
    GLuint program = quad_program(
        1, "layout(binding = 0) uniform sampler2D a; layout(binding = 1) uniform sampler2D b;\n"
           "layout(binding = 2) uniform highp samplerCube c;\n"
           "layout(binding = 3) uniform highp sampler2D d;\n"
           "layout(binding = 4) uniform sampler2D e; layout(binding = 5) uniform sampler2D f;\n"
           "void main() { color = (texture(a, at) + texture(b, at) + texture(d, at) +\n"
           "  texture(e, at) + texture(f, at) + texture(c, vec3(at * 4.0 - 2.0, 1.0))) * 0.25; }");
    texture(GL_TEXTURE_2D);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_COMPRESSED_RGB8_ETC2, 8, 8);
    glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 8, 8, GL_COMPRESSED_RGB8_ETC2, 32, data);
    glActiveTexture(GL_TEXTURE1);
    texture(GL_TEXTURE_2D);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE_ALPHA, 5, 3, 0, GL_LUMINANCE_ALPHA,
                 GL_UNSIGNED_BYTE, data);
    glActiveTexture(GL_TEXTURE2);
    texture(GL_TEXTURE_CUBE_MAP);
    for (GLenum face = 0; face < 6; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8_SNORM, 4, 4, 0, GL_RGBA,
                     GL_BYTE, data + 64 * face);
    glActiveTexture(GL_TEXTURE3);
    texture(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 4, 4, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, data);
    glActiveTexture(GL_TEXTURE4);
    texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 5, 5, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, data);
    glActiveTexture(GL_TEXTURE5);
    texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8, 5, 5, 0, GL_RGB, GL_UNSIGNED_BYTE, data);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        quad(program, -1 + 0.1F * (float)frame, 0);
        present();
    }
}

/* With only what GLES 2 has. */
void gles_2(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    scaffold_program("attribute vec2 at; void main() { gl_Position = vec4(at, 0.0, 1.0); }",
                     "uniform sampler2D t;\n"
                     "void main() { gl_FragColor = texture2D(t, gl_FragCoord.xy / 32.0); }");
    texture(GL_TEXTURE_2D);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, "twelve bytes");
    buffer(GL_ARRAY_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, 24, (GLfloat[]){-1, -1, 3, -1, -1, 3}, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    for (int frame = 0; frame < FRAMES; frame++) {
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE,
                        &"a changing texel"[frame]);
        present();
    }
}

/* Only a shader reads these back, and to leave the program would end it. */
void gles_deleted_program(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    GLuint program =
        quad_program(1, "layout(binding = 0) uniform highp sampler2D t[5];\n"
                        "void main() { color = 0.3 * (texture(t[0], at).aaaa + texture(t[1], at)\n"
                        "  + texture(t[2], at) + texture(t[3], at) + texture(t[4], at)); }");
    const GLenum kinds[][3] = {{GL_ALPHA, GL_ALPHA, GL_UNSIGNED_BYTE},
                               {GL_RGB32F, GL_RGB, GL_FLOAT},
                               {GL_LUMINANCE, GL_LUMINANCE, GL_FLOAT},
                               {GL_RGB9_E5, GL_RGB, GL_FLOAT}};
    for (int i = 0; i < 4; i++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)i);
        texture(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, (GLint)kinds[i][0], 12, 12, 0, kinds[i][1], kinds[i][2],
                     noise(i));
    }
    glActiveTexture(GL_TEXTURE4);
    texture(GL_TEXTURE_2D);
    buffer(GL_PIXEL_UNPACK_BUFFER);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 64, noise(4), GL_STATIC_DRAW);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB8_ETC2, 8, 8, 0, 32, (void *)16);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 64, noise(5), GL_STATIC_DRAW);
    GLint place = glGetUniformLocation(program, "place");
    glDeleteProgram(program);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glUniform3f(place, -1 + 0.1F * (float)frame, -1, 0);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        present();
    }
    glUseProgram(0);
    CHECK(!glIsProgram(program));
}

/* Small tiles come from a large pixel buffer, which changes between them. */
void gles_tiles(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    scaffold_program("#version 300 es\nvoid main() {\n"
                     "  gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 0.5) - "
                     "vec4(0.5, 0.5, 0, 0); }",
                     "#version 300 es\nprecision highp float; uniform sampler2D a, b;\n"
                     "out vec4 color; void main() { vec2 at = gl_FragCoord.xy / 32.0;\n"
                     "  color = (texture(a, at) + texture(b, at)) * 0.5; }");
    GLint program;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    glUniform1i(glGetUniformLocation((GLuint)program, "b"), 1);
    buffer(GL_PIXEL_UNPACK_BUFFER);
    static GLubyte incompressible[1 << 20];
    for (GLuint i = 0, seed = 1; i < sizeof incompressible; i++)
        incompressible[i] = (GLubyte)((seed = seed * 1664525 + 1013904223) >> 24);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, sizeof incompressible, incompressible, GL_STREAM_DRAW);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 9);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 2);
    for (GLenum unit = 0; unit < 2; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        texture(GL_TEXTURE_2D);
        glTexStorage2D(GL_TEXTURE_2D, 1, unit ? GL_RGBA8 : GL_COMPRESSED_RGB8_ETC2, 16, 16);
        for (int tile = 0; tile < 16; tile++) {
            GLintptr offset = 60000 * tile + 8;
            GLint x = tile % 4 * 4, y = tile / 4 * 4;
            glBufferSubData(GL_PIXEL_UNPACK_BUFFER, offset, 256, noise(tile) + 512 * unit);
            if (unit)
                glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 4, 4, GL_RGBA, GL_UNSIGNED_BYTE,
                                (void *)offset);
            else
                glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 4, 4, GL_COMPRESSED_RGB8_ETC2, 8,
                                          (void *)offset);
        }
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        present();
    }
}

/* It passes on the location of an attribute that the linker has dropped. */
void gles_dropped_attribute(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    GLuint program = quad_program(1, "void main() { color = vec4(at, 0.0, 1.0); }");
    buffer(GL_ARRAY_BUFFER);
    listen_to_driver();
    glVertexAttribPointer((GLuint)glGetAttribLocation(program, "dropped"), 2, GL_FLOAT, GL_FALSE, 0,
                          NULL);
    CHECK(glGetError() == GL_INVALID_VALUE);
    glDisable(GL_DEBUG_OUTPUT);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        quad(program, -1, 0);
        present();
    }
}
