#include "compare/culprits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CONFIDENCE 0.95
/* Smaller changes than these shares of a frame, and of its change, are not worth a line. */
#define LEAST_SHARE_OF_TIME 0.002
#define LEAST_SHARE_OF_CHANGE 0.02
/* Under a proven change, so large a share is listed even if its own noise hides it. */
#define TELLING_SHARE_OF_CHANGE 0.5
/* Among thousands of calls, some pass a single margin by chance. */
#define MARGINS_OF_AN_UNPROVEN_CALL 3

static const char *const kind_names[CULPRIT_KIND_COUNT] = {
    [CULPRIT_PASS] = "pass",       [CULPRIT_PROGRAM] = "program", [CULPRIT_FUNCTION] = "function",
    [CULPRIT_OUTSIDE] = "outside", [CULPRIT_CALL] = "call",
};

static double wall_change(const struct verdict *verdict)
{
    return verdict->time[SIDE_NEW] - verdict->time[SIDE_BASE];
}

void culprits_start(struct culprits *culprits, const struct verdict *verdict)
{
    *culprits = (struct culprits){.passes = known_passes_none(), .verdict = verdict};
}

double culprits_bar_ns(const struct culprits *culprits, enum culprit_kind kind)
{
    const struct verdict *verdict = culprits->verdict;
    double least = fmax(LEAST_SHARE_OF_TIME * verdict->time[SIDE_BASE],
                        LEAST_SHARE_OF_CHANGE * fabs(wall_change(verdict)));
    return fmax(least, fabs(culprits->kept[kind][CULPRITS_OF_A_KIND - 1].change_ns));
}

static double change_of(const struct run_values sides[SIDE_COUNT])
{
    return run_values_centre(&sides[SIDE_NEW]) - run_values_centre(&sides[SIDE_BASE]);
}

/* What a change must pass to be listed. */
struct hurdles {
    double least_ns;
    double margins;
    double telling_ns;
};

/* Describes the culprit by this clock, if its change is real and the larger. */
static void weigh_clock(struct culprit *culprit, const char *clock,
                        const struct run_values sides[SIDE_COUNT], const struct hurdles *hurdles)
{
    double change = change_of(sides);
    if (isnan(change) || fabs(change) <= fmax(hurdles->least_ns, fabs(culprit->change_ns)))
        return;
    struct difference difference = difference_estimate(sides, CONFIDENCE);
    if (fabs(change) < hurdles->margins * difference.margin && fabs(change) < hurdles->telling_ns)
        return;
    culprit->clock = clock;
    culprit->base_ns = llround(difference.centre[SIDE_BASE]);
    culprit->new_ns = llround(difference.centre[SIDE_NEW]);
    culprit->change_ns = round(change);
    culprit->margin_ns = isnan(difference.margin) ? -1 : llround(difference.margin);
    culprit->evidence = fabs(change) > difference.margin ? "proven" : "lead";
}

static void keep(struct culprit kept[CULPRITS_OF_A_KIND], const struct culprit *culprit)
{
    size_t place = CULPRITS_OF_A_KIND - 1;
    free(kept[place].name);
    for (; place > 0 && fabs(kept[place - 1].change_ns) < fabs(culprit->change_ns); place--)
        kept[place] = kept[place - 1];
    kept[place] = *culprit;
}

static struct culprit weigh(const struct suspect *suspect, const struct hurdles *hurdles)
{
    struct culprit culprit = {.kind = kind_names[suspect->kind]};
    weigh_clock(&culprit, "cpu", suspect->cpu_ns, hurdles);
    weigh_clock(&culprit, "gpu", suspect->gpu_ns, hurdles);
    return culprit;
}

