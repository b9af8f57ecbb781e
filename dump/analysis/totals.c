#include "analysis/totals.h"

static void add_time(int64_t *sum, int64_t ns)
{
    if (ns >= 0 && __builtin_add_overflow(*sum < 0 ? 0 : *sum, ns, sum))
        *sum = INT64_MAX;
}

void totals_add(struct totals *totals, const struct trace_call *call)
{
    totals->calls++;
    totals->draws += (call->flags & TRACE_RECORD_DRAW) != 0;
    add_time(&totals->cpu_ns, call->cpu_ns);
    if (call->gpu)
        add_time(&totals->gpu_ns, call->gpu->duration_ns);
}
