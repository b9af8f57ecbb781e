#include "watch/usage.h"

#include <stdlib.h>
#include <string.h>

#include "recording.h"

#define ROWS_AT_ONCE 128
#define SHORT_HISTORY 15
#define FIRST_GUESS_NS 16000000
#define TOLERATED_ERROR_NS 20000000

/*
 * The kernel's count of time spent waiting for a core is in a file, which the program's thread must
 * not open. So it is read here, soon after a swap and not at it. What it grew by is shared out over
 * the time that the thread was off its core.
 */
struct sharing {
    int64_t known_ns; /* of the first frame, by earlier readings */
    double fraction;  /* of the other time off the core; negative if not measured */
    int64_t after_last_swap_ns;
    int64_t shared_ns;
    int64_t greatest_error_ns; /* of that, the waiting or the rest, whichever is less */
};

static int64_t at_least_zero(int64_t ns)
{
    return ns > 0 ? ns : 0;
}

static int64_t time_off_core(const struct swap_reading *from, const struct swap_reading *to)
{
    if (!from->time_ns || to->follows_loss)
        return 0;
    return at_least_zero(to->time_ns - from->time_ns - (to->running_ns - from->running_ns));
}

static struct sharing share_out(const struct usage *usage, const struct swap_ring *ring,
                                uint32_t end, const struct run_queue_reading *now)
{
    if (now->waited_ns < 0)
        return (struct sharing){.fraction = -1};
    struct sharing sharing = {.known_ns = usage->waited_at_reading_ns - usage->waited_at_swap_ns};
    int64_t fresh_ns = now->waited_ns - usage->waited_at_reading_ns;
    int64_t mixed_ns = 0; /* off the core in frames that also blocked */
    int64_t known_ns = sharing.known_ns;
    const struct swap_reading *from = &usage->last.swap;
    for (uint32_t place = ring->read; place != end; known_ns = 0, place++) {
        const struct swap_reading *to = swap_ring_at(ring, place);
        int64_t open_ns = at_least_zero(time_off_core(from, to) - known_ns);
        if (to->blocks == from->blocks)
            fresh_ns -= open_ns;
        else
            mixed_ns += open_ns;
        from = to;
    }
    fresh_ns = at_least_zero(fresh_ns);
    bool ran_on = now->arrivals == from->switches + 1;
    int64_t since_ns = ran_on ? 0 : at_least_zero(now->time_ns - from->time_ns);
    since_ns = since_ns < fresh_ns ? since_ns : fresh_ns;
    sharing.fraction =
        fresh_ns < mixed_ns + since_ns ? (double)fresh_ns / (double)(mixed_ns + since_ns) : 1;
    sharing.after_last_swap_ns = (int64_t)((double)since_ns * sharing.fraction);
    int64_t blocked_ns = at_least_zero(mixed_ns + since_ns - fresh_ns);
    sharing.greatest_error_ns = fresh_ns < blocked_ns ? fresh_ns : blocked_ns;
    sharing.shared_ns = mixed_ns + since_ns;
    return sharing;
}

/* As when this thread was kept from reading for several slow frames. */
static bool is_too_uncertain(const struct sharing *sharing, int64_t off_ns)
{
    int64_t open_ns = off_ns - sharing->known_ns;
    int64_t least_ns = off_ns / 2 > TOLERATED_ERROR_NS ? off_ns / 2 : TOLERATED_ERROR_NS;
    return sharing->greatest_error_ns > least_ns && open_ns > least_ns &&
           sharing->shared_ns - open_ns > least_ns;
}

static void advance(struct usage_mark *mark, const struct swap_reading *swap,
                    struct sharing *sharing)
{
    int64_t off_ns = time_off_core(&mark->swap, swap);
    if (swap->blocks == mark->swap.blocks || (sharing->known_ns && sharing->known_ns >= off_ns))
        mark->preempted_ns += off_ns;
    else if (sharing->fraction < 0 || is_too_uncertain(sharing, off_ns))
        mark->unknown_waits++;
    else
        mark->preempted_ns +=
            sharing->known_ns + (int64_t)((double)(off_ns - sharing->known_ns) * sharing->fraction);
    sharing->known_ns = 0;
    mark->swap = *swap;
}

