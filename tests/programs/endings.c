/* Draws two frames, and then ends in one of the ways that programs do. */
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

static sigjmp_buf recovery;

static void draw_frames(void)
{
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    for (int frame = 0; frame < 2; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        scaffold_pbuffer_swap(&pbuffer);
    }
    glLineWidth(1);
}

static void by_sigkill(void)
{
    draw_frames();
    raise(SIGKILL);
}

static void by_sigsegv(void)
{
    draw_frames();
    raise(SIGSEGV);
}

static void by_abort(void)
{
    draw_frames();
    abort();
}

static void by_quick_exit(void)
{
    draw_frames();
    _exit(0);
}

static void by_exec(void)
{
    draw_frames();
    execlp("true", "true", NULL);
}

static void by_pthread_exit(void)
{
    draw_frames();
    EGLDisplay display = eglGetCurrentDisplay();
    eglMakeCurrent(display, NULL, NULL, NULL);
    eglTerminate(display);
    pthread_exit(NULL);
}

static void fault_in_driver(void)
{
    glGetIntegerv(GL_VIEWPORT, mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

static void in_driver(void)
{
    draw_frames();
    fault_in_driver();
}

static void recover(int number)
{
    (void)number;
    siglongjmp(recovery, 1);
}

static void after_own_handler(void)
{
    draw_frames();
    CHECK(signal(SIGSEGV, recover) == SIG_DFL);
    if (!sigsetjmp(recovery, 1))
        glGetIntegerv(GL_VIEWPORT, mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    glLineWidth(2);
}

/* As after a large block is freed. */
static const void *dangling(void)
{
    return (char *)mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + 16;
}

static void upload_dangling(void)
{
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 2000, dangling(), GL_STATIC_DRAW);
}

static void by_bad_upload(void)
{
    draw_frames();
    upload_dangling();
}

static void by_bad_matrix(void)
{
    draw_frames();
    glLoadMatrixf(dangling());
}

static void by_bad_client_array(void)
{
    draw_frames();
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(4, GL_FLOAT, 0, dangling());
    glDrawArrays(GL_POINTS, 0, 3);
}

static void after_bad_upload(void)
{
    static const GLuint names[1000] = {[999] = 7};
    draw_frames();
    CHECK(signal(SIGSEGV, recover) == SIG_DFL);
    if (!sigsetjmp(recovery, 1))
        upload_dangling();
    glDeleteTextures(1000, names);
}

static void late_work(void)
{
    glLineWidth(2);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void with_exit_handler(void)
{
    draw_frames();
    atexit(late_work);
}

static void exit_from_callback(GLenum source, GLenum type, GLuint id, GLenum severity,
                               GLsizei length, const GLchar *message, const void *data)
{
    printf("%x %x %u %x %d\n", source, type, id & 0, severity, length > 0 && message && !data);
    exit(0);
}

static void by_exit_in_driver(void)
{
    draw_frames();
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(exit_from_callback, NULL);
    glCullFace(GL_NONE);
}

static void with_display_closed(void)
{
    struct scaffold_window window = scaffold_window_open(16, 16, NULL);
    glClear(GL_COLOR_BUFFER_BIT);
    scaffold_window_swap(&window);
    glClear(GL_DEPTH_BUFFER_BIT);
    XDestroyWindow(window.display, window.window);
    XCloseDisplay(window.display);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(by_sigkill),
                                                 SCAFFOLD_CASE(by_sigsegv),
                                                 SCAFFOLD_CASE(by_abort),
                                                 SCAFFOLD_CASE(by_quick_exit),
                                                 SCAFFOLD_CASE(by_exec),
                                                 SCAFFOLD_CASE(by_pthread_exit),
                                                 SCAFFOLD_CASE(in_driver),
                                                 SCAFFOLD_CASE(after_own_handler),
                                                 SCAFFOLD_CASE(by_bad_upload),
                                                 SCAFFOLD_CASE(by_bad_matrix),
                                                 SCAFFOLD_CASE(by_bad_client_array),
                                                 SCAFFOLD_CASE(after_bad_upload),
                                                 SCAFFOLD_CASE(with_exit_handler),
                                                 SCAFFOLD_CASE(by_exit_in_driver),
                                                 SCAFFOLD_CASE(with_display_closed),
                                                 {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
