#include "analysis/hitches/inquiry.h"

#include <stdlib.h>

#include "analysis/hitches/diagnosis.h"

/* Past this many at once, which takes many surfaces, a hitch is diagnosed by its rows alone. */
#define MAX_OPEN_FRAMES 192

enum part {
    PART_SLOW,
    PART_TYPICAL,
    PART_EARLIER,
    PART_COUNT
};

/* A frame that a hitch is compared by. The hitches of a burst share their typical one. */
struct exhibit {
    const struct stretch *stretch;
    size_t users;
    bool begun;
    bool whole;
    struct profile profile;
};

struct hitch_case {
    struct suspect *suspect;
    uint64_t last_call;
    struct exhibit *parts[PART_COUNT];
};

struct inquiry {
    struct exhibit *exhibits; /* by their first calls */
    size_t exhibit_count;
    size_t next_exhibit;
    struct hitch_case *cases; /* by their last calls */
    size_t case_count;
    size_t next_case;
    const struct trace_signature *last_signature;
    size_t open_count;
    struct exhibit *open[MAX_OPEN_FRAMES];
};

static int compare_calls(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_exhibits(const void *left, const void *right)
{
    const struct stretch *a = ((const struct exhibit *)left)->stretch;
    const struct stretch *b = ((const struct exhibit *)right)->stretch;
    return a->first_call != b->first_call ? compare_calls(a->first_call, b->first_call)
                                          : compare_calls(a->row.last_call, b->row.last_call);
}

static int compare_cases(const void *left, const void *right)
{
    return compare_calls(((const struct hitch_case *)left)->last_call,
                         ((const struct hitch_case *)right)->last_call);
}

static const struct stretch *stretch_of(const struct suspect *suspect, enum part part)
{
    if (part == PART_TYPICAL)
        return &suspect->typical;
    return part == PART_EARLIER && suspect->has_earlier ? &suspect->earlier : &suspect->slow;
}

static void gather_exhibits(struct inquiry *inquiry, const struct suspects *suspects)
{
    struct exhibit *exhibits = inquiry->exhibits;
    size_t count = suspects->count * PART_COUNT;
    for (size_t i = 0; i < count; i++)
        exhibits[i].stretch = stretch_of(&suspects->items[i / PART_COUNT], i % PART_COUNT);
    qsort(exhibits, count, sizeof *exhibits, compare_exhibits);
    for (size_t i = 0; i < count; i++) {
        if (i && !compare_exhibits(&exhibits[inquiry->exhibit_count - 1], &exhibits[i]))
            continue;
        struct exhibit *kept = &exhibits[inquiry->exhibit_count++];
        kept->stretch = exhibits[i].stretch;
        profile_init(&kept->profile, &kept->stretch->row);
    }
}

static struct hitch_case open_case(const struct inquiry *inquiry, struct suspect *suspect)
{
    struct hitch_case opened = {.suspect = suspect};
    for (enum part part = 0; part < PART_COUNT; part++) {
        const struct stretch *stretch = stretch_of(suspect, part);
        opened.parts[part] =
            bsearch(&(struct exhibit){.stretch = stretch}, inquiry->exhibits,
                    inquiry->exhibit_count, sizeof(struct exhibit), compare_exhibits);
        opened.parts[part]->users++;
        if (stretch->row.last_call > opened.last_call)
            opened.last_call = stretch->row.last_call;
    }
    return opened;
}

struct inquiry *inquiry_create(struct suspects *suspects)
{
    struct inquiry *inquiry = calloc(1, sizeof *inquiry);
    if (!inquiry)
        return NULL;
    inquiry->exhibits = calloc(suspects->count * PART_COUNT + 1, sizeof *inquiry->exhibits);
    inquiry->cases = calloc(suspects->count + 1, sizeof *inquiry->cases);
    if (!inquiry->exhibits || !inquiry->cases) {
        inquiry_destroy(inquiry);
        return NULL;
    }
    gather_exhibits(inquiry, suspects);
    for (size_t i = 0; i < suspects->count; i++)
        inquiry->cases[inquiry->case_count++] = open_case(inquiry, &suspects->items[i]);
    qsort(inquiry->cases, inquiry->case_count, sizeof *inquiry->cases, compare_cases);
    return inquiry;
}

void inquiry_destroy(struct inquiry *inquiry)
{
    if (!inquiry)
        return;
    for (size_t i = 0; i < inquiry->exhibit_count; i++)
        profile_free(&inquiry->exhibits[i].profile);
    free(inquiry->exhibits);
    free(inquiry->cases);
    free(inquiry);
}

/* Calls can only be compared with calls, so if one frame lacks some, the rows stand for all. */
static void close_case(const struct hitch_case *closed)
{
    struct profile rows[PART_COUNT];
    const struct profile *profiles[PART_COUNT];
    bool whole = true;
    for (enum part part = 0; part < PART_COUNT; part++)
        whole &= closed->parts[part]->whole;
    for (enum part part = 0; part < PART_COUNT; part++) {
        profile_init(&rows[part], &closed->parts[part]->stretch->row);
        profiles[part] = whole ? &closed->parts[part]->profile : &rows[part];
    }
    suspect_diagnose(closed->suspect, profiles[PART_SLOW], profiles[PART_TYPICAL],
                     profiles[PART_EARLIER]);
    for (enum part part = 0; part < PART_COUNT; part++)
        if (!--closed->parts[part]->users)
            profile_free(&closed->parts[part]->profile);
}

bool inquiry_add(struct inquiry *inquiry, const struct trace_call *call, const struct scope *scope)
{
    for (; inquiry->next_exhibit < inquiry->exhibit_count &&
           inquiry->exhibits[inquiry->next_exhibit].stretch->first_call <= call->no;
         inquiry->next_exhibit++)
        if (inquiry->open_count < MAX_OPEN_FRAMES)
            inquiry->open[inquiry->open_count++] = &inquiry->exhibits[inquiry->next_exhibit];
    for (size_t i = inquiry->open_count; i--;) {
        struct exhibit *exhibit = inquiry->open[i];
        uint64_t last_call = exhibit->stretch->row.last_call;
        if (!exhibit->begun)
            profile_begin_calls(&exhibit->profile, inquiry->last_signature);
        exhibit->begun = true;
        if (call->no <= last_call)
            profile_add(&exhibit->profile, call, scope);
        exhibit->whole = call->no == last_call;
        if (call->no >= last_call)
            inquiry->open[i] = inquiry->open[--inquiry->open_count];
    }
    while (inquiry->next_case < inquiry->case_count &&
           inquiry->cases[inquiry->next_case].last_call <= call->no)
        close_case(&inquiry->cases[inquiry->next_case++]);
    inquiry->last_signature = call->signature;
    return inquiry->next_case < inquiry->case_count;
}

void inquiry_finish(struct inquiry *inquiry)
{
    while (inquiry->next_case < inquiry->case_count)
        close_case(&inquiry->cases[inquiry->next_case++]);
}
