#include "reduce/reduce.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "collections/hash.h"
#include "reduce/candidate.h"
#include "reduce/frames.h"
#include "reduce/uses.h"
#include "stream/message.h"
#include "trace/clock.h"

/* So often the best result is saved, in case we are killed. */
#define SAVE_EVERY_NS 5000000000U

static const char *const grain_names[GRAIN_COUNT] = {
    "frames", "passes", "draws and their state", "draws", "objects", "functions", "single calls"};

/* The search at one grain, over the best trace so far. */
struct search {
    struct judge *judge;
    enum grain grain;
    struct outline outline;
    struct uses uses;
    bool *kept, *tried;
    struct map lost; /* a set of hashes of `tried` */
    uint64_t saved_ns;
    bool is_saved;
};

static uint64_t count_calls(const struct search *search)
{
    uint64_t calls = 0;
    for (size_t i = 0; i < search->outline.count; i++)
        calls += search->kept[i] && search->outline.records[i].is_call;
    return calls;
}

static bool save(struct search *search)
{
    struct judge *judge = search->judge;
    if (!search->is_saved &&
        !candidate_write(&search->outline, search->kept, judge->request->output, judge->error))
        return false;
    judge->result->calls = count_calls(search);
    search->saved_ns = trace_monotonic_ns();
    return search->is_saved = true;
}

/* Once draws have had their turn, those that are left are needed: losing one saves a replay. */
static bool loses_draw(const struct search *search, uint32_t first, uint32_t end)
{
    for (size_t i = 0; search->grain > GRAIN_DRAWS && i < search->outline.count; i++) {
        const struct outline_record *record = &search->outline.records[i];
        uint32_t part = search->outline.records[record->leader].part[search->grain];
        if (record->draws && search->kept[i] && !search->tried[i] && (part < first || part >= end))
            return true;
    }
    return false;
}

static enum judgement try_without(struct search *search, uint32_t first, uint32_t end)
{
    struct judge *judge = search->judge;
    const struct outline *outline = &search->outline;
    for (size_t i = 0; i < outline->count; i++) {
        uint32_t part = outline->records[i].part[search->grain];
        search->tried[i] = search->kept[i] && (part < first || part >= end);
    }
    if (!memcmp(search->tried, search->kept, outline->count))
        return JUDGED_KEPT;
    bool alters_inputs;
    if (!uses_close_over(&search->uses, outline, search->tried, &alters_inputs)) {
        trace_fail(judge->error, "out of memory");
        return JUDGED_FAILED;
    }
    uint64_t hash = hash_bytes(search->tried, outline->count, 0);
    bool may_show = judge->request->test && memchr(search->tried, true, outline->count);
    for (size_t i = 0; !may_show && i < outline->count; i++)
        may_show = search->tried[i] && outline->records[i].draws;
    if (!may_show || loses_draw(search, first, end) || map_find(&search->lost, hash))
        return judge_is_stopped(judge) ? JUDGED_STOPPED : JUDGED_LOST;
    struct judge_path path = judge_path(judge, "candidate.trace");
    enum judgement judgement = candidate_write(outline, search->tried, path.text, judge->error)
                                   ? judge_candidate(judge, path.text, alters_inputs)
                                   : JUDGED_FAILED;
    if (judgement != JUDGED_KEPT) {
        map_obtain(&search->lost, hash);
        return judgement;
    }
    memcpy(search->kept, search->tried, outline->count);
    search->is_saved = false;
    return trace_monotonic_ns() - search->saved_ns < SAVE_EVERY_NS || save(search) ? JUDGED_KEPT
                                                                                   : JUDGED_FAILED;
}

