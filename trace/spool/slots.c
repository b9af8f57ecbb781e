#include "spool/slots.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Dozens of threads that woke much more often would leave the writer no time to make room. */
#define LONGEST_SLEEP_NS 10000000

void slots_init(struct slots *slots)
{
    for (uint32_t slot = 0; slot < SPOOL_SLOTS; slot++)
        if (slot < SPOOL_FIRST_SLOT || slot >= SPOOL_EARLY_SLOTS)
            atomic_fetch_or(&slots->taken[slot / 32], 1U << slot % 32);
}

void slots_offer_rest(struct slots *slots)
{
    for (uint32_t slot = SPOOL_EARLY_SLOTS; slot < SPOOL_SLOTS; slot++)
        slots_give_back(slots, slot);
    slots_announce(slots);
}

uint32_t slots_take(struct slots *slots)
{
    for (uint32_t word = 0; word < SPOOL_SLOTS / 32; word++) {
        uint32_t taken = atomic_load_explicit(&slots->taken[word], memory_order_relaxed);
        while (taken != UINT32_MAX) {
            uint32_t bit = (uint32_t)__builtin_ctz(~taken);
            if (atomic_compare_exchange_weak(&slots->taken[word], &taken, taken | 1U << bit))
                return word * 32 + bit;
        }
    }
    return 0;
}

void slots_give_back(struct slots *slots, uint32_t slot)
{
    atomic_fetch_and(&slots->taken[slot / 32], ~(1U << slot % 32));
}

uint32_t slots_await(struct slots *slots)
{
    uint32_t heard = atomic_load(&slots->announcements);
    uint32_t slot = slots_take(slots);
    if (slot)
        return slot;
    int saved_errno = errno;
    const long patience[2] = {0, LONGEST_SLEEP_NS};
    syscall(SYS_futex, &slots->announcements, FUTEX_WAIT_PRIVATE, heard, patience);
    errno = saved_errno;
    return slots_take(slots);
}

void slots_announce(struct slots *slots)
{
    atomic_fetch_add(&slots->announcements, 1);
    syscall(SYS_futex, &slots->announcements, FUTEX_WAKE_PRIVATE, INT_MAX);
}

uint32_t slots_in_use(const struct slots *slots)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < SPOOL_SLOTS / 32; word++)
        count += (uint32_t)__builtin_popcount(
            atomic_load_explicit(&slots->taken[word], memory_order_relaxed));
    return count;
}
