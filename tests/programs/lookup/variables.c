/* Keeps entry points in exported variables of their own names, as some loaders of GL do. */
#include <dlfcn.h>
#include <stddef.h>

void (*glLineWidth)(float);
void (*glFlush)(void);

/* Tells whether the variables were empty before. */
int variables_load(void)
{
    int were_empty = !glLineWidth && !glFlush;
    void *library = dlopen("libGLESv2.so.2", RTLD_LAZY);
    glLineWidth = (void (*)(float))dlsym(library, "glLineWidth");
    glFlush = (void (*)(void))dlsym(library, "glFlush");
    glLineWidth(2);
    return were_empty;
}
