#include "attribution/survey.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "attribution/targets.h"
#include "collections/hash.h"
#include "collections/names.h"

#define MOST_USES (4 * PASS_LIMIT)
#define MAIN_PROGRAMS 3
#define TEXT_ROOM 512

/* How much of a pass's work went to one target, or used one program. */
struct use {
    uint32_t pass, thing;
    int64_t calls;
};

struct entry {
    struct pass_description description;
    const char *formats[TARGET_FORMATS + 1];
    const char *programs[MAIN_PROGRAMS + 1];
    int64_t samples, program_count;
};

enum role {
    ROLE_DECIDED = 1 << 0,
    ROLE_CHANGES_TARGETS = 1 << 1,
    ROLE_USES_PROGRAM = 1 << 2,
    ROLE_USES_TARGET = 1 << 3
};

struct survey {
    struct targets *targets;
    struct map of_targets, of_programs; /* struct use */
    struct map entries;                 /* by pass */
    struct names texts;
    uint8_t roles[UINT16_MAX + 1]; /* by signature */
};

struct survey *survey_create(void)
{
    struct survey *survey = malloc(sizeof *survey);
    if (!survey)
        return NULL;
    *survey = (struct survey){targets_create(),
                              MAP_OF(struct use, MOST_USES),
                              MAP_OF(struct use, MOST_USES),
                              MAP_OF(struct entry, PASS_LIMIT),
                              NAMES_OF(2 * PASS_LIMIT, SIZE_MAX),
                              {0}};
    if (survey->targets)
        return survey;
    free(survey);
    return NULL;
}

void survey_destroy(struct survey *survey)
{
    if (!survey)
        return;
    targets_destroy(survey->targets);
    map_free(&survey->of_targets);
    map_free(&survey->of_programs);
    map_free(&survey->entries);
    names_free(&survey->texts);
    free(survey);
}

static void add_use(struct map *uses, uint64_t key, struct use use)
{
    struct use *sum = use.thing && use.pass ? map_obtain(uses, key) : NULL;
    if (sum)
        *sum = (struct use){use.pass, use.thing, sum->calls + use.calls};
}

static uint8_t role_of(struct survey *survey, const struct trace_signature *signature)
{
    enum trace_class call_class = signature->call_class;
    bool draws = call_class == TRACE_CLASS_DRAW;
    bool fills = (call_class == TRACE_CLASS_CLEAR || call_class == TRACE_CLASS_BLIT) &&
                 effects_of(signature)->flags & FUNCTION_BEGINS_PASS;
    return ROLE_DECIDED | (targets_need(survey->targets, signature) ? ROLE_CHANGES_TARGETS : 0) |
           (draws || call_class == TRACE_CLASS_COMPUTE ? ROLE_USES_PROGRAM : 0) |
           (draws || fills ? ROLE_USES_TARGET : 0);
}

__attribute__((noinline)) static void play(struct survey *survey, struct trace_reader *reader,
                                           const struct trace_call *call, const struct scope *scope,
                                           bool counts)
{
    uint8_t *role = &survey->roles[call->signature->id];
    if (!*role)
        *role = role_of(survey, call->signature);
    if (*role & ROLE_CHANGES_TARGETS)
        targets_follow(survey->targets, reader, call);
    if (!counts || call->flags & TRACE_RECORD_EVENT)
        return;
    uint32_t pass = scope->pass;
    if (*role & ROLE_USES_PROGRAM)
        add_use(&survey->of_programs, map_pair(pass, scope->program),
                (struct use){pass, scope->program, 1});
    if (*role & ROLE_USES_TARGET) {
        uint32_t target = targets_current(survey->targets, call->thread);
        add_use(&survey->of_targets, map_pair(pass, target), (struct use){pass, target, 1});
    }
}

void survey_follow(struct survey *survey, struct trace_reader *reader,
                   const struct trace_call *call, const struct scope *scope, bool counts)
{
    if (survey->roles[call->signature->id] != ROLE_DECIDED)
        play(survey, reader, call, scope, counts);
}

static int compare_uses(const void *left, const void *right)
{
    const struct use *a = left, *b = right;
    if (a->calls != b->calls)
        return a->calls > b->calls ? -1 : 1;
    return (a->thing > b->thing) - (a->thing < b->thing);
}

