#include "analysis/hitches/diagnosis.h"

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

static bool gpu_accounts_for(const struct finding *gpu, const struct finding *waiting,
                             const struct profile *typical)
{
    if (gpu->excess_ns >= waiting->excess_ns / 2)
        return gpu->excess_ns > 0;
    return (waiting->cause == CAUSE_SWAP || waiting->cause == CAUSE_WAIT) &&
           gpu->excess_ns >= waiting->excess_ns / PARTIAL_TIMER_SHARE &&
           gpu->excess_ns / PARTIAL_TIMER_GROWTH > typical->ns[CAUSE_GPU];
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

void diagnosis_make(struct suspect *suspect, const struct profile *slow,
                    const struct profile *typical, const struct profile *gpu)
{
    rank_causes(suspect, slow, typical);
    struct finding work = profile_compare(gpu, typical, CAUSE_GPU);
    if (may_wait_for_gpu(suspect->main.cause, slow, typical) &&
        gpu_accounts_for(&work, &suspect->main, typical)) {
        suspect->second = suspect->main;
        suspect->main = work;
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
