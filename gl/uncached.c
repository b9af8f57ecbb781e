#include "gl/uncached.h"

#include <stdint.h>
#include <string.h>

#if defined(__x86_64__) || defined(__i386__)

#include <smmintrin.h>

#define VECTOR sizeof(__m128i)
#define LINE (4 * VECTOR)

/* An aligned vector that holds a byte of the source lies in that byte's page. */
__attribute__((target("sse4.1"), no_sanitize("address", "thread"))) static void
stream(char *to, const char *from, size_t size)
{
    /* Streaming loads are weakly ordered, and the program's stores may still be in buffers. */
    _mm_mfence();
    while (size) {
        size_t skip = (uintptr_t)from % VECTOR;
        __m128i *source = (__m128i *)(uintptr_t)(from - skip);
        size_t step;
        if (!skip && size >= LINE) {
            __m128i line[] = {_mm_stream_load_si128(source), _mm_stream_load_si128(source + 1),
                              _mm_stream_load_si128(source + 2), _mm_stream_load_si128(source + 3)};
            for (size_t i = 0; i < LINE / VECTOR; i++)
                _mm_storeu_si128((__m128i *)(void *)to + i, line[i]);
            step = LINE;
        } else {
            __m128i vector = _mm_stream_load_si128(source);
            step = size < VECTOR - skip ? size : VECTOR - skip;
            memcpy(to, (const char *)&vector + skip, step);
        }
        to += step;
        from += step;
        size -= step;
    }
}

void gl_copy_uncached(void *to, const void *from, size_t size)
{
    if (__builtin_cpu_supports("sse4.1"))
        stream(to, from, size);
    else
        memcpy(to, from, size);
}

#else

/* The widest loads that other processors have are those of their memcpy. */
void gl_copy_uncached(void *to, const void *from, size_t size)
{
    memcpy(to, from, size);
}

#endif
