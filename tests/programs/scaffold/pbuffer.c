#include "scaffold.h"

#include <EGL/eglext.h>

struct scaffold_pbuffer scaffold_pbuffer_open(int width, int height, EGLenum api)
{
    const EGLint renderable = api == EGL_OPENGL_API ? EGL_OPENGL_BIT : EGL_OPENGL_ES3_BIT;
    const EGLint wanted[] = {EGL_SURFACE_TYPE,
                             EGL_PBUFFER_BIT,
                             EGL_RENDERABLE_TYPE,
                             renderable,
                             EGL_RED_SIZE,
                             8,
                             EGL_ALPHA_SIZE,
                             8,
                             EGL_DEPTH_SIZE,
                             24,
                             EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, api == EGL_OPENGL_API ? 1 : 3, EGL_NONE};
    struct scaffold_pbuffer made;
    EGLint count = 0;

    made.display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    CHECK(eglInitialize(made.display, NULL, NULL) && eglBindAPI(api));
    CHECK(eglChooseConfig(made.display, wanted, &made.config, 1, &count) && count == 1);
    made.surface = eglCreatePbufferSurface(made.display, made.config, size);
    made.context = eglCreateContext(made.display, made.config, EGL_NO_CONTEXT, version);
    if (!made.context && api == EGL_OPENGL_ES_API)
        made.context = eglCreateContext(made.display, made.config, EGL_NO_CONTEXT,
                                        (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE});
    CHECK(made.context && eglMakeCurrent(made.display, made.surface, made.surface, made.context));
    return made;
}

void scaffold_pbuffer_swap(const struct scaffold_pbuffer *pbuffer)
{
    CHECK(eglSwapBuffers(pbuffer->display, pbuffer->surface));
}

void scaffold_pbuffer_close(const struct scaffold_pbuffer *pbuffer)
{
    CHECK(eglMakeCurrent(pbuffer->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT));
    CHECK(eglTerminate(pbuffer->display));
}