/* Merged as reports merge passes, and programs if they are given; the most used first. */
static struct map rank(const struct map *uses, const struct passes *passes,
                       struct programs *programs)
{
    struct map merged = MAP_OF(struct use, MOST_USES);
    for (uint32_t i = 0; i < uses->count; i++) {
        struct use use = *(struct use *)map_item(uses, i);
        use.pass = passes_settle(passes, use.pass);
        const char *name = programs ? programs_name(programs, use.thing) : NULL;
        add_use(&merged,
                name ? hash_bytes(name, strlen(name), use.pass) : map_pair(use.pass, use.thing),
                use);
    }
    if (merged.count)
        qsort(map_item(&merged, 0), merged.count, sizeof(struct use), compare_uses);
    return merged;
}

static struct entry *entry_of(struct survey *survey, uint32_t pass)
{
    struct entry *entry = map_find(&survey->entries, pass);
    if (!entry && (entry = map_add(&survey->entries, pass)))
        entry->description = PASS_UNDESCRIBED;
    return entry;
}

static void find_main_target(struct survey *survey, const struct passes *passes)
{
    struct map uses = rank(&survey->of_targets, passes, NULL);
    for (uint32_t i = 0; i < uses.count; i++) {
        const struct use *use = map_item(&uses, i);
        const struct target *target = targets_at(survey->targets, use->thing);
        struct entry *entry = entry_of(survey, use->pass);
        if (!entry)
            break;
        if (entry->description.targets > 0) {
            entry->description.targets++;
            continue;
        }
        entry->description.targets = 1;
        entry->description.width = target->width;
        entry->description.height = target->height;
        entry->samples = target->samples;
        memcpy(entry->formats, target->formats, sizeof entry->formats);
    }
    map_free(&uses);
}

static void find_main_programs(struct survey *survey, struct tracker *tracker)
{
    struct programs *programs = tracker_programs(tracker);
    struct map uses = rank(&survey->of_programs, tracker_passes(tracker), programs);
    for (uint32_t i = 0; i < uses.count; i++) {
        const struct use *use = map_item(&uses, i);
        struct entry *entry = entry_of(survey, use->pass);
        if (entry && entry->program_count++ < MAIN_PROGRAMS)
            entry->programs[entry->program_count - 1] = programs_name(programs, use->thing);
    }
    map_free(&uses);
}

static const char *word_target(struct survey *survey, const struct entry *entry)
{
    const struct pass_description *description = &entry->description;
    char text[TEXT_ROOM] = "";
    FILE *stream = fmemopen(text, sizeof text, "w");
    if (!stream)
        return NULL;
    if (description->width > 0)
        fprintf(stream, "%" PRId64 "x%" PRId64, description->width, description->height);
    for (const char *const *format = entry->formats; *format; format++)
        fprintf(stream, "%s%s",
                format > entry->formats  ? "+"
                : description->width > 0 ? " "
                                         : "",
                *format + (strncmp(*format, "GL_", 3) ? 0 : 3));
    if (entry->samples > 1)
        fprintf(stream, " %" PRId64 "xMSAA", entry->samples);
    if (description->targets > 1)
        fprintf(stream, " (1 of %" PRId64 ")", description->targets);
    fclose(stream);
    return *text ? names_text(&survey->texts, names_intern(&survey->texts, text, TEXT_ROOM)) : NULL;
}

static const char *word_programs(struct survey *survey, const struct entry *entry)
{
    if (!entry->program_count)
        return NULL;
    return entry->program_count == 1
               ? entry->programs[0]
               : names_text(&survey->texts,
                            names_format(&survey->texts, "%s and %" PRId64 " more",
                                         entry->programs[0], entry->program_count - 1));
}

void survey_describe(struct survey *survey, struct tracker *tracker)
{
    struct passes *passes = tracker_passes(tracker);
    passes_fold(passes);
    for (uint32_t i = 0; i < survey->entries.count; i++)
        passes_describe(passes, (uint32_t)map_key(&survey->entries, i), NULL);
    map_free(&survey->entries);
    find_main_target(survey, passes);
    find_main_programs(survey, tracker);
    for (uint32_t i = 0; i < survey->entries.count; i++) {
        struct entry *entry = map_item(&survey->entries, i);
        entry->description.formats = entry->formats[0] ? entry->formats : NULL;
        entry->description.programs = entry->programs;
        entry->description.target_text = word_target(survey, entry);
        entry->description.programs_text = word_programs(survey, entry);
        passes_describe(passes, (uint32_t)map_key(&survey->entries, i), &entry->description);
    }
}
