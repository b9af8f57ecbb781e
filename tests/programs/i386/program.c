/* Calls whose arguments are laid out otherwise in 32 bits. With an argument, it ends by SIGKILL. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>

void glBindBuffersRange(unsigned target, unsigned first, int count, const unsigned *buffers,
                        const long *offsets, const long *sizes);
void glXSwapBuffers(void *display, unsigned long drawable);

int main(int argc, char **argv)
{
    (void)argv;
    void *library = dlopen("libGL.so.1", RTLD_LAZY);
    if (dlsym(RTLD_DEFAULT, "glClear") || dlsym(RTLD_NEXT, "puts") != dlsym(RTLD_DEFAULT, "puts"))
        return 1;
    ((void (*)(double, double, double))dlsym(library, "glTranslated"))(0.1, -2, 1e100);
    glBindBuffersRange(0x8A11, 0, 2, (unsigned[]){1, 2}, (long[]){-1, 256}, (long[]){16, 32});
    glXSwapBuffers(NULL, 0x80000001);
    if (argc > 1)
        raise(SIGKILL);
    return 0;
}
