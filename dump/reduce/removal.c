/* Leaves out the parts of one grain, many at a time while that works. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "collections/hash.h"
#include "reduce/reduction.h"
#include "reduce/uses.h"

struct search {
    struct reduction *reduction;
    enum grain grain;
    struct outline outline;
    struct uses uses;
    /* For each record. */
    bool *kept, *tried, *needed, *lacks_write;
    struct map lost; /* a set of hashes of `tried` */
};

/* A buffer that was made without contents gets zeros, if a write to it is left out. */
static void leave_out(struct rewrite *rewrite, void *user)
{
    const struct search *search = user;
    rewrite->is_dropped |= !search->tried[rewrite->index];
    if (!rewrite->is_dropped && search->lacks_write[rewrite->index])
        rewrite_zero_buffer(rewrite);
}

/*
 * Once draws have had their turn, those that are left are needed. A candidate that loses one by the
 * way, or a record that was needed by itself, is not worth a replay.
 */
static bool is_hopeless(const struct search *search, uint32_t first, uint32_t end)
{
    bool may_show = false;
    for (size_t i = 0; i < search->outline.count; i++) {
        const struct outline_record *record = &search->outline.records[i];
        uint32_t part = search->outline.records[record->leader].part[search->grain];
        bool by_the_way = search->grain > GRAIN_DRAWS && (part < first || part >= end);
        if (search->kept[i] && !search->tried[i] &&
            (search->needed[i] || (record->draws && by_the_way)))
            return true;
        enum reduce_fault fault = search->reduction->judge.result->fault;
        may_show |=
            search->tried[i] && (record->draws || fault == FAULT_OF_TEST || fault == FAULT_ENDING);
    }
    return !may_show;
}

static void note_need(struct search *search)
{
    size_t leader = 0, leaders = 0;
    for (size_t i = 0; i < search->outline.count; i++)
        if (search->kept[i] && !search->tried[i] && search->outline.records[i].leader == i) {
            leader = i;
            leaders++;
        }
    search->needed[leader] |= leaders == 1 && search->grain > GRAIN_DRAWS;
}

/* A record names only one of the buffers that its shaders write. */
static void find_lacking(struct search *search)
{
    const struct outline *outline = &search->outline;
    bool lacks_shader = false;
    memset(search->lacks_write, false, outline->count);
    for (size_t i = 0; i < outline->count; i++) {
        uint32_t storage = outline->records[i].storage;
        if (!search->tried[i] && storage != NO_RECORD) {
            search->lacks_write[storage] = true;
            lacks_shader |= outline->records[storage].is_left_to_shaders;
        }
    }
    for (size_t i = 0; lacks_shader && i < outline->count; i++)
        search->lacks_write[i] |= outline->records[i].is_left_to_shaders;
}

static enum judgement try_without(struct search *search, uint32_t first, uint32_t end)
{
    const struct outline *outline = &search->outline;
    for (size_t i = 0; i < outline->count; i++) {
        uint32_t part = outline->records[i].part[search->grain];
        search->tried[i] = search->kept[i] && (part < first || part >= end);
    }
    if (!memcmp(search->tried, search->kept, outline->count))
        return JUDGED_KEPT;
    struct edit edit = {.visit = leave_out, .user = search};
    if (!uses_close_over(&search->uses, outline, search->tried, &edit.alters_inputs))
        return reduction_out_of_memory(search->reduction);
    uint64_t hash = hash_bytes(search->tried, outline->count, 0);
    if (is_hopeless(search, first, end) || map_find(&search->lost, hash))
        return runs_stop_signal() ? JUDGED_STOPPED : JUDGED_LOST;
    find_lacking(search);
    enum judgement judgement = reduction_try(search->reduction, &edit);
    if (judgement == JUDGED_KEPT) {
        memcpy(search->kept, search->tried, outline->count);
    } else {
        map_obtain(&search->lost, hash);
        note_need(search);
    }
    return judgement;
}

/* Later parts go first, since they are what keeps the earlier ones needed. */
static enum judgement bisect(struct search *search, uint32_t first, uint32_t end, bool is_needed)
{
    char label[64];
    uint32_t parts = search->outline.parts[search->grain];
    snprintf(label, sizeof label, "%" PRIu64 " calls; trying %s", search->reduction->calls,
             grain_name(search->grain));
    cli_progress_show(label, parts - end, parts);
    enum judgement judgement = is_needed ? JUDGED_LOST : try_without(search, first, end);
    if (judgement != JUDGED_LOST || end - first <= 1)
        return judgement;
    uint32_t middle = first + (end - first) / 2;
    judgement = bisect(search, middle, end, false);
    if (judged_to_go_on(judgement))
        judgement = bisect(search, first, middle, judgement == JUDGED_KEPT);
    return judged_to_go_on(judgement) ? JUDGED_LOST : judgement;
}

static enum judgement run_search(struct search *search, struct needed *needed, bool singly)
{
    size_t count = search->outline.count;
    if (needed->count != count) {
        free(needed->records);
        *needed = (struct needed){calloc(count + 1, 1), count};
    }
    search->needed = needed->records;
    search->kept = calloc(count + 1, 3);
    if (!search->kept || !search->needed || !uses_learn(&search->uses, &search->outline))
        return reduction_out_of_memory(search->reduction);
    search->tried = search->kept + count;
    search->lacks_write = search->tried + count;
    memset(search->kept, true, count);
    enum judgement judgement = JUDGED_LOST;
    for (uint32_t end = search->outline.parts[search->grain]; end && judged_to_go_on(judgement);
         end = singly ? end - 1 : 0)
        judgement = bisect(search, singly ? end - 1 : 0, end, false);
    needed->count = 0;
    for (size_t i = 0; i < count; i++)
        if (search->kept[i])
            needed->records[needed->count++] = needed->records[i];
    return judgement;
}

enum judgement removal_try(struct reduction *reduction, enum grain grain, struct needed *needed,
                           bool singly)
{
    struct search search = {.reduction = reduction, .grain = grain, .lost = MAP_OF(char, 1U << 24)};
    enum judgement judgement =
        outline_open(&search.outline, reduction->base.text, reduction->judge.error)
            ? run_search(&search, needed, singly)
            : JUDGED_FAILED;
    outline_close(&search.outline);
    uses_free(&search.uses);
    map_free(&search.lost);
    free(search.kept);
    return reduction_settle(reduction, judgement);
}
