/* Short frames, some of which stall outside GL in the way that the case names. */
#include <dirent.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

#define KEPT_APART __attribute__((noinline))
#define MS 1000000
#define STALL_MS 200
#define FRAMES 40
#define SLOW_FRAME 20
#define NEIGHBOURS 4

static pthread_mutex_t asset_lock = PTHREAD_MUTEX_INITIALIZER;
static sem_t lock_taken;
static int ends[2];
static atomic_bool neighbours_may_go;
static volatile uint64_t sink;

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000LL * MS + now.tv_nsec;
}

static inline __attribute__((always_inline)) void mix(void)
{
    for (int i = 0; i < 200000; i++)
        sink = sink * 31 + 7;
}

static KEPT_APART void find_path(void)
{
    for (int64_t end = read_clock(CLOCK_THREAD_CPUTIME_ID) + 1LL * STALL_MS * MS;
         read_clock(CLOCK_THREAD_CPUTIME_ID) < end;)
        mix();
}

static KEPT_APART void watch_clock(void)
{
    for (int64_t end = read_clock(CLOCK_THREAD_CPUTIME_ID) + 1LL * STALL_MS * MS;
         read_clock(CLOCK_THREAD_CPUTIME_ID) < end;)
        for (int i = 0; i < 20000; i++)
            sink += (uint64_t)read_clock(CLOCK_MONOTONIC);
}

static KEPT_APART void take_a_nap(void)
{
    volatile char secret[] = "the password is hunter2";
    CHECK(usleep(STALL_MS * 1000) == 0 && secret[0]);
}

static void *hold_lock(void *unused)
{
    prctl(PR_SET_NAME, "loader");
    pthread_mutex_lock(&asset_lock);
    sem_post(&lock_taken);
    usleep(STALL_MS * 1000);
    pthread_mutex_unlock(&asset_lock);
    return unused;
}

static KEPT_APART void fetch_asset(void)
{
    pthread_t holder;
    CHECK(sem_init(&lock_taken, 0, 0) == 0 && pthread_create(&holder, NULL, hold_lock, NULL) == 0);
    sem_wait(&lock_taken);
    pthread_mutex_lock(&asset_lock);
    CHECK(pthread_join(holder, NULL) == 0);
}

static void *answer_late(void *unused)
{
    usleep(STALL_MS * 1000);
    CHECK(write(ends[1], "x", 1) == 1);
    return unused;
}

static KEPT_APART void read_reply(void)
{
    pthread_t peer;
    char byte;
    CHECK(pipe(ends) == 0 && pthread_create(&peer, NULL, answer_late, NULL) == 0);
    CHECK(read(ends[0], &byte, 1) == 1 && pthread_join(peer, NULL) == 0);
}

static KEPT_APART void touch_pages(void)
{
    const size_t size = 16 << 20;
    volatile char *pages =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    madvise((void *)pages, size, MADV_NOHUGEPAGE);
    for (int64_t end = read_clock(CLOCK_THREAD_CPUTIME_ID) + 1LL * STALL_MS * MS;
         read_clock(CLOCK_THREAD_CPUTIME_ID) < end; madvise((void *)pages, size, MADV_DONTNEED))
        for (size_t at = 0; at < size; at += 4096)
            pages[at] = 1;
}

static void *keep_busy(void *unused)
{
    while (!neighbours_may_go)
        continue;
    return unused;
}

/* The neighbours inherit the core, and yielding gives it to them at no cost in running time. */
static KEPT_APART void share_core(void)
{
    cpu_set_t all, one;
    pthread_t neighbours[NEIGHBOURS];
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    CHECK(sched_getaffinity(0, sizeof all, &all) == 0 &&
          sched_setaffinity(0, sizeof one, &one) == 0);
    for (int i = 0; i < NEIGHBOURS; i++)
        CHECK(pthread_create(&neighbours[i], NULL, keep_busy, NULL) == 0);
    for (int64_t end = read_clock(CLOCK_MONOTONIC) + 2LL * STALL_MS * MS;
         read_clock(CLOCK_MONOTONIC) < end;)
        sched_yield();
    neighbours_may_go = true;
    CHECK(sched_setaffinity(0, sizeof all, &all) == 0);
}

static void GLAPIENTRY slow_callback(GLenum source, GLenum type, GLuint id, GLenum severity,
                                     GLsizei length, const GLchar *message, const void *unused)
{
    (void)source, (void)type, (void)id, (void)severity, (void)length, (void)message, (void)unused;
    CHECK(usleep(STALL_MS * 1000) == 0);
}

static KEPT_APART void stall_in_driver(void)
{
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(slow_callback, NULL);
    glDebugMessageInsert(GL_DEBUG_SOURCE_APPLICATION, GL_DEBUG_TYPE_OTHER, 1,
                         GL_DEBUG_SEVERITY_HIGH, -1, "late");
    glDisable(GL_DEBUG_OUTPUT);
}

/* For every thread, and for the programs that this one becomes. */
static void forbid(unsigned first, unsigned second, unsigned action)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, first, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, second, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, action),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    CHECK(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter) == 0);
}

static int count_descriptors(void)
{
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;
    CHECK(folder);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static const struct scaffold_case stalls[] = {
    SCAFFOLD_CASE(find_path),   SCAFFOLD_CASE(watch_clock),     SCAFFOLD_CASE(take_a_nap),
    SCAFFOLD_CASE(fetch_asset), SCAFFOLD_CASE(read_reply),      SCAFFOLD_CASE(touch_pages),
    SCAFFOLD_CASE(share_core),  SCAFFOLD_CASE(stall_in_driver), {NULL, NULL}};

/*
 * A second argument puts it in a sandbox, refusing or killing from the start, or killing later; or
 * has it spend its second frame loading.
 */
int main(int argc, char **argv)
{
    const char *variant = argc > 2 ? argv[2] : "";
    if (strcmp(variant, "refusing") == 0)
        forbid(SYS_perf_event_open, SYS_perf_event_open, SECCOMP_RET_ERRNO | EACCES);
    if (strcmp(variant, "killing") == 0)
        forbid(SYS_perf_event_open, SYS_perf_event_open, SECCOMP_RET_KILL_PROCESS);
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(8, 8, EGL_OPENGL_API);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame == 0 && strcmp(variant, "later") == 0)
            forbid(SYS_perf_event_open, SYS_ptrace, SECCOMP_RET_KILL_PROCESS);
        if (frame == 1 && strcmp(variant, "loading") == 0)
            CHECK(usleep(5 * STALL_MS * 1000) == 0);
        if (frame == SLOW_FRAME)
            CHECK(scaffold_run_case(2, argv, stalls) == 0);
        CHECK(usleep(2000) == 0);
        scaffold_pbuffer_swap(&pbuffer);
    }
    printf("%d descriptors\n", count_descriptors());
    return 0;
}
