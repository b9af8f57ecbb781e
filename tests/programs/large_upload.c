/* Uploads that many megabytes in one call. They shrink well, but no two pieces are alike. */
#include <stdint.h>
#include <stdlib.h>

#include "scaffold/scaffold.h"

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    size_t count = strtoul(argv[1], NULL, 10) << 18;
    uint32_t *words = malloc(count * sizeof *words);
    CHECK(words != NULL);
    for (size_t i = 0; i < count; i++)
        words[i] = (uint32_t)(i / 128) * 2654435761U;
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *words), words, GL_STATIC_DRAW);
    scaffold_pbuffer_swap(&pbuffer);
    free(words);
    return 0;
}
