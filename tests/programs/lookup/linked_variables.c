/* Links the library of variables.c, and calls through one of its variables. */
#include <stddef.h>

extern void (*glFlush)(void);
int variables_load(void);

int main(void)
{
    if (!variables_load())
        return 1;
    glFlush();
    return 0;
}
