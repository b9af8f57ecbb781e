#include <string.h>

#include "frames.h"

void programs(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(
        0,
        "uniform float gains[3] = float[](1.0, 1.0, 1.0); uniform mat2x3 turn;\n"
        "layout(std140) uniform Tint { vec4 tint; };\n"
        "void main() { color = tint + vec4(turn * at * vec3(gains[0], gains[1], gains[2]), 0); }");
    GLuint shaders[2];
    glGetAttachedShaders(program, 2, NULL, shaders);
    for (size_t i = 0; i < 2; i++) {
        glDetachShader(program, shaders[i]);
        if (glIsShader(shaders[i]))
            glDeleteShader(shaders[i]);
    }
    glUniformBlockBinding(program, 0, 5);
    GLuint block = buffer(GL_UNIFORM_BUFFER);
    glBufferData(GL_UNIFORM_BUFFER, 16, (GLfloat[]){0.1F, 0.2F, 0.3F, 1}, GL_STATIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 5, block);
    glUniform1fv(glGetUniformLocation(program, "gains"), 3, (GLfloat[]){0.5F, 0, 0.7F});
    glUniformMatrix2x3fv(glGetUniformLocation(program, "turn"), 1, GL_FALSE,
                         (GLfloat[]){1, 0.5F, 0, 0.2F, 0.4F, 1});
    GLint place = glGetUniformLocation(program, "place");
    glDeleteProgram(program);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glUniform3f(place, -1 + 0.1F * (float)frame, -1, 0);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        present();
    }
}

/* One mapping is persistent; the other is of a part, and stays open across each swap. */
void mappings(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 4);
    GLuint program = quad_program(0, "layout(std140) uniform A { vec4 a; };\n"
                                     "layout(std140) uniform B { vec4 b[2]; };\n"
                                     "void main() { color = a + b[0] + b[1]; }");
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "B"), 1);
    const GLbitfield live = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer(GL_UNIFORM_BUFFER));
    glBufferStorage(GL_UNIFORM_BUFFER, 16, (GLfloat[4]){0}, live);
    GLfloat *persistent = glMapBufferRange(GL_UNIFORM_BUFFER, 0, 16, live);
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, buffer(GL_UNIFORM_BUFFER));
    glBufferData(GL_UNIFORM_BUFFER, 32, (GLfloat[8]){0, 0.4F}, GL_DYNAMIC_DRAW);
    GLfloat *open = glMapBufferRange(GL_UNIFORM_BUFFER, 16, 16, GL_MAP_WRITE_BIT);
    for (int frame = 0; frame < FRAMES; frame++) {
        persistent[0] += 0.1F;
        memcpy(open, (GLfloat[4]){0, 0, 0.1F * (float)frame}, 16);
        glUnmapBuffer(GL_UNIFORM_BUFFER);
        quad(program, -1, 0);
        glFinish();
        open = glMapBufferRange(GL_UNIFORM_BUFFER, 16, 16, GL_MAP_WRITE_BIT);
        present();
    }
}

static GLuint separable_stage(GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage), program = glCreateProgram();
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    glProgramParameteri(program, GL_PROGRAM_SEPARABLE, GL_TRUE);
    glBindAttribLocation(program, 7, "corner");
    glBindAttribLocation(program, 3, "shift");
    glBindFragDataLocation(program, 1, "unseen");
    glLinkProgram(program);
    /* These would count at another link. */
    glBindAttribLocation(program, 2, "corner");
    glShaderSource(shader, 1, &(const char *){"broken"}, NULL);
    return program;
}

/* Where the driver has binaries, the copy is loaded from one. */
static GLuint copy_of(GLuint program)
{
    static char binary[1 << 16];
    GLint formats = 0, size;
    GLenum format;
    glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &formats);
    if (!formats)
        return program;
    GLuint copy = glCreateProgram();
    glGetProgramBinary(program, sizeof binary, &size, &format, binary);
    glProgramParameteri(copy, GL_PROGRAM_SEPARABLE, GL_TRUE);
    glProgramBinary(copy, format, binary, size);
    glDeleteProgram(program);
    return copy;
}

void separable(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    GLuint vertex = separable_stage(
        GL_VERTEX_SHADER,
        "#version 430\nin vec2 corner; in ivec2 shift; out gl_PerVertex { vec4 gl_Position; };\n"
        "subroutine float gain(); subroutine uniform gain chosen;\n"
        "layout(index = 0) subroutine(gain) float whole() { return 1.0; }\n"
        "layout(index = 1) subroutine(gain) float part() { return 0.8; }\n"
        "void main() { gl_Position = vec4(corner * chosen() + 0.1 * vec2(shift), 0, 1); }");
    GLuint fragment = copy_of(separable_stage(
        GL_FRAGMENT_SHADER,
        "#version 430\nout vec4 unseen, color; layout(location = 900) uniform vec2 far[3];\n"
        "struct Light { float power[2]; bool on; }; uniform Light lights[2]; uniform double d;\n"
        "void main() { unseen = vec4(1);\n"
        "  color = vec4(far[2], lights[1].on ? lights[1].power[1] : 0.0, 1) + float(d); }"));
    GLuint pipeline, array;
    glGenProgramPipelines(1, &pipeline);
    glBindProgramPipeline(pipeline);
    glUseProgramStages(pipeline, GL_VERTEX_SHADER_BIT, vertex);
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT, fragment);
    glActiveShaderProgram(pipeline, fragment);
    glUniformSubroutinesuiv(GL_VERTEX_SHADER, 1, &(GLuint){1});
    glUniform1i(glGetUniformLocation(fragment, "lights[1].on"), 1);
    glUniform1d(glGetUniformLocation(fragment, "d"), 0.125);
    GLint power = glGetUniformLocation(fragment, "lights[1].power[1]");
    glDeleteProgram(vertex);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    GLuint corners = buffer(GL_ARRAY_BUFFER);
    glBindVertexBuffers(2, 1, &corners, &(GLintptr){4}, &(GLsizei){8});
    glBufferData(GL_ARRAY_BUFFER, 32, (GLfloat[]){9, 9, -1, -1, 1, -1, 0, 1}, GL_STATIC_DRAW);
    glVertexAttribFormat(7, 2, GL_FLOAT, GL_FALSE, 4);
    glVertexAttribBinding(7, 2);
    glEnableVertexAttribArray(7);
    glBindVertexArray(0);
    glDeleteBuffers(1, &corners);
    glBindVertexArray(array);
    glVertexAttribI2i(3, -2, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glUniform2f(902, 0.1F * (float)frame, 0.3F);
        glUniform1f(power, 0.8F - 0.1F * (float)frame);
        present();
    }
}

