#include "import/plan.h"

#include <stdlib.h>

#include "apitrace/decoder.h"
#include "collections/hash.h"
#include "import/foreign.h"

struct match {
    int32_t id; /* of our signature of that name, or -1 */
    const struct function_effects *function;
    struct memory_role role;
};

struct plan {
    struct trace_schema *schema;
    const struct trace_signature *signatures;
    size_t own_count;   /* the foreign ones follow */
    struct map by_name; /* our ids, by the hashes of their names */
    struct map matches; /* by the index of apitrace's signature */
    struct map foreign;
    struct fitted fitted;
    bool has_swaps;
};

/* Replaces the plan's schema with the base, the lines, and the foreign functions so far. */
static bool extend_schema(struct plan *plan, const struct trace_schema *base, const char *lines,
                          struct trace_error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return trace_fail(error, "out of memory");
    size_t base_size;
    const char *base_text = trace_schema_text(base, &base_size);
    fwrite(base_text, 1, base_size, stream);
    fputs(lines, stream);
    foreign_declare(&plan->foreign, stream);
    struct trace_schema *extended = NULL;
    if (fclose(stream))
        trace_fail(error, "out of memory");
    else
        extended = trace_schema_parse(text, size, error);
    free(text);
    if (!extended)
        return false;
    trace_schema_destroy(plan->schema);
    plan->schema = extended;
    plan->signatures = trace_schema_signatures(extended, &size);
    plan->own_count = size - plan->foreign.count;
    return true;
}

static uint64_t name_key(const char *name)
{
    return hash_bytes(name, strlen(name), 0);
}

static bool index_names(struct plan *plan, struct trace_error *error)
{
    for (size_t id = 0; id < plan->own_count; id++) {
        if (plan->signatures[id].event)
            continue;
        int32_t *entry = map_obtain(&plan->by_name, name_key(plan->signatures[id].name));
        if (!entry)
            return trace_fail(error, "out of memory");
        *entry = (int32_t)id;
    }
    return true;
}

struct plan *plan_create(const struct trace_schema *ours, struct trace_error *error)
{
    struct plan *plan = calloc(1, sizeof *plan);
    if (!plan) {
        trace_fail(error, "out of memory");
        return NULL;
    }
    plan->by_name = MAP_OF(int32_t, UINT16_MAX);
    plan->matches = MAP_OF(struct match, APITRACE_MAX_SIGNATURES);
    plan->foreign = FOREIGN_FUNCTIONS;
    if (extend_schema(plan, ours, memory_schema_lines, error) && index_names(plan, error))
        return plan;
    plan_destroy(plan);
    return NULL;
}

void plan_destroy(struct plan *plan)
{
    if (!plan)
        return;
    trace_schema_destroy(plan->schema);
    map_free(&plan->by_name);
    map_free(&plan->matches);
    map_free(&plan->foreign);
    fitted_release(&plan->fitted);
    free(plan);
}

static const struct match *match_of(struct plan *plan, const struct apitrace_signature *source)
{
    struct match *match = map_find(&plan->matches, source->index);
    if (match || !(match = map_add(&plan->matches, source->index)))
        return match;
    const int32_t *id = map_find(&plan->by_name, name_key(source->name));
    match->id = id ? *id : -1;
    if (!id)
        return match;
    match->function = effects_of(&plan->signatures[*id]);
    match->role = memory_role_of(&plan->signatures[*id]);
    plan->has_swaps |= plan->signatures[*id].call_class == TRACE_CLASS_SWAP;
    return match;
}

static bool place_as_ours(struct plan *plan, const struct apitrace_call *call,
                          struct placement *placement)
{
    const struct match *match = match_of(plan, call->signature);
    if (!match || match->id < 0)
        return false;
    *placement = (struct placement){.signature = &plan->signatures[match->id],
                                    .function = match->function,
                                    .role = match->role,
                                    .values = plan->fitted.values};
    return fit_call(&plan->fitted, placement->signature, call, match->role.kind != MEMORY_NONE);
}

bool plan_survey(struct plan *plan, const struct apitrace_call *call)
{
    struct placement placement;
    return place_as_ours(plan, call, &placement) || foreign_survey(&plan->foreign, call);
}

bool plan_has_swaps(const struct plan *plan)
{
    return plan->has_swaps;
}

const struct trace_schema *plan_settle(struct plan *plan, struct trace_error *error)
{
    return !plan->foreign.count || extend_schema(plan, plan->schema, "", error) ? plan->schema
                                                                                : NULL;
}

bool plan_place(struct plan *plan, const struct apitrace_call *call, struct placement *placement)
{
    if (place_as_ours(plan, call, placement))
        return true;
    const struct foreign_function *function = map_find(&plan->foreign, call->signature->index);
    if (!function)
        return false;
    *placement = (struct placement){
        .signature = &plan->signatures[plan->own_count + map_index(&plan->foreign, function)],
        .is_foreign = true,
        .values = plan->fitted.values};
    return foreign_fit(&plan->fitted, placement->signature, call);
}
