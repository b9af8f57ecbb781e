/* What a presenting thread hands to the watching thread at each swap. */
#ifndef WRAPPERS_WATCH_SWAPS_H
#define WRAPPERS_WATCH_SWAPS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define SWAP_RING_SIZE 4096U

/* The counters run from the thread's start. */
struct swap_reading {
    int64_t time_ns;
    int64_t swap_began_ns;
    uint64_t frame;
    uint64_t surface;
    int64_t running_ns;
    int64_t kernel_ns;
    uint32_t page_faults;
    uint32_t major_faults;
    uint32_t blocks;   /* voluntary context switches */
    uint32_t switches; /* of both kinds */
    bool recorded;
    bool follows_loss; /* the ring was full, or a counter could not be read */
};

/* One thread writes and one reads. */
struct swap_ring {
    _Atomic uint32_t written;
    _Atomic uint32_t read;
    struct swap_reading readings[SWAP_RING_SIZE];
};

static inline const struct swap_reading *swap_ring_at(const struct swap_ring *ring, uint32_t place)
{
    return &ring->readings[place % SWAP_RING_SIZE];
}

#endif
