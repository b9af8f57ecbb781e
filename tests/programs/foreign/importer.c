/*
 * A preload that stands in for a driver with DMA-BUFs, which a software one lacks. An import gives
 * the image of a texture that the tracer never sees, and importer_paint is its outside owner.
 */
#include <dlfcn.h>

#include "scaffold/scaffold.h"

#define DRIVER(name) ((__typeof__(&(name)))driver_function(#name))

void importer_paint(GLubyte red);

static EGLDisplay display;
static EGLContext hidden;

static void *driver_function(const char *name)
{
    void *(*plain_dlsym)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    void *library = dlopen("libEGL.so.1", RTLD_LAZY);
    return (void *)((PFNEGLGETPROCADDRESSPROC)plain_dlsym(library, "eglGetProcAddress"))(name);
}

/* The lower row gets the red, and the upper one is blue. */
void importer_paint(GLubyte red)
{
    const GLubyte pixels[] = {red, 0, 0, 255, 0, 0, 255, 255};
    EGLContext context = DRIVER(eglGetCurrentContext)();
    EGLSurface surface = DRIVER(eglGetCurrentSurface)(EGL_DRAW);
    DRIVER(glFinish)();
    CHECK(DRIVER(eglMakeCurrent)(display, NULL, NULL, hidden));
    if (!DRIVER(glIsTexture)(1)) {
        DRIVER(glBindTexture)(GL_TEXTURE_2D, 1);
        DRIVER(glTexStorage2D)(GL_TEXTURE_2D, 1, red == 16 ? GL_RGB10_A2 : GL_RGBA8, 1, 2);
    }
    DRIVER(glTexSubImage2D)(GL_TEXTURE_2D, 0, 0, 0, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    DRIVER(glFinish)();
    CHECK(DRIVER(eglMakeCurrent)(display, surface, surface, context));
}

/* The buffer gives the first red; 16 asks for ten bits a colour. */
EGLImage eglCreateImage(EGLDisplay dpy, EGLContext ctx, EGLenum target, EGLClientBuffer buffer,
                        const EGLAttrib *attrib_list)
{
    (void)ctx, (void)target, (void)attrib_list;
    display = dpy;
    hidden = DRIVER(eglCreateContext)(dpy, NULL, NULL,
                                      (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
    importer_paint((GLubyte)(uintptr_t)buffer);
    return DRIVER(eglCreateImage)(dpy, hidden, EGL_GL_TEXTURE_2D, (EGLClientBuffer)1, NULL);
}
