#include "spool/tickets.h"

#include "spool/layout.h"

/* An entry: the call number, which round of the ring it is from, and whether it still waits. */
#define CALL_MASK (((uint64_t)1 << 44) - 1)
#define ROUND_SHIFT 44
#define WAITING ((uint64_t)1 << 63)
#define MAX_OVERTAKEN (1U << 18)

struct overtaken {
    uint64_t entry;
    uint64_t place;
};

static uint64_t round_of(uint64_t ticket)
{
    return (ticket / SPOOL_TICKETS + 1) << ROUND_SHIFT & ~WAITING;
}

static bool is_entry_of(uint64_t entry, uint64_t ticket)
{
    return (entry & ~CALL_MASK & ~WAITING) == round_of(ticket);
}

void tickets_add(struct tickets *tickets, uint64_t ticket, uint64_t call)
{
    struct overtaken old = {tickets->ring[ticket % SPOOL_TICKETS], ticket % SPOOL_TICKETS};
    if (old.entry & WAITING && !is_entry_of(old.entry, ticket) &&
        tickets->overtaken.size < MAX_OVERTAKEN * sizeof old) {
        bytes_append(&tickets->overtaken, &old, sizeof old);
        tickets->overtaken_waiting++;
    }
    tickets->ring[old.place] = WAITING | round_of(ticket) | (call & CALL_MASK);
}

/* Samples come mostly in order, so the search starts after the last find. */
static bool redeem_overtaken(struct tickets *tickets, uint64_t ticket, uint64_t *call)
{
    struct overtaken *all = (struct overtaken *)tickets->overtaken.data;
    size_t count = tickets->overtaken.size / sizeof *all;
    for (size_t step = 0; step < count; step++) {
        struct overtaken *old = &all[(tickets->overtaken_next + step) % count];
        if (old->place != ticket % SPOOL_TICKETS || !is_entry_of(old->entry, ticket))
            continue;
        *call = old->entry & CALL_MASK;
        old->entry = 0;
        tickets->overtaken_next = (size_t)(old - all) + 1;
        if (--tickets->overtaken_waiting == 0)
            tickets->overtaken.size = 0;
        return true;
    }
    return false;
}

bool tickets_redeem(struct tickets *tickets, uint64_t ticket, uint64_t *call)
{
    uint64_t *entry = &tickets->ring[ticket % SPOOL_TICKETS];
    if (!is_entry_of(*entry, ticket))
        return redeem_overtaken(tickets, ticket, call);
    /* The entry stays readable: recovery may go over this sample again. */
    *entry &= ~WAITING;
    *call = *entry & CALL_MASK;
    return true;
}

bool tickets_next_waiting(const struct tickets *tickets, size_t *place, uint64_t *call)
{
    const struct overtaken *overtaken = (const struct overtaken *)tickets->overtaken.data;
    size_t end = SPOOL_TICKETS + tickets->overtaken.size / sizeof *overtaken;
    while (*place < end) {
        size_t at = (*place)++;
        uint64_t entry =
            at < SPOOL_TICKETS ? tickets->ring[at] : overtaken[at - SPOOL_TICKETS].entry;
        *call = entry & CALL_MASK;
        if (entry & WAITING)
            return true;
    }
    return false;
}
