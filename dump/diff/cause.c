#include "diff/cause.h"

#include <stdlib.h>

#include "cli/progress.h"

#define MOST_LOOKS 6

enum standing {
    UNRELATED,
    RELATED, /* what is shown may depend on it */
    SUSPECT, /* and a trial can tell */
    CERTAIN
};

struct search {
    struct pair *pair;
    struct writes *writes;
    uint32_t shown;
    unsigned tolerance;
    struct origins origins;
    uint8_t *standings; /* by origin */
    uint32_t *suspects;
    size_t suspect_count;
    bool is_untried; /* a trial could not be made, so its suspects were believed */
    bool failed;
};

static struct probe_subject subject_of(const struct search *search, uint32_t write)
{
    return search->writes->resources[search->writes->items[write].resource].subject;
}

/* Returns the write after those of the same moment. */
static uint32_t follow_moment(struct search *search, uint32_t first, const uint32_t *last_uses)
{
    const struct write *items = search->writes->items;
    uint32_t end = first + 1;
    while (end <= search->shown && items[end].moment == items[first].moment)
        end++;
    struct index_list inherited[end - first];
    for (uint32_t i = first; i < end; i++)
        if (items[i].is_examined)
            inherited[i - first] = origins_in_inputs(&search->origins, i);
    /* Colour goes first, as it was tested against the depth and stencil that were there before. */
    for (int round = 0; round < 2; round++) {
        for (uint32_t i = first; i < end; i++) {
            const struct write *write = &items[i];
            bool is_tested = items[write->tested[0]].resource == write->resource ||
                             items[write->tested[1]].resource == write->resource;
            if (!write->is_examined || is_tested != round)
                continue;
            struct contents contents[2] = {0};
            pair_read(search->pair, write->moment, subject_of(search, i), contents);
            origins_follow(&search->origins, i, inherited[i - first], contents);
            if (last_uses[write->resource] == i && i != search->shown)
                origins_retire(&search->origins, write->resource);
            cli_progress_show("following differences", i, search->shown);
        }
    }
    return end;
}

static bool follow_differences(struct search *search)
{
    const struct writes *writes = search->writes;
    origins_free(&search->origins);
    uint32_t *last_uses = calloc(writes->resource_count, sizeof *last_uses);
    if (!origins_begin(&search->origins, writes, search->tolerance) || !last_uses) {
        free(last_uses);
        return trace_fail(search->pair->error, "out of memory");
    }
    for (uint32_t i = 1; i <= search->shown; i++) {
        const struct write *write = &writes->items[i];
        if (write->is_examined)
            last_uses[write->resource] = last_uses[writes->items[write->tested[0]].resource] =
                last_uses[writes->items[write->tested[1]].resource] = i;
        for (uint32_t k = 0;
             write->is_examined && write->signature->call_class == TRACE_CLASS_BLIT &&
             k < write->input_count;
             k++)
            last_uses[writes->items[writes->inputs[write->first_input + k]].resource] = i;
    }
    bool started = pair_start(search->pair, true);
    for (uint32_t i = 1; started && i <= search->shown && !pair_is_lost(search->pair);)
        i = follow_moment(search, i, last_uses);
    free(last_uses);
    return pair_finish(search->pair, false) && started &&
           (!search->origins.failed || trace_fail(search->pair->error, "out of memory"));
}

uint64_t contents_count_faults(const struct contents *a, const struct contents *b, bool is_buffer,
                               unsigned tolerance)
{
    uint64_t faults = 0;
    for (size_t i = 0; i < a->count; i++) {
        const struct texels *own = &a->parts[i].texels;
        const struct contents_part *other = contents_counterpart(b, &a->parts[i]);
        uint8_t *gaps =
            other && texels_have_one_shape(own, &other->texels)
                ? gaps_find((struct texel_pair){own, &other->texels, is_buffer}, tolerance)
                : NULL;
        for (size_t k = 0; k < texels_count(own); k++)
            faults += !gaps || gaps[k] == GAP_FAULT;
        free(gaps);
    }
    return faults;
}

static bool are_alike(struct search *search, uint32_t write)
{
    struct contents contents[2] = {0};
    struct probe_subject subject = subject_of(search, write);
    pair_read(search->pair, search->writes->items[write].moment, subject, contents);
    bool alike = !contents_count_faults(&contents[0], &contents[1], subject.kind == PROBE_BUFFER,
                                        search->tolerance);
    contents_free(&contents[0]);
    contents_free(&contents[1]);
    return alike;
}

