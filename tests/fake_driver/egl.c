/* EGL with one configuration, and pbuffers that are all 64 by 64. */
#include <EGL/egl.h>
#include <stdatomic.h>

#include "context.h"
#include "entry.h"

static char the_display, the_config;
static _Thread_local EGLenum bound_api = EGL_OPENGL_ES_API;

#define SUCCEEDING_ENTRY(name, parameters)                                                         \
    ENTRY(EGLBoolean, name, parameters)                                                            \
    {                                                                                              \
        return EGL_TRUE;                                                                           \
    }

SUCCEEDING_ENTRY(eglInitialize, (EGLDisplay display, EGLint *major, EGLint *minor))
SUCCEEDING_ENTRY(eglTerminate, (EGLDisplay display))
SUCCEEDING_ENTRY(eglDestroyContext, (EGLDisplay display, EGLContext context))
SUCCEEDING_ENTRY(eglDestroySurface, (EGLDisplay display, EGLSurface surface))
SUCCEEDING_ENTRY(eglSwapInterval, (EGLDisplay display, EGLint interval))

ENTRY(fake_function, eglGetProcAddress, (const char *name))
{
    return fake_lookup(name);
}

ENTRY(EGLint, eglGetError, (void))
{
    return EGL_SUCCESS;
}

ENTRY(EGLDisplay, eglGetPlatformDisplay, (EGLenum platform, void *native, const EGLAttrib *list))
{
    return &the_display;
}

ENTRY(const char *, eglQueryString, (EGLDisplay display, EGLint name))
{
    return name == EGL_EXTENSIONS ? "EGL_MESA_platform_surfaceless" : "1.5";
}

ENTRY(EGLBoolean, eglBindAPI, (EGLenum api))
{
    bound_api = api;
    return EGL_TRUE;
}

ENTRY(EGLenum, eglQueryAPI, (void))
{
    return bound_api;
}

ENTRY(EGLBoolean, eglGetConfigs,
      (EGLDisplay display, EGLConfig *configs, EGLint room, EGLint *count))
{
    if (configs && room > 0)
        *configs = &the_config;
    *count = 1;
    return EGL_TRUE;
}

ENTRY(EGLBoolean, eglChooseConfig,
      (EGLDisplay display, const EGLint *wanted, EGLConfig *configs, EGLint room, EGLint *count))
{
    return eglGetConfigs(display, configs, room, count);
}

ENTRY(EGLBoolean, eglGetConfigAttrib,
      (EGLDisplay display, EGLConfig config, EGLint name, EGLint *value))
{
    if (name == EGL_SURFACE_TYPE || name == EGL_RENDERABLE_TYPE)
        *value = ~0;
    else if (name == EGL_COLOR_BUFFER_TYPE)
        *value = EGL_RGB_BUFFER;
    else
        *value = name >= EGL_ALPHA_SIZE && name <= EGL_STENCIL_SIZE ? 8 : 0;
    return EGL_TRUE;
}

ENTRY(EGLSurface, eglCreatePbufferSurface,
      (EGLDisplay display, EGLConfig config, const EGLint *list))
{
    static atomic_uintptr_t count;
    return (EGLSurface)++count;
}

ENTRY(EGLBoolean, eglQuerySurface,
      (EGLDisplay display, EGLSurface surface, EGLint name, EGLint *value))
{
    *value = name == EGL_WIDTH || name == EGL_HEIGHT ? 64 : 0;
    return EGL_TRUE;
}

ENTRY(EGLContext, eglCreateContext,
      (EGLDisplay display, EGLConfig config, EGLContext shared, const EGLint *list))
{
    return fake_context_create(bound_api == EGL_OPENGL_ES_API);
}

ENTRY(EGLBoolean, eglMakeCurrent,
      (EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context))
{
    fake_gpu_submit(fake_current);
    fake_current = context;
    return EGL_TRUE;
}

ENTRY(EGLContext, eglGetCurrentContext, (void))
{
    return fake_current;
}

ENTRY(EGLBoolean, eglSwapBuffers, (EGLDisplay display, EGLSurface surface))
{
    fake_swap(fake_enter(__func__));
    return EGL_TRUE;
}
