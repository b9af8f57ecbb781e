/* Stands in for libGL where no driver of the architecture is installed. */
#include <stdio.h>

void glTranslated(double x, double y, double z);
void glBindBuffersRange(unsigned target, unsigned first, int count, const unsigned *buffers,
                        const long *offsets, const long *sizes);
void glXSwapBuffers(void *display, unsigned long drawable);

void glTranslated(double x, double y, double z)
{
    printf("%g %g %g\n", x, y, z);
}

void glBindBuffersRange(unsigned target, unsigned first, int count, const unsigned *buffers,
                        const long *offsets, const long *sizes)
{
    printf("%x %u %d %u %ld %ld\n", target, first, count, buffers[0], offsets[0], sizes[0]);
}

void glXSwapBuffers(void *display, unsigned long drawable)
{
    printf("%p %lx\n", display, drawable);
}
