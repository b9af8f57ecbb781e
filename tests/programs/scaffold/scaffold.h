/* Windows, contexts and checks for the test programs. Whatever fails ends the program with 1. */
#ifndef SCAFFOLD_SCAFFOLD_H
#define SCAFFOLD_SCAFFOLD_H

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <GL/gl.h>
#include <GL/glx.h>
#include <stddef.h>

#define CHECK(condition) ((condition) ? (void)0 : scaffold_fail(#condition, __FILE__, __LINE__))

_Noreturn void scaffold_fail(const char *what, const char *file, int line);

/* A program with several cases takes the name of one as its first argument. */
struct scaffold_case {
    const char *name;
    void (*run)(void);
};

#define SCAFFOLD_CASE(function)                                                                    \
    {                                                                                              \
#function, function                                                                        \
    }

/* The list ends with a NULL name. Returns main's status. */
int scaffold_run_case(int argc, char **argv, const struct scaffold_case *cases);

struct scaffold_window {
    Display *display;
    GLXFBConfig config;
    Window window;
    GLXContext context;
};

/*
 * A mapped, double-buffered window with depth and stencil, and a compatibility context made current
 * on it. If shared is not NULL, the two contexts share objects and one display connection.
 */
struct scaffold_window scaffold_window_open(int width, int height,
                                            const struct scaffold_window *shared);
/* The same with further attributes for glXChooseFBConfig, none of them 0, and then None. */
struct scaffold_window scaffold_window_open_with(int width, int height, const int *attributes);
/* The same with a core profile context of at least this version. */
struct scaffold_window scaffold_window_open_core(int width, int height, int major, int minor);
void scaffold_window_swap(const struct scaffold_window *window);
/* Releases and destroys the context and the window. The display stays open. */
void scaffold_window_close(const struct scaffold_window *window);

struct scaffold_pbuffer {
    EGLDisplay display;
    EGLConfig config;
    EGLSurface surface;
    EGLContext context;
};

/* Made current, with no X server. api is EGL_OPENGL_API, or EGL_OPENGL_ES_API for GLES 3,
 * or 2 where the driver has no more. */
struct scaffold_pbuffer scaffold_pbuffer_open(int width, int height, EGLenum api);
void scaffold_pbuffer_swap(const struct scaffold_pbuffer *pbuffer);
/* Releases the context and terminates the display. */
void scaffold_pbuffer_close(const struct scaffold_pbuffer *pbuffer);

/* Compiles, links and uses a program. */
GLuint scaffold_program(const char *vertex_source, const char *fragment_source);

#endif
