#include "analysis/hitches/inquiry.h"

#include <stdlib.h>

#include "analysis/hitches/diagnosis.h"

/* Past this many at once, which takes many surfaces, a hitch is diagnosed by its rows alone. */
#define MAX_OPEN_CASES 64

enum part {
    PART_SLOW,
    PART_TYPICAL,
    PART_EARLIER,
    PART_COUNT
};

struct open_case {
    struct suspect *suspect;
    uint64_t last_call;
    size_t part_count;
    const struct stretch *stretches[PART_COUNT];
    bool begun[PART_COUNT];
    struct profile profiles[PART_COUNT];
};

struct inquiry {
    struct suspect **waiting; /* by their first calls */
    size_t count;
    size_t next;
    uint64_t next_call; /* the first of the next that waits */
    const struct trace_signature *last_signature;
    size_t open_count;
    struct open_case open[MAX_OPEN_CASES];
};

static uint64_t first_call_of(const struct suspect *suspect)
{
    uint64_t first = (suspect->has_earlier ? &suspect->earlier : &suspect->slow)->first_call;
    return suspect->typical.first_call < first ? suspect->typical.first_call : first;
}

static int compare_first_calls(const void *left, const void *right)
{
    uint64_t a = first_call_of(*(struct suspect *const *)left);
    uint64_t b = first_call_of(*(struct suspect *const *)right);
    return (a > b) - (a < b);
}

struct inquiry *inquiry_create(struct suspects *suspects)
{
    struct inquiry *inquiry = calloc(1, sizeof *inquiry);
    struct suspect **waiting = calloc(suspects->count + 1, sizeof *waiting);
    if (!inquiry || !waiting) {
        free(inquiry);
        free(waiting);
        return NULL;
    }
    for (size_t i = 0; i < suspects->count; i++)
        waiting[i] = &suspects->items[i];
    qsort(waiting, suspects->count, sizeof *waiting, compare_first_calls);
    inquiry->waiting = waiting;
    inquiry->count = suspects->count;
    return inquiry;
}

static void open_case(struct open_case *opened, struct suspect *suspect)
{
    *opened =
        (struct open_case){.suspect = suspect,
                           .part_count = suspect->has_earlier ? PART_COUNT : PART_EARLIER,
                           .stretches = {&suspect->slow, &suspect->typical, &suspect->earlier}};
    for (size_t part = 0; part < opened->part_count; part++) {
        const struct trace_frame *row = &opened->stretches[part]->row;
        profile_init(&opened->profiles[part], row);
        if (row->last_call > opened->last_call)
            opened->last_call = row->last_call;
    }
}

static void free_case(struct open_case *opened)
{
    for (size_t part = 0; part < opened->part_count; part++)
        profile_free(&opened->profiles[part]);
}

static void close_case(struct open_case *opened)
{
    const struct profile *profiles = opened->profiles;
    suspect_diagnose(opened->suspect, &profiles[PART_SLOW], &profiles[PART_TYPICAL],
                     &profiles[opened->suspect->has_earlier ? PART_EARLIER : PART_SLOW]);
    free_case(opened);
}

static void diagnose_by_rows(struct suspect *suspect)
{
    struct open_case opened;
    open_case(&opened, suspect);
    close_case(&opened);
}

void inquiry_destroy(struct inquiry *inquiry)
{
    if (!inquiry)
        return;
    for (size_t i = 0; i < inquiry->open_count; i++)
        free_case(&inquiry->open[i]);
    free(inquiry->waiting);
    free(inquiry);
}

static void open_due_cases(struct inquiry *inquiry, uint64_t call)
{
    for (; inquiry->next < inquiry->count; inquiry->next++) {
        struct suspect *suspect = inquiry->waiting[inquiry->next];
        inquiry->next_call = first_call_of(suspect);
        if (inquiry->next_call > call)
            return;
        if (inquiry->open_count < MAX_OPEN_CASES)
            open_case(&inquiry->open[inquiry->open_count++], suspect);
        else
            diagnose_by_rows(suspect);
    }
    inquiry->next_call = UINT64_MAX;
}

static void add_to_case(struct open_case *opened, const struct trace_signature *before,
                        const struct trace_call *call, const struct scope *scope)
{
    for (size_t part = 0; part < opened->part_count; part++) {
        const struct stretch *stretch = opened->stretches[part];
        if (call->no < stretch->first_call || call->no > stretch->row.last_call)
            continue;
        if (!opened->begun[part])
            profile_begin_calls(&opened->profiles[part], before);
        opened->begun[part] = true;
        profile_add(&opened->profiles[part], call, scope);
    }
}

bool inquiry_add(struct inquiry *inquiry, const struct trace_call *call, const struct scope *scope)
{
    if (call->no >= inquiry->next_call)
        open_due_cases(inquiry, call->no);
    for (size_t i = inquiry->open_count; i--;) {
        struct open_case *opened = &inquiry->open[i];
        add_to_case(opened, inquiry->last_signature, call, scope);
        if (call->no >= opened->last_call) {
            close_case(opened);
            *opened = inquiry->open[--inquiry->open_count];
        }
    }
    inquiry->last_signature = call->signature;
    return inquiry->open_count || inquiry->next < inquiry->count;
}

void inquiry_finish(struct inquiry *inquiry)
{
    while (inquiry->open_count) {
        struct open_case *opened = &inquiry->open[--inquiry->open_count];
        free_case(opened);
        diagnose_by_rows(opened->suspect);
    }
    while (inquiry->next < inquiry->count)
        diagnose_by_rows(inquiry->waiting[inquiry->next++]);
}
