/*
 * Which signature each apitrace call gets. A trace's schema comes before its calls, so every call
 * is surveyed first, and those that fit none of our signatures extend the schema.
 */
#ifndef EXCHANGE_IMPORT_PLAN_H
#define EXCHANGE_IMPORT_PLAN_H

#include "import/fit.h"
#include "import/memory.h"

struct plan;

struct placement {
    const struct trace_signature *signature; /* in the plan's schema */
    const struct function_effects *function; /* NULL if it is foreign */
    struct memory_role role;
    bool is_foreign;
    const struct trace_value *values; /* valid until the next placing */
};

struct plan *plan_create(const struct trace_schema *ours, struct trace_error *error);
void plan_destroy(struct plan *plan);

/* False at the limit on foreign functions, or if memory is short. */
bool plan_survey(struct plan *plan, const struct apitrace_call *call);
/* Among the calls surveyed. */
bool plan_has_swaps(const struct plan *plan);
/* Ends the survey, while its parser still lives. The schema lasts as long as the plan. */
const struct trace_schema *plan_settle(struct plan *plan, struct trace_error *error);
/* For a call that was surveyed, read again from the same file. False if it was not. */
bool plan_place(struct plan *plan, const struct apitrace_call *call, struct placement *placement);

#endif
