#include "analysis/hitches/common_stack.h"

#include <stdlib.h>
#include <string.h>

#include "collections/array.h"
#include "collections/map.h"
#include "symbols/unwind.h"

#define MAX_SAMPLES 128
#define MAX_DEPTH 96
/* A function that has less of the time than this is not where the time went. */
#define LEAST_SHARE (1.0 / 3)

struct named_stack {
    double weight;
    size_t depth;
    struct site_function functions[MAX_DEPTH];
};

/* Of a function or a place. Recursion counts once. */
struct presence {
    double weight;
    const struct named_stack *last;
};

static const char *const runtimes[] = {"libc.so",   "libpthread.so", "libm.so",    "libstdc++.so",
                                       "libc++.so", "ld-linux",      "linux-vdso", "linux-gate"};

bool common_stack_add(struct common_stack *common, struct sites *sites,
                      const struct trace_stack *stack, uint64_t call)
{
    if (common->count == MAX_SAMPLES)
        return false;
    common->failed |= !array_reserve(&common->samples, &common->capacity, common->count + 1,
                                     sizeof *common->samples);
    if (common->failed)
        return false;
    struct stack_frame frames[MAX_DEPTH];
    size_t count = stack->stack_size ? unwind_stack(sites, stack, call, frames, MAX_DEPTH) : 0;
    struct named_stack *named = &common->samples[common->count];
    named->weight = (double)stack->span_ns + 1;
    named->depth = 0;
    for (const struct stack_frame *frame = frames; frame < frames + count; frame++) {
        size_t inlined = 0;
        const struct site_function *functions =
            sites_functions(sites, frame->address, call, &inlined);
        for (size_t i = 0; i < inlined && named->depth < MAX_DEPTH; i++) {
            struct site_function *function = &named->functions[named->depth++];
            *function = functions[i];
            if (frame->guessed)
                function->place = sites_as_guess(sites, function->place);
        }
    }
    common->count += named->depth > 0;
    return true;
}

/* In a file without symbols, the functions cannot be told apart. */
static const char *function_key(const struct site_function *function)
{
    return function->function ? function->function : function->module;
}

static bool add_presence(struct map *presences, const char *key, const struct named_stack *sample)
{
    struct presence *presence = map_obtain(presences, (uintptr_t)key);
    if (presence && presence->last != sample)
        *presence = (struct presence){presence->weight + sample->weight, sample};
    return presence != NULL;
}

static double weight_of(const struct map *presences, const char *key)
{
    return ((const struct presence *)map_find(presences, (uintptr_t)key))->weight;
}

static const struct named_stack *choose(const struct common_stack *common,
                                        const struct map *presences, double least_weight)
{
    const struct named_stack *best = NULL;
    double best_score = 0;
    for (const struct named_stack *sample = common->samples;
         sample < common->samples + common->count; sample++) {
        double score = 0;
        for (size_t i = 0; i < sample->depth; i++) {
            const struct site_function *function = &sample->functions[i];
            if (weight_of(presences, function_key(function)) >= least_weight)
                score += weight_of(presences, function_key(function)) +
                         weight_of(presences, function->place);
        }
        if (!best || score > best_score) {
            best = sample;
            best_score = score;
        }
    }
    return best;
}

static bool is_of_the_runtime(const struct site_function *function)
{
    for (size_t i = 0; i < sizeof runtimes / sizeof *runtimes; i++)
        if (strncmp(function->module, runtimes[i], strlen(runtimes[i])) == 0)
            return true;
    return function->function && strncmp(function->function, "std::", strlen("std::")) == 0;
}

bool common_stack_finish(struct common_stack *common, const char ***places, size_t *depth,
                         const char **own)
{
    struct map presences = MAP_OF(struct presence, 2 * MAX_SAMPLES * MAX_DEPTH);
    bool fits = !common->failed;
    double least_weight = 0;
    for (size_t s = 0; s < common->count; s++) {
        const struct named_stack *sample = &common->samples[s];
        least_weight += sample->weight * LEAST_SHARE;
        for (size_t i = 0; i < sample->depth; i++)
            fits = fits && add_presence(&presences, function_key(&sample->functions[i]), sample) &&
                   add_presence(&presences, sample->functions[i].place, sample);
    }
    const struct named_stack *best = fits ? choose(common, &presences, least_weight) : NULL;
    *places = best ? calloc(best->depth + 1, sizeof **places) : NULL;
    *depth = 0;
    *own = NULL;
    for (size_t i = 0; *places && i < best->depth; i++) {
        const struct site_function *function = &best->functions[i];
        if (!*depth && weight_of(&presences, function_key(function)) < least_weight)
            continue;
        (*places)[(*depth)++] = function->place;
        if (!*own && !is_of_the_runtime(function))
            *own = function->place;
    }
    map_free(&presences);
    free(common->samples);
    return fits && (*places || !best);
}
