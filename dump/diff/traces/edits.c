#include "diff/traces/edits.h"

#include <stdlib.h>

#include "collections/array.h"
#include "collections/hash.h"
#include "diff/traces/align.h"

/* Reading on is quicker than seeking, which decodes a chunk from its start. */
#define MOST_CALLS_READ_PAST 500000
#define UNPAIRED UINT64_MAX

struct frame_pair {
    struct trace_diff *diff;
    const struct outlined_call *calls[2];
    size_t counts[2];
    struct align_item *items[2];
    size_t capacities[2];
    bool differs, failed;
};

static struct outlined_object *object_at(const struct trace_diff *diff, size_t side, uint32_t index)
{
    return map_item(&diff->outlines[side].objects, index);
}

static void pair_objects(const struct trace_diff *diff, uint32_t a, uint32_t b)
{
    object_at(diff, 0, a)->partner = b + 1;
    object_at(diff, 1, b)->partner = a + 1;
}

/* Objects whose contents no other has are the same, wherever they were made. */
static void pair_by_definition(const struct trace_diff *diff)
{
    struct holders {
        uint32_t counts[2], indices[2];
    };
    struct map definitions = MAP_OF(struct holders, 1U << 28);
    for (size_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < diff->outlines[side].objects.count; i++) {
            uint64_t definition = object_at(diff, side, i)->definition;
            struct holders *holders = definition ? map_obtain(&definitions, definition) : NULL;
            if (holders && !holders->counts[side]++)
                holders->indices[side] = i;
        }
    }
    for (uint32_t i = 0; i < definitions.count; i++) {
        const struct holders *holders = map_item(&definitions, i);
        if (holders->counts[0] == 1 && holders->counts[1] == 1)
            pair_objects(diff, holders->indices[0], holders->indices[1]);
    }
    map_free(&definitions);
}

/* The same on both sides for what is the same. */
static uint64_t identity_of(const struct trace_diff *diff, size_t side, struct mention mention)
{
    if (!mention.is_object)
        return mention.value;
    uint32_t partner = object_at(diff, side, mention.value)->partner;
    return partner ? map_pair(1, side ? partner - 1 : mention.value) : UNPAIRED;
}

static const struct mention *mentions_of(const struct trace_diff *diff, size_t side,
                                         const struct outlined_call *call)
{
    return call->mention_count ? diff->outlines[side].mentions + call->first_mention : NULL;
}

/* Objects that are first used by calls in the same place become partners. */
static uint32_t compare_mentions(const struct trace_diff *diff, const struct edit *edit)
{
    const struct mention *a = mentions_of(diff, 0, edit->calls[0]);
    const struct mention *b = mentions_of(diff, 1, edit->calls[1]);
    size_t a_count = edit->calls[0]->mention_count, b_count = edit->calls[1]->mention_count;
    uint32_t params = 0;
    for (size_t i = 0, k = 0; i < a_count || k < b_count;) {
        if (i == a_count || k == b_count || a[i].param != b[k].param) {
            bool only_in_a = k == b_count || (i < a_count && a[i].param < b[k].param);
            params |= 1U << (only_in_a ? a[i++] : b[k++]).param;
            continue;
        }
        uint64_t own = identity_of(diff, 0, a[i]), other = identity_of(diff, 1, b[k]);
        if (own == UNPAIRED && other == UNPAIRED)
            pair_objects(diff, a[i].value, b[k].value);
        params |= (uint32_t)(own != other) << a[i].param;
        i++;
        k++;
    }
    return params;
}

static void visit(void *data, size_t a, size_t b)
{
    struct frame_pair *pair = data;
    struct trace_diff *diff = pair->diff;
    struct edit edit = {.kind = a == ALIGN_NONE   ? EDIT_ADDED
                                : b == ALIGN_NONE ? EDIT_REMOVED
                                                  : EDIT_CHANGED,
                        .calls = {a == ALIGN_NONE ? NULL : pair->calls[0] + a,
                                  b == ALIGN_NONE ? NULL : pair->calls[1] + b}};
    if (edit.calls[0] && edit.calls[1] && !(edit.params = compare_mentions(diff, &edit)) &&
        edit.calls[0]->hash == edit.calls[1]->hash) {
        diff->same++;
        return;
    }
    pair->differs = true;
    diff->counts[edit.kind]++;
    if (diff->edit_count == diff->limit)
        return;
    if (array_reserve(&diff->edits, &diff->edit_capacity, diff->edit_count + 1, sizeof edit))
        diff->edits[diff->edit_count++] = edit;
    else
        pair->failed = true;
}

static void compare_frames(struct frame_pair *pair)
{
    for (size_t side = 0; side < 2; side++) {
        pair->failed |= !array_reserve(&pair->items[side], &pair->capacities[side],
                                       pair->counts[side] + 1, sizeof *pair->items[side]);
        for (size_t i = 0; i < pair->counts[side] && !pair->failed; i++) {
            const struct outlined_call *call = &pair->calls[side][i];
            const struct mention *mentions = mentions_of(pair->diff, side, call);
            uint64_t hash = call->hash;
            for (size_t k = 0; k < call->mention_count; k++)
                hash = hash_bytes(&(uint64_t){identity_of(pair->diff, side, mentions[k])},
                                  sizeof hash, hash);
            pair->items[side][i] = (struct align_item){hash, call->function};
        }
    }
    pair->differs = false;
    if (!pair->failed &&
        !align(pair->items[0], pair->counts[0], pair->items[1], pair->counts[1], visit, pair))
        pair->failed = true;
    pair->diff->differing_frames += pair->differs;
}

