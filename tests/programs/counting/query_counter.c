/* Preloaded beneath the tracer, it counts the queries that reach the driver, and prints the sum. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

static unsigned long count;

typedef uintptr_t word;
typedef word (*query)(word, word, word, word, word, word, word, word);

/* All of them take up to eight words, and a caller that passes fewer cleans up its own. */
#define COUNTED(name)                                                                              \
    word name(word a, word b, word c, word d, word e, word f, word g, word h)                      \
    {                                                                                              \
        count++;                                                                                   \
        return ((query)dlsym(RTLD_NEXT, #name))(a, b, c, d, e, f, g, h);                           \
    }

#define QUERIES(X)                                                                                 \
    X(glGetIntegerv) X(glGetInteger64v) X(glGetIntegeri_v) X(glGetInteger64i_v) X(glGetBooleanv)   \
    X(glGetFloatv) X(glGetString) X(glGetStringi) X(glGetError) X(glGetPointerv) X(glIsEnabled)    \
    X(glIsBuffer) X(glIsProgram) X(glIsTexture) X(glGetVertexAttribiv)                             \
    X(glGetVertexAttribPointerv) X(glGetBufferParameteriv) X(glGetBufferParameteri64v)             \
    X(glGetBufferPointerv) X(glGetBufferSubData) X(glGetNamedBufferParameteri64v)                  \
    X(glGetNamedBufferPointerv) X(glGetProgramiv) X(glGetProgramInterfaceiv)                       \
    X(glGetProgramResourceiv) X(glGetTexLevelParameteriv)

QUERIES(COUNTED)

__attribute__((destructor)) static void print_count(void)
{
    fprintf(stderr, "queries %lu\n", count);
}
