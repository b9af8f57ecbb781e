/*
 * A call that GL refuses, or reads only part of, may come with less memory than its arguments
 * claim. These tell how much can be read without a fault. They keep errno.
 */
#ifndef GL_READABLE_H
#define GL_READABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GL_READABLE_PAGE 4096U

/* How many of the first size bytes can be read. It makes a system call or a few. */
size_t gl_probe_readable(const void *data, uint64_t size);

/*
 * The same, but it trusts a range that lies inside one page. One that starts a page is not trusted:
 * that is where the end of another buffer points.
 */
static inline size_t gl_readable(const void *data, uint64_t size)
{
    uintptr_t start = (uintptr_t)data;
    if (__builtin_expect(
            start >= 0x10000 && size < GL_READABLE_PAGE - (start - 1) % GL_READABLE_PAGE, 1))
        return (size_t)size;
    return gl_probe_readable(data, size);
}

/*
 * A refused call writes no output, so its pointer may be anything. This trusts only the caller's
 * own stack, and speaks for the first byte alone.
 */
static inline bool gl_output_is_readable(const void *output)
{
    const uintptr_t nearby = 4 * (uintptr_t)GL_READABLE_PAGE;
    return (uintptr_t)output - (uintptr_t)__builtin_frame_address(0) < nearby ||
           gl_probe_readable(output, 1);
}

/* As strnlen, but it also stops where readable memory does. */
size_t gl_readable_text(const char *text, uint64_t limit);

#endif
