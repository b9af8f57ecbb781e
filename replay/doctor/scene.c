#include "doctor/scene.h"

#include <stdlib.h>
#include <string.h>

#include "gl/entry.h"

#define STRIPS_IN_SURFACE 8
#define SPECK_VERTICES 3
#define STRIP_VERTICES 6

struct vertex {
    float x, y;
};

static const char vertex_source[] = "attribute vec2 position;\n"
                                    "void main() { gl_Position = vec4(position, 0.0, 1.0); }\n";
static const char fragment_source[] =
    "#ifdef GL_ES\n"
    "precision mediump float;\n"
    "#endif\n"
    "void main() { gl_FragColor = fract(gl_FragCoord * 0.01); }\n";

static const char compute_source[] =
    "layout(local_size_x = 64) in;\n"
    "layout(std430, binding = 0) buffer Sums { highp float sums[]; };\n"
    "void main() {\n"
    "    highp float sum = float(gl_GlobalInvocationID.x);\n"
    "    for (int i = 0; i < 512; i++) sum = fract(sum * 1.01 + 0.3);\n"
    "    sums[gl_LocalInvocationIndex] = sum;\n"
    "}\n";

static void attach_shader(GLuint program, GLenum stage, const char *version, const char *source)
{
    GLuint shader = GL_REAL(glCreateShader)(stage);
    GL_REAL(glShaderSource)(shader, 2, (const char *[]){version, source}, NULL);
    GL_REAL(glCompileShader)(shader);
    GL_REAL(glAttachShader)(program, shader);
}

static void use_program(void)
{
    GLuint program = GL_REAL(glCreateProgram)();
    attach_shader(program, GL_VERTEX_SHADER, "", vertex_source);
    attach_shader(program, GL_FRAGMENT_SHADER, "", fragment_source);
    GL_REAL(glBindAttribLocation)(program, 0, "position");
    GL_REAL(glLinkProgram)(program);
    GL_REAL(glUseProgram)(program);
}

static bool upload_vertices(void)
{
    static const struct vertex speck[SPECK_VERTICES] = {{0, 0}, {0.01F, 0}, {0, 0.01F}};
    size_t size = (SPECK_VERTICES + SCENE_MAX_STRIPS * STRIP_VERTICES) * sizeof(struct vertex);
    struct vertex *vertices = malloc(size);
    if (!vertices)
        return false;
    memcpy(vertices, speck, sizeof speck);
    for (int i = 0; i < SCENE_MAX_STRIPS; i++) {
        float height = 2.0F / STRIPS_IN_SURFACE;
        float low = (float)(i % STRIPS_IN_SURFACE) * height - 1, high = low + height;
        const struct vertex strip[STRIP_VERTICES] = {{-1, low}, {1, low},  {1, high},
                                                     {-1, low}, {1, high}, {-1, high}};
        memcpy(vertices + SPECK_VERTICES + i * STRIP_VERTICES, strip, sizeof strip);
    }
    GLuint buffer = 0;
    GL_REAL(glGenBuffers)(1, &buffer);
    GL_REAL(glBindBuffer)(GL_ARRAY_BUFFER, buffer);
    GL_REAL(glBufferData)(GL_ARRAY_BUFFER, (GLsizeiptr)size, vertices, GL_STATIC_DRAW);
    GL_REAL(glVertexAttribPointer)(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    GL_REAL(glEnableVertexAttribArray)(0);
    free(vertices);
    return true;
}

bool scene_prepare(const struct gl_caps *caps, struct trace_error *error)
{
    if (!caps->shaders)
        return trace_fail(error, "the workload needs GL 2.0 or GLES 2.0");
    use_program();
    if (!upload_vertices())
        return trace_fail(error, "out of memory");
    GL_REAL(glViewport)(0, 0, SCENE_SIDE, SCENE_SIDE);
    /* With blending, no strip can be skipped for being hidden by the next. */
    GL_REAL(glEnable)(GL_BLEND);
    GL_REAL(glBlendFunc)(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    scene_draw_strips(1);
    GL_REAL(glFinish)();
    GLenum failure = GL_REAL(glGetError)();
    return !failure ||
           trace_fail(error, "the driver refused the workload, with error %#x", failure);
}

void scene_draw_strips(int count)
{
    GL_REAL(glDrawArrays)(GL_TRIANGLES, SPECK_VERTICES, count * STRIP_VERTICES);
}

void scene_draw_speck(void)
{
    GL_REAL(glDrawArrays)(GL_TRIANGLES, 0, SPECK_VERTICES);
}

bool scene_prepare_compute(const struct gl_caps *caps)
{
    if (caps->version < (caps->es ? 31 : 43))
        return false;
    GLuint program = GL_REAL(glCreateProgram)(), buffer = 0;
    attach_shader(program, GL_COMPUTE_SHADER, caps->es ? "#version 310 es\n" : "#version 430\n",
                  compute_source);
    GL_REAL(glLinkProgram)(program);
    GL_REAL(glUseProgram)(program);
    GL_REAL(glGenBuffers)(1, &buffer);
    GL_REAL(glBindBufferBase)(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    GL_REAL(glBufferData)(GL_SHADER_STORAGE_BUFFER, 64 * sizeof(float), NULL, GL_DYNAMIC_COPY);
    scene_dispatch(1);
    GL_REAL(glFinish)();
    return GL_REAL(glGetError)() == GL_NO_ERROR;
}

void scene_dispatch(int groups)
{
    GL_REAL(glDispatchCompute)((GLuint)groups, 1, 1);
}