/*
 * A call that is made again may get the same texels wrong again, so the mending goes on. False if
 * it does not take, as on a driver whose uploads are at fault.
 */
static bool mend_suspects(struct search *search, size_t count, bool *mending)
{
    struct replayer *sides = search->pair->sides;
    size_t next = 0;
    for (uint32_t i = 1; i < search->shown && !pair_is_lost(search->pair); i++) {
        const struct write *write = &search->writes->items[i];
        bool is_chosen = false, begins = false;
        for (; next < search->suspect_count &&
               search->origins.items[search->suspects[next]].write == i;
             next++) {
            begins = true;
            is_chosen |= next < count;
        }
        if (begins)
            mending[write->resource] = is_chosen;
        if (!write->is_examined || !mending[write->resource])
            continue;
        struct contents contents = {0};
        probes_ask(&sides[0], write->moment, subject_of(search, i), PROBE_READ_EXACTLY);
        probes_receive(&sides[0], &contents);
        probes_overwrite(&sides[1], write->moment, subject_of(search, i), &contents);
        contents_free(&contents);
        if (begins && !are_alike(search, i))
            return false;
        cli_progress_show("trying a suspect", i, search->shown);
    }
    return true;
}

/* Whether the second driver's picture mends when it gets the first's results for so many suspects.
 * Rounding is to blame only if it explains most of the difference. */
static bool try_suspects(struct search *search, size_t count, bool are_faults)
{
    const struct write *shown = &search->writes->items[search->shown];
    struct probe_subject subject = subject_of(search, search->shown);
    struct contents mended = {0};
    bool *mending = calloc(search->writes->resource_count, sizeof *mending);
    bool started =
        mending ? pair_start(search->pair, true) : trace_fail(search->pair->error, "out of memory");
    bool is_void = !started || !mend_suspects(search, count, mending);
    if (!is_void) {
        probes_ask(&search->pair->sides[1], shown->moment, subject, PROBE_READ);
        probes_receive(&search->pair->sides[1], &mended);
    }
    free(mending);
    search->failed |= !pair_finish(search->pair, false) || !started;
    search->is_untried |= is_void;
    if (is_void)
        return are_faults;
    const struct contents *before = origins_contents(&search->origins, shown->resource);
    bool is_buffer = subject.kind == PROBE_BUFFER;
    unsigned tolerance = search->tolerance;
    bool mends = 2 * contents_count_faults(&before[0], &mended, is_buffer, tolerance) <=
                     contents_count_faults(&before[0], &before[1], is_buffer, tolerance) ||
                 (are_faults && contents_count_faults(&before[1], &mended, is_buffer, tolerance));
    contents_free(&mended);
    return mends;
}

/* The first suspect that matters, or 0. A fault is likely to, and rounding is not. */
static uint32_t find_guilty(struct search *search, bool are_faults)
{
    size_t innocent = 0, guilty = search->suspect_count + 1;
    for (unsigned trial = !are_faults; guilty - innocent > 1 && !search->failed; trial++) {
        size_t count = trial == 0 ? 1 : trial == 1 ? guilty - 1 : (innocent + guilty) / 2;
        *(try_suspects(search, count, are_faults) ? &guilty : &innocent) = count;
    }
    for (size_t i = 0; i < innocent; i++)
        search->writes->items[search->origins.items[search->suspects[i]].write].is_acquitted |=
            are_faults;
    return guilty <= search->suspect_count ? search->suspects[guilty - 1] : 0;
}

/* What no trial can test is believed, if it is a fault that a certain one could see. */
static uint32_t spread_standings(struct search *search)
{
    const struct origin *items = search->origins.items;
    uint8_t *standings = search->standings;
    uint32_t first_certain = 0;
    for (uint32_t i = (uint32_t)search->origins.count; i-- > 1;) {
        if (standings[i] == CERTAIN)
            first_certain = i;
        for (size_t k = 0; standings[i] && k < items[i].parents.count; k++) {
            uint32_t parent = items[i].parents.items[k];
            enum standing own = items[parent].part.can_be_overwritten               ? SUSPECT
                                : standings[i] == CERTAIN && items[parent].is_fault ? CERTAIN
                                                                                    : RELATED;
            standings[parent] = own > standings[parent] ? own : standings[parent];
        }
    }
    return first_certain;
}

