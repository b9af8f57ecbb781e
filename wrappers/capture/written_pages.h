/*
 * Which pages of a mapping were stored to since we last looked, as the kernel tells it.
 *
 * This is the asynchronous write protection of Linux 6.7. The kernel resolves each fault itself, so
 * there is no signal and no thread, and system calls may write there. It refuses a device's memory.
 */
#ifndef WRAPPERS_CAPTURE_WRITTEN_PAGES_H
#define WRAPPERS_CAPTURE_WRITTEN_PAGES_H

#include <stdbool.h>
#include <stdint.h>

/* Addresses. The end is not included. */
struct page_run {
    uintptr_t start;
    uintptr_t end;
};

/* Follows the whole pages inside the run, and returns them. They are none if the kernel refuses. */
struct page_run written_pages_follow(struct page_run run);
void written_pages_release(struct page_run followed);

/*
 * Visits those of the followed pages that the run touches and that were written, and takes them as
 * unwritten from then on. At first all count as written. False if the kernel no longer tells.
 */
bool written_pages_take(struct page_run followed, struct page_run run,
                        void (*visit)(void *data, struct page_run written), void *data);

/* In the child of a fork, where nothing is followed. */
void written_pages_forked(void);

#endif
