#include "foreign/image_reader.h"

#include <stdbool.h>
#include <stdlib.h>

#include "gl/entry.h"

static struct reader {
    EGLDisplay display;
    EGLContext context;
    GLuint programs[2]; /* for a plain and for an external texture */
    GLuint framebuffer, canvas;
} reader;
static unsigned generation = 1;

struct binding {
    EGLenum api;
    EGLDisplay display;
    EGLContext context;
    EGLSurface draw, read;
};

static void leave(const struct binding *before)
{
    GL_REAL(eglMakeCurrent)(reader.display, NULL, NULL, NULL);
    GL_REAL(eglBindAPI)(before->api);
    if (before->context)
        GL_REAL(eglMakeCurrent)(before->display, before->draw, before->read, before->context);
}

static bool enter(EGLDisplay display, struct binding *before)
{
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE};
    if (reader.context && reader.display != display)
        return false;
    *before = (struct binding){
        GL_REAL(eglQueryAPI)(), GL_REAL(eglGetCurrentDisplay)(), GL_REAL(eglGetCurrentContext)(),
        GL_REAL(eglGetCurrentSurface)(EGL_DRAW), GL_REAL(eglGetCurrentSurface)(EGL_READ)};
    GL_REAL(eglBindAPI)(EGL_OPENGL_ES_API);
    reader.display = display;
    if (!reader.context)
        reader.context = GL_REAL(eglCreateContext)(display, NULL, NULL, version);
    if (reader.context && GL_REAL(eglMakeCurrent)(display, NULL, NULL, reader.context))
        return true;
    GL_REAL(eglBindAPI)(before->api);
    return false;
}

static void attach_shader(GLuint program, GLenum stage, const char *head, const char *body)
{
    const char *parts[] = {head, body};
    GLuint shader = GL_REAL(glCreateShader)(stage);
    GL_REAL(glShaderSource)(shader, 2, parts, NULL);
    GL_REAL(glCompileShader)(shader);
    GL_REAL(glAttachShader)(program, shader);
}

static GLuint make_program(bool is_external)
{
    GLuint program = GL_REAL(glCreateProgram)();
    attach_shader(program, GL_VERTEX_SHADER, "attribute vec2 corner; varying vec2 place;",
                  "void main() { place = corner; gl_Position = vec4(corner * 2. - 1., 0, 1); }");
    attach_shader(program, GL_FRAGMENT_SHADER,
                  is_external ? "#extension GL_OES_EGL_image_external : require\n"
                                "uniform samplerExternalOES image;"
                              : "uniform sampler2D image;",
                  "varying highp vec2 place;"
                  "void main() { gl_FragColor = texture2D(image, place); }");
    GL_REAL(glLinkProgram)(program);
    return program;
}

static bool had_error(void)
{
    return GL_REAL(glGetError)() != GL_NO_ERROR;
}

static bool bind_image(struct image_source *source, GLenum target)
{
    GL_REAL(glGenTextures)(1, &source->texture);
    GL_REAL(glBindTexture)(target, source->texture);
    GL_REAL(glTexParameteri)(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    GL_REAL(glTexParameteri)(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    GL_REAL(glTexParameteri)(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    GL_REAL(glTexParameteri)(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    GL_REAL(glEGLImageTargetTexture2DOES)(target, source->handle);
    if (had_error()) {
        GL_REAL(glDeleteTextures)(1, &source->texture);
        return false;
    }
    source->target = target;
    source->generation = generation;
    return true;
}

/* Before GLES 3.1 the question is an error, and the value stays. */
static GLint level_parameter(GLenum name, GLint value)
{
    GL_REAL(glGetTexLevelParameteriv)(GL_TEXTURE_2D, 0, name, &value);
    had_error();
    return value;
}

static const char *prepare(struct image_source *source)
{
    if (source->generation != generation &&
        !(source->handle &&
          (bind_image(source, GL_TEXTURE_2D) || bind_image(source, GL_TEXTURE_EXTERNAL_OES))))
        return "the driver would not make a texture of it";
    GL_REAL(glBindTexture)(source->target, source->texture);
    if (source->target == GL_TEXTURE_2D) {
        GLint format = level_parameter(GL_TEXTURE_INTERNAL_FORMAT, GL_RGBA);
        if (level_parameter(GL_TEXTURE_RED_SIZE, 8) > 8 || format == GL_SRGB8_ALPHA8 ||
            format == GL_SRGB8)
            return "8 linear bits cannot hold its colours";
        source->width = level_parameter(GL_TEXTURE_WIDTH, source->width);
        source->height = level_parameter(GL_TEXTURE_HEIGHT, source->height);
    }
    return source->width > 0 && source->height > 0 ? NULL : "its size is not known";
}

static void draw(const struct image_source *source)
{
    static const GLfloat corners[] = {0, 0, 2, 0, 0, 2};
    bool is_external = source->target == GL_TEXTURE_EXTERNAL_OES;
    if (!reader.framebuffer) {
        GL_REAL(glGenFramebuffers)(1, &reader.framebuffer);
        GL_REAL(glGenTextures)(1, &reader.canvas);
    }
    if (!reader.programs[is_external])
        reader.programs[is_external] = make_program(is_external);
    GL_REAL(glBindTexture)(GL_TEXTURE_2D, reader.canvas);
    GL_REAL(glTexImage2D)
    (GL_TEXTURE_2D, 0, GL_RGBA, source->width, source->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    GL_REAL(glBindFramebuffer)(GL_FRAMEBUFFER, reader.framebuffer);
    GL_REAL(glFramebufferTexture2D)
    (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, reader.canvas, 0);
    GL_REAL(glBindTexture)(source->target, source->texture);
    GL_REAL(glUseProgram)(reader.programs[is_external]);
    GL_REAL(glViewport)(0, 0, source->width, source->height);
    GL_REAL(glDisable)(GL_DITHER);
    GL_REAL(glVertexAttribPointer)(0, 2, GL_FLOAT, GL_FALSE, 0, corners);
    GL_REAL(glEnableVertexAttribArray)(0);
    GL_REAL(glDrawArrays)(GL_TRIANGLES, 0, 3);
}

static const char *read_entered(struct image_source *source, uint8_t **pixels)
{
    const char *obstacle = prepare(source);
    if (obstacle)
        return obstacle;
    if (!(*pixels = calloc((size_t)source->width * (size_t)source->height, 4)))
        return "memory ran out";
    draw(source);
    GL_REAL(glReadPixels)(0, 0, source->width, source->height, GL_RGBA, GL_UNSIGNED_BYTE, *pixels);
    return had_error() ? "the driver would not draw it" : NULL;
}

const char *image_reader_read(struct image_source *source, uint8_t **pixels)
{
    /* The program may have drawn to it. */
    GL_REAL(glFinish)();
    struct binding before;
    if (!enter(source->display, &before))
        return "the driver would not give a context to read it in";
    const char *obstacle = read_entered(source, pixels);
    leave(&before);
    return obstacle;
}

void image_reader_release(struct image_source *source)
{
    struct binding before;
    if (source->generation != generation || !enter(source->display, &before))
        return;
    GL_REAL(glDeleteTextures)(1, &source->texture);
    leave(&before);
}

void image_reader_forget(EGLDisplay display)
{
    if (display && display != reader.display)
        return;
    reader = (struct reader){0};
    generation++;
}
