#include "analysis/hitches/diagnosis.h"

#include "summary/measured.h"

/* A timer on a tiling renderer sees a small part of the work, but that part grows with the rest. */
#define PARTIAL_TIMER_GROWTH 4
#define PARTIAL_TIMER_SHARE 100

/* Whether the GPU's times go on while the CPU works in a call. */
static bool gpu_times_take_in_calls(const struct suspect *suspect, const struct profile *slow)
{
    return slow->has_spans || suspect->gpu_isolated;
}

/* Whether the time that went to the main cause may have been spent waiting for the GPU. */
static bool may_wait_for_gpu(const struct suspect *suspect, const struct profile *slow,
                             const struct profile *typical)
{
    switch (suspect->main.cause) {
    case CAUSE_SWAP:
    case CAUSE_WAIT:
    case CAUSE_DRIVER_THREAD:
        return true;
    /* Where waits were measured, those for the GPU have been taken out of this. */
    case CAUSE_DRIVER:
        return slow->wait.ns < 0
                   ? !slow->has_spans || slow->ns[CAUSE_COMPILE] <= typical->ns[CAUSE_COMPILE]
                   : !gpu_times_take_in_calls(suspect, slow);
    /* A span goes on while the CPU is busy with these, so it proves nothing about them. */
    case CAUSE_READBACK:
    case CAUSE_TRACER:
        return !slow->has_spans;
    case CAUSE_FIRST_USE:
        return !gpu_times_take_in_calls(suspect, slow) &&
               slow->ns[CAUSE_COMPILE] <= typical->ns[CAUSE_COMPILE];
    case CAUSE_UPLOAD:
        return !slow->has_spans && slow->upload_bytes / 2 <= typical->upload_bytes;
    default:
        return false;
    }
}

static bool gpu_accounts_for(const struct finding *gpu, const struct suspect *suspect)
{
    /* Where draws' timers overlap, one stall of any kind shows in them all. */
    if (suspect->gpu_overlaps)
        return false;
    return gpu->excess_ns > 0 && gpu->excess_ns >= suspect->main.excess_ns / 2;
}

static bool gpu_may_account_for(const struct finding *gpu, const struct finding *waiting)
{
    return (waiting->cause == CAUSE_SWAP || waiting->cause == CAUSE_WAIT) &&
           gpu->excess_ns >= waiting->excess_ns / PARTIAL_TIMER_SHARE &&
           gpu->excess_ns / PARTIAL_TIMER_GROWTH > gpu->typical_ns;
}

static void rank_causes(struct suspect *suspect, const struct profile *slow,
                        const struct profile *typical)
{
    for (enum cause cause = CAUSE_COMPILE; cause <= CAUSE_UNKNOWN; cause++) {
        struct finding finding = profile_compare(slow, typical, cause);
        if (finding.excess_ns > suspect->main.excess_ns) {
            suspect->second = suspect->main;
            suspect->main = finding;
        } else if (finding.excess_ns > suspect->second.excess_ns) {
            suspect->second = finding;
        }
    }
}

/* Linking and the first draw are two halves of one job, which together may outweigh the rest. */
static void join_compiling(struct suspect *suspect, const struct profile *slow,
                           const struct profile *typical)
{
    struct finding built = profile_compare(slow, typical, CAUSE_COMPILE);
    struct finding used = profile_compare(slow, typical, CAUSE_FIRST_USE);
    if (built.excess_ns <= 0 || used.excess_ns <= 0 ||
        measured_sum(built.excess_ns, used.excess_ns) <= suspect->main.excess_ns)
        return;
    if (suspect->main.cause != CAUSE_COMPILE && suspect->main.cause != CAUSE_FIRST_USE)
        suspect->second = suspect->main;
    else if (suspect->second.cause == CAUSE_COMPILE || suspect->second.cause == CAUSE_FIRST_USE)
        suspect->second = (struct finding){0};
    suspect->main = built.excess_ns > used.excess_ns ? built : used;
    suspect->main.excess_ns = measured_sum(built.excess_ns, used.excess_ns);
}

/* A driver may compile later than it is asked to: on its thread, or in the call that flushes. */
static bool blame_late_compiling(struct suspect *suspect, const struct profile *slow,
                                 const struct profile *typical)
{
    enum cause cause = suspect->main.cause;
    bool worked = slow->wait.ns >= 0 && gpu_times_take_in_calls(suspect, slow) &&
                  (cause == CAUSE_DRIVER || cause == CAUSE_SWAP) &&
                  slow->wait.ns - typical->wait.ns < suspect->main.excess_ns / 2;
    if ((!worked && cause != CAUSE_DRIVER_THREAD) || !slow->ns[CAUSE_COMPILE] ||
        typical->ns[CAUSE_COMPILE])
        return false;
    suspect->second = suspect->main;
    suspect->main = profile_compare(slow, typical, CAUSE_COMPILE);
    suspect->main.excess_ns = measured_sum(suspect->main.excess_ns, suspect->second.excess_ns);
    return true;
}

void suspect_diagnose(struct suspect *suspect, const struct profile *slow,
                      const struct profile *typical, const struct profile *gpu)
{
    suspect->wait = slow->wait;
    rank_causes(suspect, slow, typical);
    join_compiling(suspect, slow, typical);
    /* A first use takes the place of an ordinary draw, whose time is no part of the excess. */
    if ((double)suspect->main.excess_ns > suspect->weight)
        suspect->main.excess_ns = suspect->slow.row.frame_ns - suspect->typical.row.frame_ns;
    if (blame_late_compiling(suspect, slow, typical))
        return;
    struct finding work = profile_compare(gpu, typical, CAUSE_GPU);
    if (may_wait_for_gpu(suspect, slow, typical) && gpu_accounts_for(&work, suspect)) {
        suspect->second = suspect->main;
        suspect->main = work;
        return;
    }
    if (gpu_may_account_for(&work, &suspect->main)) {
        suspect->second = work;
        return;
    }
    /* The call that found the driver's queue full did not fill it. */
    if (suspect->main.cause == CAUSE_DRIVER_THREAD) {
        suspect->second = suspect->main;
        suspect->main.share = (struct share){
            .ns = slow->ns[CAUSE_DRIVER_THREAD], .program = PROGRAM_NONE, .pass = PASS_NONE};
        suspect->main.typical_ns = typical->ns[CAUSE_DRIVER_THREAD];
        return;
    }
    if ((double)suspect->second.excess_ns >= suspect->weight / 5)
        return;
    /* The thread may have been waiting for another, or for a lock in the driver that it held. */
    suspect->second = profile_compare(slow, typical, CAUSE_OTHER_THREAD);
    if ((double)(suspect->second.share.longest_ns - suspect->second.typical_ns) <
        suspect->weight / 2)
        suspect->second.cause = CAUSE_NONE;
}