/* The surface's last swap, or else an entry to use for it, with a time of 0. */
static struct usage_mark *find_surface(struct usage *usage, uint64_t surface)
{
    struct usage_mark *oldest = usage->surfaces;
    for (struct usage_mark *mark = oldest; mark < usage->surfaces + USAGE_SURFACES; mark++) {
        if (mark->swap.surface == surface)
            return mark;
        oldest = mark->swap.time_ns < oldest->swap.time_ns ? mark : oldest;
    }
    oldest->swap.time_ns = 0;
    return oldest;
}

static struct trace_usage_row row_between(const struct usage_mark *from,
                                          const struct usage_mark *to, uint32_t thread)
{
    return (struct trace_usage_row){.frame = to->swap.frame,
                                    .thread = thread,
                                    .running_ns = to->swap.running_ns - from->swap.running_ns,
                                    .kernel_ns = to->swap.kernel_ns - from->swap.kernel_ns,
                                    .preempted_ns = to->unknown_waits == from->unknown_waits
                                                        ? to->preempted_ns - from->preempted_ns
                                                        : TRACE_UNMEASURED,
                                    .page_faults = to->swap.page_faults - from->swap.page_faults,
                                    .major_faults =
                                        to->swap.major_faults - from->swap.major_faults};
}

static int compare_lengths(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static int64_t median(const struct usage *usage, const int64_t *history, size_t count)
{
    int64_t sorted[USAGE_HISTORY];
    count = usage->frames < count ? (size_t)usage->frames : count;
    for (size_t i = 0; i < count; i++)
        sorted[i] = history[(usage->frames - 1 - i) % USAGE_HISTORY];
    qsort(sorted, count, sizeof *sorted, compare_lengths);
    return sorted[(count - 1) / 2];
}

/* It rises slowly, so that a burst stays slow by it, and falls quickly, as after loading. */
static int64_t typical_of(const struct usage *usage, const int64_t *history)
{
    int64_t long_ns = median(usage, history, USAGE_HISTORY);
    int64_t short_ns = median(usage, history, SHORT_HISTORY);
    return short_ns < long_ns / 2 ? short_ns : long_ns;
}

static void update_typical(struct usage *usage)
{
    if (!usage->frames)
        usage->typical_ns = usage->typical_work_ns = FIRST_GUESS_NS;
    if (!usage->frames || usage->frames < usage->next_median)
        return;
    usage->typical_ns = typical_of(usage, usage->lengths_ns);
    usage->typical_work_ns = typical_of(usage, usage->works_ns);
    usage->next_median = usage->frames + (usage->frames < SHORT_HISTORY ? 1 : SHORT_HISTORY);
}

static void record_frames(struct usage *usage, uint32_t thread, struct swap_ring *ring,
                          uint32_t end, struct sharing *sharing)
{
    struct trace_usage_row rows[ROWS_AT_ONCE];
    size_t count = 0;
    for (uint32_t place = ring->read; place != end; place++) {
        const struct swap_reading *swap = swap_ring_at(ring, place);
        if (swap->follows_loss)
            memset(usage->surfaces, 0, sizeof usage->surfaces);
        advance(&usage->last, swap, sharing);
        struct usage_mark *before = find_surface(usage, swap->surface);
        if (before->swap.time_ns) {
            usage->works_ns[usage->frames % USAGE_HISTORY] =
                swap->swap_began_ns - before->swap.time_ns;
            usage->lengths_ns[usage->frames++ % USAGE_HISTORY] =
                swap->time_ns - before->swap.time_ns;
            if (swap->recorded)
                rows[count++] = row_between(before, &usage->last, thread);
        }
        *before = usage->last;
        if (count == ROWS_AT_ONCE || place + 1 == end) {
            trace_session_usage(tracer_session(), rows, count);
            count = 0;
        }
    }
}

void usage_take(struct usage *usage, uint32_t thread, struct swap_ring *ring, uint32_t end,
                const struct run_queue_reading *now)
{
    if (ring->read != end) {
        struct sharing sharing = share_out(usage, ring, end, now);
        record_frames(usage, thread, ring, end, &sharing);
        atomic_store_explicit(&ring->read, end, memory_order_release);
        usage->waited_at_swap_ns = now->waited_ns - sharing.after_last_swap_ns;
        update_typical(usage);
    }
    usage->waited_at_reading_ns = now->waited_ns;
}
