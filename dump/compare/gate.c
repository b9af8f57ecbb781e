#include "compare/gate.h"

#include <stdlib.h>

#include "cli/status.h"

static bool has_verdict(const struct gate *gate, enum verdict_kind kind)
{
    for (size_t i = 0; i < gate->count; i++)
        if (gate->comparisons[i].verdict.kind == kind)
            return true;
    return false;
}

enum verdict_kind gate_verdict(const struct gate *gate)
{
    if (has_verdict(gate, VERDICT_REGRESSION))
        return VERDICT_REGRESSION;
    if (has_verdict(gate, VERDICT_INCONCLUSIVE) || gate->error_count)
        return VERDICT_INCONCLUSIVE;
    return has_verdict(gate, VERDICT_IMPROVEMENT) ? VERDICT_IMPROVEMENT : VERDICT_UNCHANGED;
}

/* A failed check comes before an error, so that a bad trace hides no regression. */
int gate_status(const struct gate *gate)
{
    for (size_t i = 0; i < gate->count; i++)
        if (comparison_failure(&gate->comparisons[i], gate->strict))
            return STATUS_CHECK_FAILED;
    return gate->error_count ? STATUS_ERROR : STATUS_OK;
}

void gate_free(struct gate *gate)
{
    for (size_t i = 0; i < gate->count; i++)
        comparison_free(&gate->comparisons[i]);
    free(gate->comparisons);
    free(gate->errors);
}
