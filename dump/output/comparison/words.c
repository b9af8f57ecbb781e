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

static void explain_doubt(struct sentence *words, const struct verdict *verdict)
{
    if (isnan(verdict->low_percent))
        append(words, "With one run a side the noise between runs cannot be known, so neither can "
                      "whether any of these differences is real. Give several runs a side, or let "
                      "tracedump bench make them.");
    else if (verdict->low_percent > 0 || verdict->high_percent < 0)
        append(words,
               "The change is real, but may lie on either side of the %g%% threshold. More runs "
               "would settle it.",
               verdict->threshold_percent);
    else
        append(words,
               "The runs are too few or too noisy to tell no change from one of %g%%. More runs "
               "or a quieter machine would settle it.",
               verdict->threshold_percent);
}

struct sentence comparison_reason(const struct comparison *comparison)
{
    const struct verdict *verdict = &comparison->verdict;
    struct sentence words = {""};
    if (verdict->kind == VERDICT_INCONCLUSIVE)
        explain_doubt(&words, verdict);
    else if (verdict->kind == VERDICT_UNCHANGED)
        append(&words, "The whole interval lies within the %g%% threshold.",
               verdict->threshold_percent);
    else
        append(&words, "The change is beyond both the noise between runs and the %g%% threshold.",
               verdict->threshold_percent);
    if ((comparison->sides[SIDE_BASE].count == 1) != (comparison->sides[SIDE_NEW].count == 1))
        append(&words, " The side with one run is taken to be as noisy as the other.");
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
