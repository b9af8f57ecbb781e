/*
 * Remembers the call number of each ticket until its GPU sample comes. The ring is in the spool, so
 * samples that a crash leaves there still find their calls.
 */
#ifndef TRACE_SPOOL_TICKETS_H
#define TRACE_SPOOL_TICKETS_H

#include "format/bytes.h"

struct tickets {
    uint64_t *ring;
    /* Those still waiting when the ring came round to them, as in a context that lies idle. */
    struct bytes overtaken;
    size_t overtaken_next; /* where to look first */
    size_t overtaken_waiting;
};

void tickets_add(struct tickets *tickets, uint64_t ticket, uint64_t call);
bool tickets_redeem(struct tickets *tickets, uint64_t ticket, uint64_t *call);
/* Goes through the calls whose samples have not come. place starts at 0. */
bool tickets_next_waiting(const struct tickets *tickets, size_t *place, uint64_t *call);

#endif
