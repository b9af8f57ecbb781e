#include "context.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SECOND 1000000000

_Thread_local struct fake_context *fake_current;
static _Atomic(struct fake_context *) contexts;

int64_t fake_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

static void sleep_until(int64_t ns)
{
    struct timespec moment = {ns / SECOND, ns % SECOND};
    while (fake_now_ns() < ns)
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &moment, NULL);
}

static void *stand_by(void *unused)
{
    for (;;)
        pause();
    return NULL;
}

struct fake_context *fake_context_create(bool es)
{
    struct fake_context *context = calloc(1, sizeof *context);
    struct script *script = &context->script;
    script_read(script);
    context->es = es;
    context->born_ns = fake_now_ns();
    if (script->wrap_in_ns)
        script->offset_ns = -context->born_ns - script->wrap_in_ns;
    if (script->timers < 2 && script->version > 32)
        script->version = 32;
    if (es)
        script->version = 30;
    snprintf(context->version, sizeof context->version, "%s%d.%d Fake", es ? "OpenGL ES " : "",
             (int)script->version / 10, (int)script->version % 10);
    pthread_t thread;
    if (script->thread_ns && pthread_create(&thread, NULL, stand_by, NULL) == 0)
        pthread_setname_np(thread, "fake:gl0");
    context->next = atomic_exchange(&contexts, context);
    return context;
}

__attribute__((destructor)) static void report_and_free(void)
{
    for (struct fake_context *context = contexts, *next; context; context = next) {
        const struct fake_counts *counts = &context->counts;
        if (context->script.report)
            printf("errors=%ld queries=%ld polls=%ld stalls=%ld flushes=%ld gets=%ld reads=%ld\n",
                   counts->errors, counts->queries, counts->polls, counts->stalls, counts->flushes,
                   counts->gets, counts->reads);
        next = context->next;
        free(context->queries);
        free(context);
    }
    fake_current = NULL;
}

struct fake_context *fake_enter(const char *function)
{
    struct fake_context *context = fake_current;
    if (context && strcmp(function, context->script.crash_in) == 0)
        raise(SIGSEGV);
    if (context && strcmp(function, context->script.hang_in) == 0) {
        puts("hanging");
        fflush(stdout);
        for (;;)
            pause();
    }
    return context;
}

void fake_raise(struct fake_context *context, unsigned error)
{
    context->counts.errors++;
    if (!context->error)
        context->error = error;
}

int64_t fake_gpu_work(struct fake_context *context, int64_t ns)
{
    if (!context->in_frame)
        context->gpu_ns = fake_now_ns() + context->script.rival_ns;
    else if (context->script.idles && context->gpu_ns < fake_now_ns())
        context->gpu_ns = fake_now_ns();
    context->in_frame = true;
    return context->gpu_ns += ns;
}

void fake_gpu_wait(const struct fake_context *context)
{
    sleep_until(context->gpu_ns);
}

void fake_thread_wait(const struct fake_context *context)
{
    sleep_until(context->thread_done_ns);
}

void fake_gpu_submit(struct fake_context *context)
{
    if (!context)
        return;
    if (context->compute_ns)
        fake_gpu_work(context, context->compute_ns);
    context->compute_ns = 0;
    fake_thread_wait(context);
    fake_gpu_wait(context);
    context->in_frame = false;
    context->submissions++;
}

void fake_swap(struct fake_context *context)
{
    fake_gpu_submit(context);
    if (context && context->script.vsync_late)
        context->owes_vsync = true;
    else if (context)
        sleep_until(fake_now_ns() + context->script.vsync_ns);
}

void fake_use_framebuffer(struct fake_context *context)
{
    if (!context->owes_vsync || context->framebuffer)
        return;
    context->owes_vsync = false;
    sleep_until(fake_now_ns() + context->script.vsync_ns);
}

uint64_t fake_wrap(uint64_t value, int64_t bits)
{
    return bits < 64 ? value % (UINT64_C(1) << bits) : value;
}

uint64_t fake_gpu_clock(const struct fake_context *context, int64_t ns)
{
    const struct script *script = &context->script;
    int64_t drift = (ns - context->born_ns) * script->drift_ppm / 1000000;
    return fake_wrap((uint64_t)ns + (uint64_t)drift + (uint64_t)script->offset_ns,
                     script->stamp_bits);
}