bool culprits_offer(struct culprits *culprits, const struct suspect *suspect)
{
    const struct verdict *verdict = culprits->verdict;
    bool is_call = suspect->kind == CULPRIT_CALL;
    double whole_change = wall_change(verdict) * (is_call ? suspect->periods : 1);
    struct hurdles hurdles = {culprits_bar_ns(culprits, suspect->kind), 1, INFINITY};
    if (verdict_is_change(verdict))
        hurdles.telling_ns = TELLING_SHARE_OF_CHANGE * fabs(whole_change);
    else if (is_call)
        hurdles.margins = MARGINS_OF_AN_UNPROVEN_CALL;

    struct culprit culprit = weigh(suspect, &hurdles);
    struct culprit *list = culprits->kept[suspect->kind];
    if (!culprit.clock && !is_call && verdict->kind != VERDICT_UNCHANGED) {
        list = culprits->leads;
        double telling_ns = verdict->threshold_percent / 100 * verdict->time[SIDE_BASE];
        hurdles.least_ns =
            fmax(fmax(hurdles.least_ns, telling_ns), fabs(list[CULPRITS_OF_A_KIND - 1].change_ns));
        hurdles.margins = 0;
        culprit = weigh(suspect, &hurdles);
    }
    if (!culprit.clock || culprit.change_ns == 0)
        return true;

    /* A share of a change that may be noise would mean nothing. */
    bool has_share =
        verdict_is_change(verdict) || (isnan(verdict->low_percent) &&
                                       fabs(verdict->change_percent) >= verdict->threshold_percent);
    culprit.share_percent =
        has_share && whole_change ? 100 * culprit.change_ns / whole_change : NAN;
    if (!verdict_is_change(verdict))
        culprit.evidence = "lead";
    culprit.call = is_call ? (int64_t)suspect->call : -1;
    culprit.frame = is_call ? (int64_t)suspect->frame : -1;
    culprit.cpu_change_ns = round(change_of(suspect->cpu_ns));
    culprit.gpu_change_ns = round(change_of(suspect->gpu_ns));
    const struct pass_description *pass =
        suspect->kind == CULPRIT_PASS ? known_passes_find(&culprits->passes, suspect->name) : NULL;
    culprit.pass = pass ? *pass : PASS_UNDESCRIBED;
    culprit.name = strdup(suspect->name);
    if (!culprit.name)
        return false;
    keep(list, &culprit);
    return true;
}

/* What went the same way as the whole comes before what went against it. */
static void list_kind(struct culprits *culprits, enum culprit_kind kind)
{
    bool slower = wall_change(culprits->verdict) >= 0;
    for (int against = 0; against < 2; against++) {
        for (size_t i = 0; i < CULPRITS_OF_A_KIND && culprits->kept[kind][i].name; i++) {
            const struct culprit *culprit = &culprits->kept[kind][i];
            if (((culprit->change_ns > 0) != slower) == against)
                culprits->rows[culprits->count++] = *culprit;
        }
    }
}

void culprits_finish(struct culprits *culprits)
{
    double largest_in_calls = 0;
    for (int kind = 0; kind < CULPRIT_OUTSIDE; kind++)
        largest_in_calls = fmax(largest_in_calls, fabs(culprits->kept[kind][0].change_ns));
    /* The tracer may only have waited for a pass, so it takes a clear lead to come first. */
    bool outside_leads = fabs(culprits->kept[CULPRIT_OUTSIDE][0].change_ns) > 2 * largest_in_calls;

    if (outside_leads)
        list_kind(culprits, CULPRIT_OUTSIDE);
    for (int kind = 0; kind < CULPRIT_OUTSIDE; kind++)
        list_kind(culprits, (enum culprit_kind)kind);
    if (!outside_leads)
        list_kind(culprits, CULPRIT_OUTSIDE);
    size_t before_calls = culprits->count;
    list_kind(culprits, CULPRIT_CALL);
    culprits->call_count = culprits->count - before_calls;
    while (culprits->lead_count < CULPRITS_OF_A_KIND && culprits->leads[culprits->lead_count].name)
        culprits->lead_count++;
}

void culprits_free(struct culprits *culprits)
{
    for (int kind = 0; kind < CULPRIT_KIND_COUNT; kind++)
        for (size_t i = 0; i < CULPRITS_OF_A_KIND; i++)
            free(culprits->kept[kind][i].name);
    for (size_t i = 0; i < CULPRITS_OF_A_KIND; i++)
        free(culprits->leads[i].name);
    known_passes_free(&culprits->passes);
}
