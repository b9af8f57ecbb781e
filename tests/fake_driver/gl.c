#include <GL/gl.h>
#include <string.h>

#include "context.h"
#include "entry.h"

#define GL_GPU_DISJOINT_EXT 0x8FBB

static const char *timer_extension(const struct fake_context *context)
{
    static const char *const desktop[] = {"GL_FAKE_no_timer_query", "GL_EXT_timer_query",
                                          "GL_ARB_timer_query"};
    if (context->es && context->script.timers)
        return "GL_EXT_disjoint_timer_query";
    return desktop[context->script.timers];
}

ENTRY(const GLubyte *, glGetString, (GLenum name))
{
    const struct fake_context *context = fake_enter(__func__);
    if (!context)
        return NULL;
    return (const GLubyte *)(name == GL_VERSION      ? context->version
                             : name == GL_EXTENSIONS ? timer_extension(context)
                             : name == GL_VENDOR     ? "glxtrace"
                                                     : context->script.renderer);
}

ENTRY(const GLubyte *, glGetStringi, (GLenum name, GLuint index))
{
    return index == 0 ? glGetString(name) : NULL;
}

ENTRY(GLenum, glGetError, (void))
{
    struct fake_context *context = fake_enter(__func__);
    if (!context)
        return GL_NO_ERROR;
    fake_thread_wait(context);
    GLenum error = context->error;
    context->error = GL_NO_ERROR;
    return error;
}

static bool lacks(const struct fake_context *context, GLenum name)
{
    const struct script *script = &context->script;
    switch (name) {
    case GL_GPU_DISJOINT_EXT:
        return !context->es || !script->timers;
    case GL_TIMESTAMP:
        return script->timers < 2;
    case GL_NUM_EXTENSIONS:
        return script->version < 30;
    case GL_LIST_INDEX:
        return context->es;
    case GL_CONTEXT_FLAGS:
        return context->es || script->version < 30;
    case GL_CONTEXT_PROFILE_MASK:
        return script->version < 32;
    case GL_QUERY_BUFFER_BINDING:
        return script->version < 44;
    default:
        return false;
    }
}

/* All other state is 0. */
static GLint64 get(struct fake_context *context, GLenum name)
{
    if (!context)
        return 0;
    context->counts.gets++;
    fake_thread_wait(context);
    if (lacks(context, name)) {
        fake_raise(context, GL_INVALID_ENUM);
        return 0;
    }
    if (name == GL_TIMESTAMP)
        return (GLint64)fake_gpu_clock(context, fake_now_ns());
    if (name != GL_GPU_DISJOINT_EXT)
        return name == GL_NUM_EXTENSIONS;
    bool disjoint = context->disjoint;
    context->disjoint = false;
    return disjoint;
}

ENTRY(void, glGetIntegerv, (GLenum name, GLint *value))
{
    *value = (GLint)get(fake_enter(__func__), name);
}

ENTRY(void, glGetInteger64v, (GLenum name, GLint64 *value))
{
    *value = get(fake_enter(__func__), name);
}

ENTRY(void, glGetBooleanv, (GLenum name, GLboolean *value))
{
    *value = get(fake_enter(__func__), name) != 0;
}

ENTRY(void, glDrawArrays, (GLenum mode, GLint first, GLsizei count))
{
    struct fake_context *context = fake_enter(__func__);
    if (!context)
        return;
    fake_use_framebuffer(context);
    if (context->script.thread_ns) {
        int64_t now_ns = fake_now_ns(), *done_ns = &context->thread_done_ns;
        *done_ns = (*done_ns > now_ns ? *done_ns : now_ns) + context->script.thread_ns;
    }
    fake_gpu_work(context, count * context->script.vertex_ns);
    context->draws++;
    context->disjoint |= context->draws == context->script.disjoint_at;
    context->garbage |= context->draws == context->script.garbage_at;
}

ENTRY(void, glClear, (GLbitfield mask))
{
    struct fake_context *context = fake_enter(__func__);
    if (!context)
        return;
    fake_use_framebuffer(context);
    fake_gpu_work(context, context->script.clear_ns);
}

ENTRY(void, glBlitFramebuffer,
      (GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1,
       GLbitfield mask, GLenum filter))
{
    struct fake_context *context = fake_enter(__func__);
    if (!context)
        return;
    fake_gpu_wait(context);
    fake_gpu_work(context, context->script.clear_ns);
}

ENTRY(void, glDispatchCompute, (GLuint x, GLuint y, GLuint z))
{
    struct fake_context *context = fake_enter(__func__);
    if (context && context->script.compute_late)
        context->compute_ns += context->script.vertex_ns * x * y * z;
    else if (context)
        fake_gpu_work(context, context->script.vertex_ns * x * y * z);
}

ENTRY(void, glLinkProgram, (GLuint program))
{
    const struct fake_context *context = fake_enter(__func__);
    for (int64_t start_ns = fake_now_ns();
         context && fake_now_ns() - start_ns < context->script.link_ns;)
        continue;
}

ENTRY(void, glBindFramebuffer, (GLenum target, GLuint framebuffer))
{
    struct fake_context *context = fake_enter(__func__);
    if (context)
        context->framebuffer = framebuffer;
}

ENTRY(void, glFlush, (void))
{
    struct fake_context *context = fake_enter(__func__);
    if (!context)
        return;
    context->counts.flushes++;
    if (context->compute_ns || context->script.flush_ns)
        fake_gpu_work(context, context->compute_ns + context->script.flush_ns);
    context->compute_ns = 0;
}

/* As in Mesa, a fence submits what came before it. */
ENTRY(void *, glFenceSync, (GLenum condition, GLbitfield flags))
{
    glFlush();
    return fake_current;
}

ENTRY(void, glFinish, (void))
{
    fake_gpu_submit(fake_enter(__func__));
}

/* A function that no registry has. */
ENTRY(GLint, glTripleFAKE, (GLint value))
{
    fake_enter(__func__);
    return value * 3;
}

#define IDLE_ENTRY(name, parameters)                                                               \
    ENTRY(void, name, parameters)                                                                  \
    {                                                                                              \
        fake_enter(__func__);                                                                      \
    }

IDLE_ENTRY(glClearColor, (GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha))
IDLE_ENTRY(glDeleteSync, (void *sync))
IDLE_ENTRY(glEnable, (GLenum capability))
IDLE_ENTRY(glDisable, (GLenum capability))
IDLE_ENTRY(glViewport, (GLint x, GLint y, GLsizei width, GLsizei height))
IDLE_ENTRY(glPushDebugGroup, (GLenum source, GLuint id, GLsizei length, const GLchar *message))
IDLE_ENTRY(glPopDebugGroup, (void))
IDLE_ENTRY(glBindBuffer, (GLenum target, GLuint buffer))
IDLE_ENTRY(glBindVertexArray, (GLuint array))
IDLE_ENTRY(glDrawElements, (GLenum mode, GLsizei count, GLenum type, const void *indices))
IDLE_ENTRY(glVertexAttribPointer, (GLuint index, GLint size, GLenum type, GLboolean normalized,
                                   GLsizei stride, const void *pointer))