static uint32_t question_suspects(struct search *search, uint32_t certain, bool are_faults,
                                  enum evidence *evidence)
{
    const struct origin *items = search->origins.items;
    search->suspect_count = 0;
    search->is_untried = false;
    uint32_t guilty = 0;
    for (uint32_t i = 1; i < certain; i++) {
        const struct write *write = &search->writes->items[items[i].write];
        if (search->standings[i] != SUSPECT || items[i].is_fault != are_faults ||
            (are_faults && write->is_acquitted))
            continue;
        search->suspects[search->suspect_count++] = i;
        guilty = write->is_suspected ? i : guilty;
    }
    /* An earlier look found that one of those writes matters. If no other does, it is the last. */
    while (guilty && search->suspects[--search->suspect_count] != guilty)
        continue;
    uint32_t earlier = find_guilty(search, are_faults);
    guilty = earlier ? earlier : guilty;
    if (!guilty)
        return certain;
    *evidence = search->is_untried ? EVIDENCE_READ : EVIDENCE_TRIAL;
    memset(search->standings, UNRELATED, search->origins.count);
    search->standings[guilty] = CERTAIN;
    return spread_standings(search);
}

static uint32_t judge(struct search *search, enum evidence *evidence)
{
    const struct origins *origins = &search->origins;
    free(search->standings);
    free(search->suspects);
    search->standings = calloc(origins->count, 1);
    search->suspects = calloc(origins->count, sizeof *search->suspects);
    if (!search->standings || !search->suspects) {
        search->failed = !trace_fail(search->pair->error, "out of memory");
        return 0;
    }
    const struct index_list *seen =
        origins_within(origins, search->writes->items[search->shown].resource);
    bool has_faults = false;
    for (size_t i = 0; i < seen->count; i++)
        has_faults |= origins->items[seen->items[i]].is_fault;
    for (size_t i = 0; i < seen->count; i++)
        if (origins->items[seen->items[i]].is_fault == has_faults)
            search->standings[seen->items[i]] = CERTAIN;
    *evidence = seen->count ? EVIDENCE_PIXELS : EVIDENCE_NONE;
    uint32_t first = question_suspects(search, spread_standings(search), true, evidence);
    first = question_suspects(search, first, false, evidence);
    const struct origin *origin = &origins->items[first];
    if (first && !origin->part.can_be_overwritten &&
        subject_of(search, origin->write).kind == PROBE_TEXTURE && !origin->part.is_multisampled)
        *evidence = EVIDENCE_READ;
    return first;
}

static bool fetch_pictures(struct search *search, struct origin *origin)
{
    if (origin->pictures[0].pixels || !origin->part.target)
        return true;
    struct contents contents[2] = {0};
    bool started = pair_start(search->pair, true);
    if (started)
        pair_read(search->pair, search->writes->items[origin->write].moment,
                  subject_of(search, origin->write), contents);
    origin_depict(origin, contents);
    contents_free(&contents[0]);
    contents_free(&contents[1]);
    return pair_finish(search->pair, false) && started;
}

bool cause_find(struct pair *pair, struct writes *writes, uint32_t shown, unsigned tolerance,
                struct cause *cause)
{
    struct search search = {pair, writes, shown, .tolerance = tolerance};
    *cause = (struct cause){.origin.write = shown};
    writes_choose(writes, shown);
    uint32_t first = 0;
    for (unsigned look = 0; look < MOST_LOOKS && !cause->is_exact && !search.failed; look++) {
        search.failed = !follow_differences(&search);
        first = search.failed ? 0 : judge(&search, &cause->evidence);
        uint32_t write = first ? search.origins.items[first].write : WRITE_NONE;
        uint32_t since = writes_first_since_examined(writes, write);
        for (uint32_t i = 1; i <= shown; i++)
            writes->items[i].is_suspected =
                cause->evidence == EVIDENCE_TRIAL && i >= since && i <= write &&
                writes->items[i].resource == writes->items[write].resource;
        cause->is_exact = !first || !writes_look_closer(writes, write);
    }
    if (first && !search.failed) {
        struct origin *origin = &search.origins.items[first];
        search.failed = !fetch_pictures(&search, origin);
        cause->origin = *origin;
        cause->origin.parents = (struct index_list){0};
        origin->pictures[0] = origin->pictures[1] = (struct picture){0};
    }
    cli_progress_clear();
    origins_free(&search.origins);
    free(search.standings);
    free(search.suspects);
    return !search.failed;
}
