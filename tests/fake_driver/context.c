#include "context.h"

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
    context->next = atomic_exchange(&contexts, context);
    return context;
}

__attribute__((destructor)) static void report_and_free(void)
{
    for (struct fake_context *context = contexts, *next; context; context = next) {
        const struct fake_counts *counts = &context->counts;
        if (context->script.report)
            printf("errors=%ld queries=%ld polls=%ld stalls=%ld flushes=%ld gets=%ld\n",
                   counts->errors, counts->queries, counts->polls, counts->stalls, counts->flushes,
                   counts->gets);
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
        context->gpu_ns = fake_now_ns();
    context->in_frame = true;
    return context->gpu_ns += ns;
}

void fake_gpu_wait(const struct fake_context *context)
{
    struct timespec done = {context->gpu_ns / SECOND, context->gpu_ns % SECOND};
    while (fake_now_ns() < context->gpu_ns)
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &done, NULL);
}

void fake_gpu_submit(struct fake_context *context)
{
    if (!context)
        return;
    fake_gpu_wait(context);
    context->in_frame = false;
    context->submissions++;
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
