#include "analysis/hitches/reason.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "analysis/hitches/common_stack.h"
#include "summary/measured.h"

/* A fault takes at least the first, and for a huge page may take the second. */
#define QUICKEST_FAULT_NS 700
#define SLOWEST_FAULT_NS 1000000
/* Stretches are counted from one call to another, and samples by a clock of their own. */
#define CLOCK_SLACK_NS 100000

struct gathering {
    uint64_t thread;
    struct sites *sites;
    uint64_t call;
    int64_t span_ns[TRACE_THREAD_STATE_COUNT];
    enum trace_thread_state state;
    struct common_stack stacks;
    struct trace_stack longest; /* without its words */
};

const char *reason_keyword(enum reason_kind kind)
{
    static const char *const keywords[REASON_BLOCKED + 1] = {
        [REASON_RUNNING] = "running", [REASON_LOCK] = "lock",
        [REASON_SLEEP] = "sleep",     [REASON_PAGE_FAULTS] = "page_faults",
        [REASON_IO] = "io",           [REASON_PREEMPTED] = "preempted"};
    return keywords[kind];
}

static int64_t growth(int64_t slow, int64_t typical)
{
    return measured_or_zero(slow - measured_or_zero(typical));
}

static int64_t off_core_ns(const struct trace_frame *row)
{
    return row->frame_ns - row->usage.running_ns - measured_or_zero(row->usage.preempted_ns);
}

static bool faults_account_for(int64_t running_ns, int64_t kernel_ns, int64_t faults)
{
    return faults >= running_ns / 2 / QUICKEST_FAULT_NS ||
           (kernel_ns >= running_ns / 2 && faults > kernel_ns / SLOWEST_FAULT_NS);
}

/* On a busy machine more running brings more waiting for a core, which is then no reason of its
 * own.
 */
static void weigh_counts(struct reason *reason, const struct trace_frame *slow,
                         const struct trace_frame *typical, double usual_wait)
{
    int64_t running_ns = growth(slow->usage.running_ns, typical->usage.running_ns);
    int64_t blocked_ns = growth(off_core_ns(slow), off_core_ns(typical));
    reason->preempted_ns = growth(slow->usage.preempted_ns, typical->usage.preempted_ns);
    reason->page_faults = growth(slow->usage.page_faults, typical->usage.page_faults);
    double brought_ns = fmin((double)running_ns * usual_wait, (double)reason->preempted_ns);
    double for_running = (double)running_ns + brought_ns;
    double for_preemption = (double)reason->preempted_ns - brought_ns;

    if (for_preemption > for_running && for_preemption > (double)blocked_ns) {
        reason->kind = REASON_PREEMPTED;
        reason->excess_ns = reason->preempted_ns;
    } else if ((double)blocked_ns > for_running) {
        reason->kind = REASON_BLOCKED;
        reason->excess_ns = blocked_ns;
        reason->was_blocked = true;
    } else if (running_ns) {
        int64_t kernel_ns = growth(slow->usage.kernel_ns, typical->usage.kernel_ns);
        reason->kind =
            reason->page_faults && faults_account_for(running_ns, kernel_ns, reason->page_faults)
                ? REASON_PAGE_FAULTS
                : REASON_RUNNING;
        reason->excess_ns = running_ns;
    }
}

static void add_span(const struct trace_stack *stack, void *context)
{
    struct gathering *gathering = context;
    if (stack->thread == gathering->thread)
        measured_add(&gathering->span_ns[stack->state], stack->span_ns);
}

static void add_stack(const struct trace_stack *stack, void *context)
{
    struct gathering *gathering = context;
    if (stack->thread != gathering->thread || stack->state != gathering->state)
        return;
    if (common_stack_add(&gathering->stacks, gathering->sites, stack, gathering->call) &&
        stack->span_ns >= gathering->longest.span_ns)
        gathering->longest = *stack;
}

static enum trace_thread_state longest_block(const struct gathering *gathering)
{
    enum trace_thread_state longest = TRACE_THREAD_LOCK;
    for (enum trace_thread_state state = longest; state < TRACE_THREAD_STATE_COUNT; state++)
        longest = gathering->span_ns[state] > gathering->span_ns[longest] ? state : longest;
    return longest;
}

