#include "summary.h"

#include <inttypes.h>
#include <stdio.h>

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static void print_work(const struct replay *replay)
{
    double seconds = (double)replay->wall_ns / 1e9;
    printf("replayed %" PRIu64 " frame%s and %" PRIu64 " call%s in %.3f s", replay->frames_run,
           plural(replay->frames_run), replay->calls_run, plural(replay->calls_run), seconds);
    if (replay->frames_run)
        printf(" (%.1f frames a second)", (double)replay->frames_run / seconds);
    printf("%s%s\n", *replay->renderer ? " on " : "", replay->renderer);
    if (replay->settings->snapshots)
        printf("wrote %" PRIu64 " snapshot%s\n", replay->snapshots, plural(replay->snapshots));
}

static bool print_problems(const struct replay_problems *problems)
{
    uint64_t missing = problems->causes[PROBLEM_MISSING];
    uint64_t left_out = problems->calls[PROBLEM_MISSING];
    uint64_t skipped = problems->calls[PROBLEM_SKIPPED];
    uint64_t refused = problems->calls[PROBLEM_REFUSED];
    if (missing)
        printf("missing from the driver: %" PRIu64 " %s, needed by %" PRIu64 " call%s\n", missing,
               missing == 1 ? "function or version" : "functions or versions", left_out,
               plural(left_out));
    if (skipped)
        printf("could not be replayed: %" PRIu64 " call%s\n", skipped, plural(skipped));
    if (refused)
        printf("refused by the driver: %" PRIu64 " call%s\n", refused, plural(refused));
    return missing || skipped || refused;
}

enum cli_status replay_summarize(const struct replay *replay)
{
    const struct replay_settings *settings = replay->settings;
    if (settings->snapshots && !replay->frames_run)
        replay_say("warning: no snapshots, since the trace has no swap");
    if (settings->verify && !replay->verified && !replay->unverifiable)
        replay_say("%snothing to verify; %s", settings->strict ? "" : "warning: ",
                   settings->reference ? "--reference has none of these frames"
                                       : "GLXTRACE_CHECKSUMS=1 records a hash of each frame");
    if (!settings->quiet)
        print_work(replay);
    bool troubled = print_problems(&replay->problems);
    if (replay->unverifiable)
        printf("could not be verified: %" PRIu64 " read%s\n", replay->unverifiable,
               plural(replay->unverifiable));
    if (replay->rounded)
        printf("within the tolerance: %" PRIu64 " picture%s\n", replay->rounded,
               plural(replay->rounded));
    if (replay->rounded_in_sample)
        printf("of those, judged by a sample of their pixels: %" PRIu64 "\n",
               replay->rounded_in_sample);
    if (picture_differs(&replay->worst))
        printf("worst: frame %" PRIu64 ", %s\n", replay->worst_frame,
               picture_difference_words(&replay->worst).text);
    troubled |= settings->strict && !replay->verified;
    if (settings->verify)
        printf("verified %" PRIu64 ", differing %" PRIu64 "\n", replay->verified,
               replay->differing);
    if (replay->problems.calls[PROBLEM_FATAL])
        return STATUS_ERROR;
    return troubled || replay->differing ? STATUS_CHECK_FAILED : STATUS_OK;
}
