#include "gl/readable.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/*
 * The kernel copies in the signal mask before it looks at how, so this changes nothing and fails
 * with EFAULT only for unreadable memory. It is also a call that sandboxes allow.
 */
static bool page_is_readable(uintptr_t page)
{
    const int no_such_how = -1;
    const size_t mask_size = 8;
    return page && !(syscall(SYS_rt_sigprocmask, no_such_how, page, NULL, mask_size) < 0 &&
                     errno == EFAULT);
}

/* One call for any number of pages. Its failure says nothing: older kernels lack it. */
static bool pages_are_readable(uintptr_t first_page, uintptr_t end)
{
    return end - first_page > 4 * (uintptr_t)GL_READABLE_PAGE &&
           madvise((void *)first_page, end - first_page, MADV_POPULATE_READ) == 0;
}

size_t gl_probe_readable(const void *data, uint64_t size)
{
    uintptr_t start = (uintptr_t)data;
    uintptr_t last_page = UINTPTR_MAX - GL_READABLE_PAGE + 1;
    if (start >= last_page || !size)
        return 0;
    uintptr_t end = size < last_page - start ? start + (uintptr_t)size : last_page;
    uintptr_t page = start - start % GL_READABLE_PAGE;

    int saved_errno = errno;
    if (pages_are_readable(page, end))
        page = end;
    while (page < end && page_is_readable(page))
        page += GL_READABLE_PAGE;
    errno = saved_errno;
    return page <= start ? 0 : (page < end ? page : end) - start;
}

size_t gl_readable_text(const char *text, uint64_t limit)
{
    size_t length = 0;
    while (length < limit) {
        size_t step = GL_READABLE_PAGE - ((uintptr_t)text + length) % GL_READABLE_PAGE;
        if (step > limit - length)
            step = (size_t)(limit - length);
        if (!(length ? gl_probe_readable(text + length, step) : gl_readable(text, step)))
            break;
        size_t found = strnlen(text + length, step);
        length += found;
        if (found < step)
            break;
    }
    return length;
}
