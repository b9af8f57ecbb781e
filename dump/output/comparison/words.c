#include "output/comparison/words.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "numbers/number.h"

__attribute__((format(printf, 2, 3))) static void append(struct sentence *sentence,
                                                         const char *format, ...)
{
    size_t length = strlen(sentence->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(sentence->text + length, sizeof sentence->text - length, format, arguments);
    va_end(arguments);
}

struct sentence comparison_summary(const struct comparison *comparison)
{
    const struct verdict *verdict = &comparison->verdict;
    struct sentence words = {""};
    append(&words, "%s time %+.1f%%, from %s to %s", comparison->by_frame ? "frame" : "run",
           verdict->change_percent, number_as_duration(llround(verdict->time[SIDE_BASE])).text,
           number_as_duration(llround(verdict->time[SIDE_NEW])).text);
    if (!isnan(verdict->low_percent))
        append(&words, " (%d%% interval %+.1f%% to %+.1f%%)", VERDICT_CONFIDENCE_PERCENT,
               verdict->low_percent, verdict->high_percent);
    return words;
}

static void explain_doubt(struct sentence *words, const struct verdict *verdict, bool of_bench)
{
    if (isnan(verdict->low_percent))
        append(words,
               "With one run a side the noise between runs cannot be known, so neither can "
               "whether any of these differences is real. %s",
               of_bench ? "Allow more with --max-time or --runs, or choose fewer --frames."
                        : "Give several runs a side, or let tracedump bench make them.");
    else if (verdict->low_percent > 0 || verdict->high_percent < 0)
        append(words,
               "The change is real, but may lie on either side of the %g%% threshold. More runs "
               "would settle it.",
               verdict->threshold_percent);
    else if (fabs(verdict->change_percent) >= verdict->threshold_percent)
        append(words,
               "That is a lead, and not proven: the runs are too few or too noisy to tell it from "
               "no change. More runs or a quieter machine would settle it.");
    else
        append(words,
               "The runs are too few or too noisy to tell no change from one of %g%%. More runs "
               "or a quieter machine would settle it.",
               verdict->threshold_percent);
}

static void explain_no_change(struct sentence *words, const struct verdict *verdict)
{
    append(words, "The whole interval lies within the %g%% threshold.", verdict->threshold_percent);
    if (verdict->low_percent > 0)
        append(words, " It also lies above 0: there is a slowdown, which a lower --threshold would "
                      "count.");
}

struct sentence comparison_reason(const struct comparison *comparison)
{
    const struct verdict *verdict = &comparison->verdict;
    struct sentence words = {""};
    if (comparison->withheld) {
        append(&words, "There is no verdict on speed, since %s: the two did not do the same work.",
               comparison->withheld);
        return words;
    }
    if (verdict->kind == VERDICT_INCONCLUSIVE)
        explain_doubt(&words, verdict, comparison->workload);
    else if (verdict->kind == VERDICT_UNCHANGED)
        explain_no_change(&words, verdict);
    else
        append(&words, "The change is beyond both the noise between runs and the %g%% threshold.",
               verdict->threshold_percent);
    if ((comparison->sides[SIDE_BASE].count == 1) != (comparison->sides[SIDE_NEW].count == 1))
        append(&words, " The side with one run is taken to be as noisy as the other.");
    return words;
}

static void explain_basis(struct sentence *words, const struct comparison *comparison)
{
    const struct evidence *evidence = &comparison->evidence;
    enum verdict_basis basis = comparison->verdict.basis;
    if (evidence->frames_a_turn && comparison->by_frame)
        append(words, " The sides took turns of %llu frame%s.",
               (unsigned long long)evidence->frames_a_turn, evidence->frames_a_turn > 1 ? "s" : "");
    if (basis == BASIS_TURNS || basis == BASIS_ROUNDS)
        append(words, " The change is from pairs within %zu round%s%s.", evidence->rounds,
               evidence->rounds == 1 ? "" : "s",
               basis == BASIS_TURNS ? ", in which the least disturbed weigh most" : "");
    else if (basis == BASIS_TYPICAL_TURN)
        append(
            words,
            " The sums were too noisy, so the change is what most pairs within %zu rounds share.",
            evidence->rounds);
    else if (basis == BASIS_QUICK_FRAMES)
        append(words, " The means were too noisy, so the change is that of each run's lower "
                      "quartile, which a busy machine disturbs less.");
    else if (basis == BASIS_SHARE)
        append(words,
               " The means were too noisy, so the change is from the share that pass '%s' has of "
               "the frame, supposing that the rest kept its speed.",
               comparison->changed_pass);
    if (evidence->machines_are_shared)
        append(words, " Each machine's runs are compared among themselves.");
}

struct sentence comparison_pictures(const struct comparison *comparison)
{
    const struct picture_tally *tally = &comparison->pictures;
    const char *what = tally->thumbnails_only ? "thumbnail" : "whole frame";
    unsigned long long compared = tally->compared;
    struct sentence words = {""};
    if (!compared)
        return words;
    append(&words, "Pictures: %llu %s%s compared, ", compared, what, compared == 1 ? "" : "s");
    if (tally->differing)
        append(&words, "%llu differing.", (unsigned long long)tally->differing);
    else
        append(&words, tally->worst.changed ? "alike but for rounding." : "identical.");
    if (tally->differing && tally->stem[0])
        append(&words, " The worst and its difference are in %s-*.png.", tally->stem);
    return words;
}

struct sentence comparison_pass(const struct culprit *culprit)
{
    const struct pass_description *pass = &culprit->pass;
    struct sentence words = {""};
    if (pass->target_text || pass->programs_text)
        append(&words, "Pass \"%s\" works", culprit->name);
    if (pass->target_text)
        append(&words, " on %s", pass->target_text);
    if (pass->programs_text)
        append(&words, " with %s", pass->programs_text);
    return words;
}

static void append_shell_word(struct sentence *words, const char *word)
{
    append(words, " '");
    for (; *word; word++)
        append(words, *word == '\'' ? "'\\%c'" : "%c", *word);
    append(words, "'");
}

struct sentence comparison_diff_command(const struct comparison *comparison)
{
    struct sentence words = {""};
    if (!comparison->pictures.differing || !comparison->trace)
        return words;
    append(&words, "tracedump diff");
    append_shell_word(&words, comparison->trace);
    for (int side = 0; side < SIDE_COUNT; side++) {
        append(&words, " --driver");
        append_shell_word(&words, comparison->sides[side].setting);
    }
    if (comparison_tolerance() != PICTURE_DEFAULT_TOLERANCE)
        append(&words, " --tolerance %u", comparison_tolerance());
    append(&words, "%s", comparison->headless ? " --headless" : "");
    return words;
}

struct sentence comparison_method(const struct comparison *comparison)
{
    struct sentence words = {""};
    unsigned long long warmup = comparison->sides[SIDE_BASE].runs->warmup_frames;
    if (!comparison->by_frame)
        append(&words,
               "There are no frames: each run is timed from its first GL call to its last.");
    else
        append(&words, "Each run counts once, by its mean wall time per frame%s.",
               warmup ? " after the warm-up" : "");
    explain_basis(&words, comparison);
    const struct comparison_side *base = &comparison->sides[SIDE_BASE];
    if (base->first_for_gpu)
        append(&words, " GPU times come from further runs with --gpu %.16s, which do not count.",
               base->runs[base->first_for_gpu].facts[RUN_GPU_MODE]);
    if (!comparison->calls_present)
        append(&words, " Only swaps were recorded, so no call can be named.");
    else if (!comparison->paired)
        append(&words, " Single calls are paired only between profiles of one trace.");
    return words;
}
