#include "summary/totals.h"

#include "summary/measured.h"

void totals_add(struct totals *totals, const struct trace_call *call)
{
    totals->calls++;
    totals->draws += (call->flags & TRACE_RECORD_DRAW) != 0;
    measured_add(&totals->cpu_ns, call->cpu_ns);
    if (call->gpu)
        measured_add(&totals->gpu_ns, call->gpu->duration_ns);
}
