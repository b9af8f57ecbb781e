#include "analysis/hitches/diagnosis.h"

#include "summary/measured.h"

/* A timer on a tiling renderer sees a small part of the work, but that part grows with the rest. */
#define PARTIAL_TIMER_GROWTH 4
#define PARTIAL_TIMER_SHARE 100

/* Whether time that went to this cause may have been spent waiting for the GPU. */
static bool may_wait_for_gpu(enum cause cause, const struct profile *slow,
                             const struct profile *typical)
{
    switch (cause) {
    case CAUSE_SWAP:
    case CAUSE_WAIT:
    case CAUSE_DRIVER:
        return true;
    /* A span goes on while the CPU is busy with these, so it proves nothing about them. */
    case CAUSE_READBACK:
    case CAUSE_TRACER:
        return !slow->has_spans;
    case CAUSE_FIRST_USE:
        return !slow->has_spans && slow->ns[CAUSE_COMPILE] <= typical->ns[CAUSE_COMPILE];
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

void suspect_diagnose(struct suspect *suspect, const struct profile *slow,
                      const struct profile *typical, const struct profile *gpu)
{
    rank_causes(suspect, slow, typical);
    join_compiling(suspect, slow, typical);
    /* A first use takes the place of an ordinary draw, whose time is no part of the excess. */
    if ((double)suspect->main.excess_ns > suspect->weight)
        suspect->main.excess_ns = suspect->slow.row.frame_ns - suspect->typical.row.frame_ns;
    struct finding work = profile_compare(gpu, typical, CAUSE_GPU);
    if (may_wait_for_gpu(suspect->main.cause, slow, typical) && gpu_accounts_for(&work, suspect)) {
        suspect->second = suspect->main;
        suspect->main = work;
        return;
    }
    if (gpu_may_account_for(&work, &suspect->main)) {
        suspect->second = work;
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
