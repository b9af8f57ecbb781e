/* Shows five pictures, whose red is 10 times their number, in each of the ways that there are. */
#include <stdbool.h>
#include <stdio.h>

#include "scaffold/scaffold.h"

#define FETCH(type, name) ((type)glXGetProcAddress((const GLubyte *)(name)))
#define FRAMES 5

static Display *display;
static Window window;

static void open_with(int *attributes)
{
    CHECK(display = XOpenDisplay(NULL));
    XVisualInfo *visual = glXChooseVisual(display, DefaultScreen(display), attributes);
    CHECK(visual);
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes set = {.colormap =
                                    XCreateColormap(display, root, visual->visual, AllocNone)};
    window = XCreateWindow(display, root, 0, 0, 8, 8, 0, visual->depth, InputOutput, visual->visual,
                           CWColormap | CWBorderPixel, &set);
    XMapWindow(display, window);
    CHECK(glXMakeCurrent(display, window, glXCreateContext(display, visual, NULL, True)));
}

static void open_single(void)
{
    open_with((int[]){GLX_RGBA, GLX_RED_SIZE, 8, None});
}

static void open_double(void)
{
    open_with((int[]){GLX_RGBA, GLX_RED_SIZE, 8, GLX_DOUBLEBUFFER, None});
}

static void draw(int frame)
{
    glColor3ub((GLubyte)(10 * frame), 0, 0);
    glBegin(GL_TRIANGLES);
    glVertex2f(-1, -1);
    glVertex2f(3, -1);
    glVertex2f(-1, 3);
    glEnd();
}

static void flush(void)
{
    open_single();
    glFlush();
    for (int frame = 0; frame < FRAMES; frame++) {
        draw(frame);
        (frame % 2 ? glXWaitGL : frame ? glFinish : glFlush)();
        glFinish();
    }
}

static void flush_and_swap(void)
{
    open_single();
    for (int frame = 0; frame < FRAMES; frame++) {
        draw(frame);
        glFlush();
        glXSwapBuffers(display, window);
    }
}

static void flush_offscreen_too(void)
{
    open_single();
    GLuint framebuffer;
    glBindRenderbuffer(GL_RENDERBUFFER, 1);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 8, 8);
    for (int frame = 0; frame < FRAMES; frame++) {
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, 1);
        draw(9);
        glFinish();
        glDeleteFramebuffers(1, &framebuffer);
        draw(frame);
        glFlush();
    }
}

static void front(void)
{
    open_double();
    for (int frame = 0; frame < FRAMES; frame++) {
        draw(9);
        glFlush();
        glPushAttrib(GL_COLOR_BUFFER_BIT);
        glDrawBuffer(GL_FRONT);
        draw(frame);
        glPopAttrib();
        glFlush();
    }
}

static void copy(void)
{
    open_double();
    for (int frame = 0; frame < FRAMES; frame++) {
        draw(frame);
        for (int half = 0; half < 2; half++)
            FETCH(PFNGLXCOPYSUBBUFFERMESAPROC, "glXCopySubBufferMESA")
        (display, window, 4 * half, 0, 4, 8);
    }
}

static void terminate(bool swaps_before, bool swaps_after)
{
    open_double();
    for (int frame = 0; frame < FRAMES; frame++) {
        draw(frame);
        if (swaps_before)
            glXSwapBuffers(display, window);
        FETCH(PFNGLFRAMETERMINATORGREMEDYPROC, "glFrameTerminatorGREMEDY")();
        if (swaps_after)
            glXSwapBuffers(display, window);
    }
}

static void terminator(void)
{
    terminate(false, false);
}

static void swap_and_terminator(void)
{
    terminate(true, false);
}

static void terminator_and_swap(void)
{
    terminate(false, true);
}

/* Prints how many requests a frame sent to the server, and how many events arrived. */
static void grow_unannounced(void (*swap)(void))
{
    glViewport(0, 0, 64, 64);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == 1 || frame == 4)
            XResizeWindow(display, window, 8 + 8 * (unsigned)frame, 12);
        XSync(display, False);
        unsigned long before = NextRequest(display);
        draw(frame);
        swap();
        XSync(display, False);
        if (frame == 3)
            printf("%lu requests, %d events\n", NextRequest(display) - before, XPending(display));
    }
}

static void swap_glx(void)
{
    glXSwapBuffers(display, window);
}

static void resize_glx(void)
{
    open_double();
    grow_unannounced(swap_glx);
    XCloseDisplay(display);
}

/* Mesa 22.3 crashes if it first notices a resize within the swap. */
static void swap_egl(void)
{
    glFlush();
    CHECK(eglSwapBuffers(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW)));
}

static void resize_egl(void)
{
    CHECK(display = XOpenDisplay(NULL));
    window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 8, 8, 0, 0, 0);
    XMapWindow(display, window);
    EGLDisplay egl = eglGetDisplay(display);
    EGLConfig config;
    EGLint count = 0;
    CHECK(eglInitialize(egl, NULL, NULL) && eglBindAPI(EGL_OPENGL_API));
    CHECK(eglChooseConfig(egl, (EGLint[]){EGL_BUFFER_SIZE, 24, EGL_NONE}, &config, 1, &count) &&
          count);
    EGLSurface surface = eglCreateWindowSurface(egl, config, window, NULL);
    CHECK(eglMakeCurrent(egl, surface, surface, eglCreateContext(egl, config, NULL, NULL)));
    grow_unannounced(swap_egl);
}

static void accumulate(void)
{
    open_with((int[]){GLX_RGBA, GLX_DOUBLEBUFFER, GLX_ACCUM_RED_SIZE, 8, None});
    draw(1);
    glAccum(GL_LOAD, 1);
    glAccum(GL_RETURN, 2);
    glXSwapBuffers(display, window);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(flush),
                                                 SCAFFOLD_CASE(flush_and_swap),
                                                 SCAFFOLD_CASE(flush_offscreen_too),
                                                 SCAFFOLD_CASE(front),
                                                 SCAFFOLD_CASE(copy),
                                                 SCAFFOLD_CASE(terminator),
                                                 SCAFFOLD_CASE(swap_and_terminator),
                                                 SCAFFOLD_CASE(terminator_and_swap),
                                                 SCAFFOLD_CASE(resize_glx),
                                                 SCAFFOLD_CASE(resize_egl),
                                                 SCAFFOLD_CASE(accumulate),
                                                 {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