/* A compute shader steps a buffer, an image, a counter and the next draw's arguments. */
void shader_storage(void)
{
    static const char *const source =
        "#version 430\nlayout(local_size_x = 4) in; layout(std430) buffer Sums { vec4 sums[]; };\n"
        "layout(std430, binding = 1) buffer Draw { uint count; };\n"
        "layout(r32f) uniform image2D marks; layout(binding = 2) uniform atomic_uint runs;\n"
        "void main() { ivec2 i = ivec2(gl_GlobalInvocationID.x, 0); sums[i.x] += 0.02 * i.x;\n"
        "  imageStore(marks, i, imageLoad(marks, i) + 0.07);\n"
        "  if (i.x == 0) count = 3u + atomicCounterIncrement(runs) % 3u / 2u; }";
    window = scaffold_window_open_core(SIDE, SIDE, 4, 3);
    GLuint step = glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &source);
    glShaderStorageBlockBinding(
        step, glGetProgramResourceIndex(step, GL_SHADER_STORAGE_BLOCK, "Sums"), 5);
    glProgramUniform1i(step, glGetUniformLocation(step, "marks"), 3);
    GLuint program =
        quad_program(0, "layout(std140) uniform Sums { vec4 sums[4]; }; uniform sampler2D t;\n"
                        "void main() { color = sums[int(at.x * 3.9)] + texture(t, at); }");
    GLuint sums = buffer(GL_SHADER_STORAGE_BUFFER);
    glBufferData(GL_SHADER_STORAGE_BUFFER, 512, (GLfloat[128]){0}, GL_DYNAMIC_COPY);
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 5, sums, 256, 64);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, sums, 256, 64);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, buffer(GL_DRAW_INDIRECT_BUFFER));
    glBufferData(GL_DRAW_INDIRECT_BUFFER, 16, (GLuint[4]){4, 1}, GL_DYNAMIC_COPY);
    glBindBufferBase(GL_ATOMIC_COUNTER_BUFFER, 2, buffer(GL_ATOMIC_COUNTER_BUFFER));
    glBufferData(GL_ATOMIC_COUNTER_BUFFER, 4, &(GLuint){0}, GL_DYNAMIC_COPY);
    GLuint marks = texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, 4, 1, 0, GL_RED, GL_FLOAT, (GLfloat[4]){0.2F});
    glBindImageTexture(3, marks, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32F);
    glUniform3f(glGetUniformLocation(program, "place"), -1, -1, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glUseProgram(program);
        glDrawArraysIndirect(GL_TRIANGLE_STRIP, NULL);
        glUseProgram(step);
        glDispatchCompute(1, 1, 1);
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
        present();
    }
}

/* Its buffers and images live on only as attachments, and their names serve other objects. */
void deleted(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    GLuint program = scaffold_program(
        "#version 330\nin vec2 at; uniform int frame;\n"
        "void main() { gl_Position = vec4(at * (0.3 + 0.1 * frame), 0.2 * (frame % 3), 1); }",
        "#version 330\nuniform samplerBuffer t; out vec4 color;\n"
        "void main() { color = texelFetch(t, int(gl_FragCoord.x)); }");
    GLuint array, fetched, targets[2], depth, buffers[3];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    buffers[0] = buffer(GL_ARRAY_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, 24, (GLfloat[]){-1, -1, 1, -1, 0, 1}, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    buffers[1] = buffer(GL_ELEMENT_ARRAY_BUFFER);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 4, (GLubyte[]){0, 2, 1, 0}, GL_STATIC_DRAW);
    glBindVertexArray(0);
    buffers[2] = buffer(GL_TEXTURE_BUFFER);
    glBufferData(GL_TEXTURE_BUFFER, 128, noise(1), GL_STATIC_DRAW);
    glGenTextures(1, &fetched);
    glBindTexture(GL_TEXTURE_BUFFER, fetched);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, buffers[2]);
    glDeleteBuffers(3, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, 24, noise(2), GL_STATIC_DRAW);

    GLuint image = texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 1, GL_RGBA, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(3));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 1);
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, SIDE, SIDE);
    glGenFramebuffers(2, targets);
    for (size_t i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets[i]);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, image, 1);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                                  depth);
    }
    glClear(GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteTextures(1, &image);
    glDeleteRenderbuffers(1, &depth);
    glBindTexture(GL_TEXTURE_2D, image);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(4));
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    for (int frame = 0; frame < FRAMES; frame++) {
        glBindVertexArray(array);
        glUniform1i(glGetUniformLocation(program, "frame"), frame);
        glBindFramebuffer(GL_FRAMEBUFFER, targets[frame % 2]);
        glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, NULL);
        show(targets[0]);
    }
}
