#include "watch/running.h"

#include <asm/perf_regs.h>
#include <errno.h>
#include <linux/perf_event.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "watch/stack_words.h"

#define RING_BYTES (64U << 10)
#define STACK_BYTES (63U << 10)
/* Without privilege a period that ends in the kernel gives no sample, so periods are short. */
#define PERIOD_NS 100000

/* Those that a frame's address can depend on, in perf's order, with their numbers in DWARF. */
enum {
    SP = -1,
    PC = -2
};

static const struct {
    int perf;
    int dwarf;
} registers[] = {
#if defined(__x86_64__)
    {PERF_REG_X86_BX, 3},   {PERF_REG_X86_BP, 6},   {PERF_REG_X86_SP, SP},  {PERF_REG_X86_IP, PC},
    {PERF_REG_X86_R10, 10}, {PERF_REG_X86_R12, 12}, {PERF_REG_X86_R13, 13},
#elif defined(__i386__)
    {PERF_REG_X86_BX, 3},  {PERF_REG_X86_CX, 1},  {PERF_REG_X86_BP, 5},
    {PERF_REG_X86_SP, SP}, {PERF_REG_X86_IP, PC},
#else
    {PERF_REG_ARM64_X29, 29},
    {PERF_REG_ARM64_LR, 30},
    {PERF_REG_ARM64_SP, SP},
    {PERF_REG_ARM64_PC, PC},
#endif
};

#define REGISTER_COUNT (sizeof registers / sizeof *registers)

struct sample_record {
    struct perf_event_header header;
    uint64_t time_ns;
    uint64_t abi;
    uint64_t registers[REGISTER_COUNT];
    uint64_t room;
    char stack[STACK_BYTES];
    uint64_t stack_size;
};

static size_t mapping_size(void)
{
    return (size_t)getpagesize() + RING_BYTES;
}

static int open_event(pid_t task, bool in_kernel_too)
{
    struct perf_event_attr attributes = {.type = PERF_TYPE_SOFTWARE,
                                         .size = sizeof attributes,
                                         .config = PERF_COUNT_SW_TASK_CLOCK,
                                         .sample_period = PERIOD_NS,
                                         .sample_type = PERF_SAMPLE_TIME | PERF_SAMPLE_REGS_USER |
                                                        PERF_SAMPLE_STACK_USER,
                                         .disabled = true,
                                         .exclude_kernel = !in_kernel_too,
                                         .exclude_hv = true,
                                         .use_clockid = true,
                                         .clockid = CLOCK_MONOTONIC,
                                         .sample_stack_user = STACK_BYTES};
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        attributes.sample_regs_user |= 1ULL << registers[i].perf;
    return (int)syscall(SYS_perf_event_open, &attributes, task, -1, -1, PERF_FLAG_FD_CLOEXEC);
}

bool running_open(struct running_sampler *sampler, pid_t task)
{
    int event = open_event(task, true);
    event = event < 0 ? open_event(task, false) : event;
    if (event < 0)
        return false;
    void *ring = mmap(NULL, mapping_size(), PROT_READ | PROT_WRITE, MAP_SHARED, event, 0);
    if (ring == MAP_FAILED) {
        close(event);
        errno = ENOMEM;
        return false;
    }
    *sampler = (struct running_sampler){.ring = ring, .event = event};
    return true;
}

void running_close(struct running_sampler *sampler)
{
    if (sampler->ring) {
        munmap(sampler->ring, mapping_size());
        close(sampler->event);
    }
    sampler->ring = NULL;
}

void running_ask(struct running_sampler *sampler)
{
    if (sampler->ring && !sampler->asked)
        sampler->asked = ioctl(sampler->event, PERF_EVENT_IOC_REFRESH, 1) == 0;
}

static void copy_from_ring(const struct perf_event_mmap_page *ring, uint64_t place, void *data,
                           size_t size)
{
    const char *bytes = (const char *)ring + ring->data_offset;
    size_t offset = (size_t)(place % RING_BYTES);
    size_t first = size < RING_BYTES - offset ? size : RING_BYTES - offset;
    memcpy(mempcpy(data, bytes + offset, first), bytes, size - first);
}

static void fill(struct trace_stack *stack, const struct sample_record *record)
{
    stack->time_ns = (int64_t)record->time_ns;
    stack->state = TRACE_THREAD_RUNNING;
    for (size_t i = 0; i < REGISTER_COUNT; i++) {
        uint64_t value = (uintptr_t)record->registers[i];
        if (registers[i].dwarf == SP)
            stack->sp = value;
        else if (registers[i].dwarf == PC)
            stack->pc = value;
        else
            stack->registers[registers[i].dwarf] = value;
    }
    stack_words_pick(stack, record->stack, (size_t)record->stack_size);
}

bool running_collect(struct running_sampler *sampler, struct trace_stack *stack)
{
    static struct sample_record record;
    struct perf_event_mmap_page *ring = sampler->ring;
    if (!ring || !sampler->asked)
        return false;
    bool found = false;
    uint64_t head = __atomic_load_n(&ring->data_head, __ATOMIC_ACQUIRE);
    for (uint64_t place = ring->data_tail; place < head && !found; place += record.header.size) {
        copy_from_ring(ring, place, &record.header, sizeof record.header);
        found = record.header.type == PERF_RECORD_SAMPLE && record.header.size == sizeof record;
        if (found)
            copy_from_ring(ring, place, &record, sizeof record);
        sampler->asked &= record.header.type != PERF_RECORD_SAMPLE;
    }
    __atomic_store_n(&ring->data_tail, head, __ATOMIC_RELEASE);
    if (found)
        fill(stack, &record);
    return found;
}
