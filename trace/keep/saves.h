/* What the program's threads and the writer thread share about saves. */
#ifndef TRACE_KEEP_SAVES_H
#define TRACE_KEEP_SAVES_H

#include <pthread.h>
#include <stdatomic.h>

#include "trace/keep.h"

struct save_request {
    uint64_t first_ns; /* on CLOCK_MONOTONIC; 0 if there is no request */
    uint64_t last_ns;
    uint64_t since_ns; /* as given with the first */
    bool by_hand;
};

/* Ready when zeroed. */
struct saves {
    pthread_mutex_t mutex;
    struct save_request request;
    uint32_t begun;
    _Atomic uint32_t ended;
    struct trace_save latest;
};

/* For the writer thread. */
struct save_request saves_peek(struct saves *saves);
/* Takes the request, unless one has joined it since that time. */
bool saves_begin(struct saves *saves, uint64_t until_ns, struct save_request *request);
void saves_end(struct saves *saves, const struct trace_save *outcome);

#endif