/* What follows the last swap is compared with its like, however many frames came before. */
static void compare_threads(struct frame_pair *pair, const struct outlined_thread *threads[2])
{
    uint64_t frames = threads[0]->swaps > threads[1]->swaps ? threads[0]->swaps : threads[1]->swaps;
    size_t at[2] = {0};
    for (uint64_t frame = 0; frame <= frames && !pair->failed; frame++) {
        for (size_t side = 0; side < 2; side++) {
            const struct outlined_thread *thread = threads[side];
            size_t start = at[side];
            if (frame == frames)
                at[side] = thread->count;
            while (frame < thread->swaps && !thread->calls[at[side]++].ends_frame)
                continue;
            pair->calls[side] = thread->count ? thread->calls + start : NULL;
            pair->counts[side] = at[side] - start;
        }
        compare_frames(pair);
    }
}

struct thread_list {
    struct outlined_thread *items;
    size_t count;
};

/* Threads that make the same calls come in the same order, whichever of them started first. */
static int compare_roles(const void *one, const void *other)
{
    const struct outlined_thread *a = one, *b = other;
    if (a->swaps != b->swaps)
        return a->swaps > b->swaps ? -1 : 1;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

/* Each of the first's threads gets one that made the same calls, or else the next that is left. */
static bool compare_all_threads(struct frame_pair *pair, const struct thread_list lists[2])
{
    static const struct outlined_thread absent;
    size_t *partners = calloc(lists[0].count + lists[1].count + 1, sizeof *partners);
    if (!partners)
        return false;
    size_t *taken = partners + lists[0].count, left = 0;
    for (size_t i = 0, k = 0; i < lists[0].count && k < lists[1].count;) {
        int order = compare_roles(&lists[0].items[i], &lists[1].items[k]);
        if (!order)
            taken[k] = partners[i] = k + 1;
        i += order <= 0;
        k += order >= 0;
    }
    for (size_t i = 0;; i++) {
        while (left < lists[1].count && taken[left])
            left++;
        bool exists = i < lists[0].count;
        if (!exists && left == lists[1].count)
            break;
        size_t partner = exists && partners[i] ? partners[i] : left < lists[1].count ? ++left : 0;
        const struct outlined_thread *threads[] = {exists ? &lists[0].items[i] : &absent,
                                                   partner ? &lists[1].items[partner - 1]
                                                           : &absent};
        compare_threads(pair, threads);
    }
    free(partners);
    return !pair->failed;
}

bool trace_diff_run(struct trace_diff *diff)
{
    struct thread_list lists[2] = {0};
    struct frame_pair pair = {.diff = diff};
    bool whole = true;
    for (size_t side = 0; whole && side < 2; side++) {
        const struct map *threads = &diff->outlines[side].threads;
        whole = outline_read(&diff->outlines[side], diff->readers[side], diff->request) &&
                (lists[side].items = calloc(threads->count + 1, sizeof *lists->items));
        for (uint32_t i = 0; whole && i < threads->count; i++)
            lists[side].items[lists[side].count++] =
                *(struct outlined_thread *)map_item(threads, i);
        if (whole)
            qsort(lists[side].items, lists[side].count, sizeof *lists->items, compare_roles);
    }
    if (whole)
        pair_by_definition(diff);
    whole = whole && compare_all_threads(&pair, lists);
    for (size_t side = 0; side < 2; side++) {
        free(lists[side].items);
        free(pair.items[side]);
    }
    return whole;
}

void trace_diff_free(struct trace_diff *diff)
{
    outline_free(&diff->outlines[0]);
    outline_free(&diff->outlines[1]);
    free(diff->edits);
}

static const struct trace_call *go_to(struct trace_diff *diff, size_t side,
                                      const struct outlined_call *wanted)
{
    const struct trace_call *call = diff->latest[side];
    uint32_t *place = &diff->places[side];
    if (!call || call->no > wanted->no || (call->no == wanted->no && *place > wanted->place) ||
        wanted->no - call->no > MOST_CALLS_READ_PAST) {
        trace_reader_seek_call(diff->readers[side], wanted->no);
        call = trace_reader_next(diff->readers[side]);
        *place = 0;
    }
    while (call && (call->no < wanted->no || *place < wanted->place)) {
        uint64_t no = call->no;
        call = trace_reader_next(diff->readers[side]);
        *place = call && call->no == no ? *place + 1 : 0;
    }
    return diff->latest[side] = call;
}

bool trace_diff_fetch(struct trace_diff *diff, const struct edit *edit, struct edited_calls *found)
{
    *found = (struct edited_calls){.params = edit->params};
    uint64_t plain[2][TRACE_MAX_PARAMS + 1] = {0};
    for (size_t side = 0; side < 2; side++) {
        if (!edit->calls[side])
            continue;
        const struct trace_call *call = found->calls[side] = go_to(diff, side, edit->calls[side]);
        if (!call)
            return false;
        if (edit->kind != EDIT_CHANGED)
            continue;
        struct trace_value values[TRACE_MAX_PARAMS + 1];
        if (!trace_reader_values(diff->readers[side], TRACE_LOAD_ALL, values))
            return false;
        const struct function_effects *function = effects_of(call->signature);
        for (unsigned i = 0; i <= call->signature->param_count; i++)
            plain[side][i] =
                outline_plain_value(call->signature, function, values, i, diff->request.sizes_only);
    }
    for (unsigned i = 0; i <= TRACE_MAX_PARAMS; i++)
        found->params |= (uint64_t)(plain[0][i] != plain[1][i]) << i;
    return true;
}
