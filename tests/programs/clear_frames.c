/* clear_frames [COUNT]: each frame clears to a red that gives its number, draws and swaps. */
#include <stdlib.h>

#include "scaffold/scaffold.h"

int main(int argc, char **argv)
{
    long frames = argc > 1 ? strtol(argv[1], NULL, 10) : 3;
    struct scaffold_window window = scaffold_window_open(32, 32, NULL);
    for (long frame = 0; frame < frames; frame++) {
        glClearColor((float)frame / 256, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glRectf(0, 0, 1, 1);
        scaffold_window_swap(&window);
    }
    scaffold_window_close(&window);
    return 0;
}
