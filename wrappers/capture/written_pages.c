#include "capture/written_pages.h"

#include <fcntl.h>
#include <linux/userfaultfd.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel's interface, which older headers lack. */
struct scan_request {
    uint64_t size, flags, start, end, walk_end, regions, region_count, most_pages;
    uint64_t inverted, required, any_of, returned;
};

struct scan_region {
    uint64_t start, end, categories;
};

#define SCAN_PAGEMAP _IOWR('f', 16, struct scan_request)
#define SCAN_PROTECTS_MATCHES 1
#define SCAN_FAILS_UNLESS_FOLLOWED 2
#define CATEGORY_WRITTEN 2
#define FAULTS_OF_USER_MODE 1
#define FEATURE_UNPOPULATED (1 << 13)
#define FEATURE_ASYNCHRONOUS (1 << 15)

#define REGIONS_AT_ONCE 64

/*
 * The descriptors are never closed: the program may have closed them, and reused their numbers. No
 * other kind of file answers these requests.
 */
static pthread_once_t opened = PTHREAD_ONCE_INIT;
static int faults = -1, pagemap = -1;

static void open_files(void)
{
    /* A sandbox may answer a call that it does not know by killing the process. */
    if (prctl(PR_GET_SECCOMP) != 0)
        return;
    int file = (int)syscall(SYS_userfaultfd, O_CLOEXEC | FAULTS_OF_USER_MODE);
    struct uffdio_api api = {.api = UFFD_API,
                             .features = FEATURE_ASYNCHRONOUS | FEATURE_UNPOPULATED};
    if (file >= 0 && ioctl(file, UFFDIO_API, &api) == 0 &&
        (pagemap = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC)) >= 0)
        faults = file;
    else if (file >= 0)
        close(file);
}

static uintptr_t page_down(uintptr_t address)
{
    return address - address % (uintptr_t)getpagesize();
}

static uintptr_t page_up(uintptr_t address)
{
    return page_down(address + (uintptr_t)getpagesize() - 1);
}

struct page_run written_pages_follow(struct page_run run)
{
    pthread_once(&opened, open_files);
    struct page_run pages = {page_up(run.start), page_down(run.end)};
    struct uffdio_register request = {.range = {pages.start, pages.end - pages.start},
                                      .mode = UFFDIO_REGISTER_MODE_WP};
    bool follows =
        faults >= 0 && pages.start < pages.end && ioctl(faults, UFFDIO_REGISTER, &request) == 0;
    return follows ? pages : (struct page_run){0, 0};
}

void written_pages_release(struct page_run followed)
{
    struct uffdio_range range = {followed.start, followed.end - followed.start};
    if (faults >= 0 && range.len)
        ioctl(faults, UFFDIO_UNREGISTER, &range);
}

bool written_pages_take(struct page_run followed, struct page_run run,
                        void (*visit)(void *data, struct page_run written), void *data)
{
    struct scan_region regions[REGIONS_AT_ONCE];
    struct scan_request request = {
        .size = sizeof request,
        .flags = SCAN_PROTECTS_MATCHES | SCAN_FAILS_UNLESS_FOLLOWED,
        .start = run.start > followed.start ? page_down(run.start) : followed.start,
        .end = run.end < followed.end ? page_up(run.end) : followed.end,
        .regions = (uintptr_t)regions,
        .region_count = REGIONS_AT_ONCE,
        .required = CATEGORY_WRITTEN,
        .returned = CATEGORY_WRITTEN,
    };
    for (; request.start < request.end; request.start = request.walk_end) {
        int count = ioctl(pagemap, SCAN_PAGEMAP, &request);
        if (count < 0 || request.walk_end <= request.start)
            return false;
        for (int i = 0; i < count; i++)
            visit(data, (struct page_run){(uintptr_t)regions[i].start, (uintptr_t)regions[i].end});
    }
    return true;
}

/* The inherited descriptors speak of the parent's memory. */
void written_pages_forked(void)
{
    opened = (pthread_once_t)PTHREAD_ONCE_INIT;
    faults = pagemap = -1;
}