/* Later parts go first, since they are what keeps the earlier ones needed. */
static enum judgement bisect(struct search *search, uint32_t first, uint32_t end, bool is_needed)
{
    char label[64];
    uint32_t parts = search->outline.parts[search->grain];
    snprintf(label, sizeof label, "%" PRIu64 " calls; trying %s", count_calls(search),
             grain_names[search->grain]);
    cli_progress_show(label, parts - end, parts);
    enum judgement judgement = is_needed ? JUDGED_LOST : try_without(search, first, end);
    if (judgement != JUDGED_LOST || end - first <= 1)
        return judgement;
    uint32_t middle = first + (end - first) / 2;
    judgement = bisect(search, middle, end, false);
    if (judgement >= JUDGED_LOST)
        judgement = bisect(search, first, middle, judgement == JUDGED_KEPT);
    return judgement < JUDGED_LOST ? judgement : JUDGED_LOST;
}

static bool begin_search(struct search *search, const char *path)
{
    struct trace_error *error = search->judge->error;
    if (!outline_open(&search->outline, path, error))
        return false;
    size_t count = search->outline.count;
    search->kept = malloc(count + 1);
    search->tried = malloc(count + 1);
    if (!search->kept || !search->tried || !uses_learn(&search->uses, &search->outline))
        return trace_fail(error, "out of memory");
    memset(search->kept, true, count);
    search->is_saved = search->judge->result->calls;
    return save(search);
}

/* Goes from one file of the folder to another. Kept means that it left something out. */
static enum judgement search_at(struct judge *judge, enum grain grain, const char *from,
                                const char *to)
{
    struct search search = {.judge = judge, .grain = grain, .lost = MAP_OF(char, 1U << 24)};
    enum judgement judgement = begin_search(&search, from)
                                   ? bisect(&search, 0, search.outline.parts[grain], false)
                                   : JUDGED_FAILED;
    cli_progress_clear();
    if (judgement != JUDGED_FAILED && !save(&search))
        judgement = JUDGED_FAILED;
    if (judgement >= JUDGED_LOST && !memchr(search.kept, false, search.outline.count))
        judgement = JUDGED_LOST;
    else if (judgement >= JUDGED_LOST)
        judgement = candidate_write(&search.outline, search.kept, to, judge->error) ? JUDGED_KEPT
                                                                                    : JUDGED_FAILED;
    outline_close(&search.outline);
    uses_free(&search.uses);
    map_free(&search.lost);
    free(search.kept);
    free(search.tried);
    return judgement;
}

static enum judgement shrink(struct judge *judge, const struct judge_path paths[2])
{
    size_t best = 0;
    enum grain grain = GRAIN_FRAMES;
    for (bool has_shrunk = false;; grain++) {
        /* One removal may free another, so the finest grain comes round until nothing goes. */
        if (grain == GRAIN_COUNT && !has_shrunk)
            return JUDGED_KEPT;
        grain = grain == GRAIN_COUNT ? GRAIN_CALLS : grain;
        enum judgement judgement = search_at(judge, grain, paths[best].text, paths[!best].text);
        if (judgement < JUDGED_LOST)
            return judgement;
        has_shrunk = judgement == JUDGED_KEPT;
        best ^= has_shrunk;
        if (has_shrunk)
            message_note("%" PRIu64 " calls left after trying %s", judge->result->calls,
                         grain_names[grain]);
    }
}

enum reduce_ending reduce_run(const struct reduce_request *request, struct reduce_result *result,
                              struct trace_error *error)
{
    static const enum reduce_ending endings[] = {[JUDGED_FAILED] = REDUCE_FAILED,
                                                 [JUDGED_STOPPED] = REDUCE_INTERRUPTED,
                                                 [JUDGED_LOST] = REDUCE_NOTHING_TO_KEEP,
                                                 [JUDGED_KEPT] = REDUCE_FINISHED};
    *result = (struct reduce_result){0};
    struct judge judge = {.request = request, .result = result, .error = error};
    enum judgement judgement = JUDGED_FAILED;
    if (judge_open(&judge)) {
        const struct judge_path paths[] = {judge_path(&judge, "one.trace"),
                                           judge_path(&judge, "other.trace")};
        judgement = frames_narrow(&judge, paths[0].text);
        if (judgement == JUDGED_KEPT)
            judgement = shrink(&judge, paths);
    }
    judge_close(&judge);
    return endings[judgement];
}
