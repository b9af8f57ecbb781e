/* What the program's threads and the writer thread share about saves. */
#ifndef TRACE_KEEP_SAVES_H
#define TRACE_KEEP_SAVES_H

#include <pthread.h>
#include <stdatomic.h>

#include "trace/keep.h"

struct save_wish {
    uint64_t first_ns; /* on CLOCK_MONOTONIC; 0 if there is no wish */
    uint64_t last_ns;
    uint64_t since_ns; /* as given with the first */
    bool by_hand;
};

/* Ready when zeroed. */
struct saves {
    pthread_mutex_t mutex;
    struct save_wish wish;
    uint32_t begun;
    _Atomic uint32_t ended;
    struct trace_save latest;
};

/* For the writer thread. */
struct save_wish saves_peek(struct saves *saves);
/* Takes the wish, unless one has joined it since that time. */
bool saves_begin(struct saves *saves, uint64_t until_ns, struct save_wish *wish);
void saves_end(struct saves *saves, const struct trace_save *outcome);

#endif
