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

COUNTED(glGetIntegerv)
COUNTED(glGetInteger64v)
COUNTED(glGetIntegeri_v)
COUNTED(glGetInteger64i_v)
COUNTED(glGetBooleanv)
COUNTED(glGetFloatv)
COUNTED(glGetString)
COUNTED(glGetStringi)
COUNTED(glGetError)
COUNTED(glGetPointerv)
COUNTED(glIsEnabled)
COUNTED(glIsBuffer)
COUNTED(glIsProgram)
COUNTED(glIsTexture)
COUNTED(glGetVertexAttribiv)
COUNTED(glGetVertexAttribPointerv)
COUNTED(glGetBufferParameteriv)
COUNTED(glGetBufferParameteri64v)
COUNTED(glGetBufferPointerv)
COUNTED(glGetBufferSubData)
COUNTED(glGetNamedBufferParameteri64v)
COUNTED(glGetNamedBufferPointerv)
COUNTED(glGetProgramiv)
COUNTED(glGetProgramInterfaceiv)
COUNTED(glGetProgramResourceiv)
COUNTED(glGetTexLevelParameteriv)

__attribute__((destructor)) static void print_count(void)
{
    fprintf(stderr, "queries %lu\n", count);
}
