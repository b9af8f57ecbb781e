#include "format/gpu_order.h"

#include <stdlib.h>

static int compare_calls(const void *left, const void *right)
{
    const struct trace_gpu_sample *a = left, *b = right;
    return (a->call > b->call) - (a->call < b->call);
}

void gpu_samples_sort(struct trace_gpu_sample *samples, size_t count)
{
    /* With one context they are sorted already. */
    for (size_t i = 1; i < count; i++) {
        if (samples[i].call < samples[i - 1].call) {
            qsort(samples, count, sizeof *samples, compare_calls);
            return;
        }
    }
}