/* NULL if the kernel told nothing. */
static char *describe_wait(const struct gathering *gathering)
{
    const struct trace_stack *stack = &gathering->longest;
    const char *variable =
        stack->lock ? sites_variable(gathering->sites, stack->lock, gathering->call) : NULL;
    const char *held = stack->object[0] ? ", held by " : "";
    char *text;
    int size = -1;
    if (variable)
        size = asprintf(&text, "%s%s%s", variable, held, stack->object);
    else if (stack->lock)
        size = asprintf(&text, "futex 0x%" PRIx64 "%s%s", stack->lock, held, stack->object);
    else if (stack->object[0] && stack->wait_channel[0])
        size = asprintf(&text, "%s (%s)", stack->object, stack->wait_channel);
    else if (stack->state != TRACE_THREAD_SLEEP && (stack->object[0] || stack->wait_channel[0]))
        size = asprintf(&text, "%s%s", stack->object, stack->wait_channel);
    return size < 0 ? NULL : text;
}

/* If one call or pause was most of the hitch, samples from outside it show the usual work. */
static void narrow(const struct suspect *suspect, int64_t *from_ns, int64_t *till_ns)
{
    const struct finding *finding =
        suspect->main.cause == CAUSE_GPU ? &suspect->second : &suspect->main;
    const struct share *share = &finding->share;
    if (!share->signature || share->start_ns < 0 || (double)share->longest_ns < suspect->weight / 2)
        return;
    *from_ns = share->start_ns - CLOCK_SLACK_NS;
    *till_ns = measured_sum(share->end_ns, CLOCK_SLACK_NS);
}

static int64_t span_sampled(struct gathering *gathering, struct trace_reader *reader,
                            bool was_blocked, int64_t from_ns, int64_t till_ns)
{
    trace_reader_stacks(reader, from_ns, till_ns, add_span, gathering);
    gathering->state = was_blocked ? longest_block(gathering) : TRACE_THREAD_RUNNING;
    return gathering->span_ns[gathering->state];
}

bool reason_find(struct reason *reason, const struct suspect *suspect, double usual_wait,
                 struct trace_reader *reader, struct sites *sites)
{
    static const enum reason_kind reasons[] = {[TRACE_THREAD_LOCK] = REASON_LOCK,
                                               [TRACE_THREAD_SLEEP] = REASON_SLEEP,
                                               [TRACE_THREAD_IO] = REASON_IO,
                                               [TRACE_THREAD_PAGING] = REASON_PAGE_FAULTS};
    const struct trace_frame *slow = &suspect->slow.row;
    *reason = (struct reason){0};
    if (slow->usage.running_ns < 0 || suspect->typical.row.usage.running_ns < 0)
        return true;
    weigh_counts(reason, slow, &suspect->typical.row, usual_wait);
    int64_t from_ns = slow->start_ns, till_ns = measured_sum(from_ns, slow->frame_ns);
    narrow(suspect, &from_ns, &till_ns);

    struct gathering gathering = {.thread = slow->thread, .sites = sites, .call = slow->last_call};
    /* The frame's usual work, such as a frame limiter's sleep, may all have come after the stall.
     */
    int64_t surely_ns = slow->start_ns + slow->frame_ns - suspect->typical.row.frame_ns;
    if (surely_ns < till_ns &&
        span_sampled(&gathering, reader, reason->was_blocked, from_ns, surely_ns))
        till_ns = surely_ns;
    else
        span_sampled(&gathering, reader, reason->was_blocked, from_ns, till_ns);
    if (reason->was_blocked) {
        if (gathering.span_ns[gathering.state])
            reason->kind = reasons[gathering.state];
        else if (slow->usage.major_faults > suspect->typical.row.usage.major_faults)
            reason->kind = REASON_PAGE_FAULTS;
    }
    trace_reader_stacks(reader, from_ns, till_ns, add_stack, &gathering);
    reason->waited_on = describe_wait(&gathering);
    return common_stack_finish(&gathering.stacks, &reason->stack, &reason->depth, &reason->place);
}
