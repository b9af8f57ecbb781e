/*
 * Stands in for a signal that comes while the allocator's lock is held, and whose handler calls
 * exit. The program's own calls allocate nothing after the first frame, so untraced no such signal
 * can come. Prints how many allocations could have been interrupted, and how many could not.
 */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>

#include "scaffold/scaffold.h"

#define EXPORTED __attribute__((visibility("default")))

static _Thread_local bool watching;
static unsigned open_to_signals, shielded;

static void count(void)
{
    sigset_t blocked;
    if (!watching)
        return;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    ++*(sigismember(&blocked, SIGTERM) ? &shielded : &open_to_signals);
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t number, size_t size);
void *__libc_realloc(void *old, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */
EXPORTED void *malloc(size_t size);
EXPORTED void *calloc(size_t number, size_t size);
EXPORTED void *realloc(void *old, size_t size);

void *malloc(size_t size)
{
    count();
    return __libc_malloc(size);
}

void *calloc(size_t number, size_t size)
{
    count();
    return __libc_calloc(number, size);
}

void *realloc(void *old, size_t size)
{
    count();
    return __libc_realloc(old, size);
}

int main(void)
{
    static const float vertices[3][4];
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glVertexPointer(4, GL_FLOAT, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);
    for (int frame = 0; frame < 2; frame++) {
        for (int draw = 0; draw < (frame ? 3000 : 2); draw++) {
            watching = frame && draw;
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
        watching = false;
        scaffold_pbuffer_swap(&pbuffer);
    }
    printf("%u %u\n", open_to_signals, shielded);
    return 0;
}
