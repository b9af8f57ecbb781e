/* GPU samples arrive in any order and are kept in that of their calls. */
#ifndef TRACE_FORMAT_GPU_ORDER_H
#define TRACE_FORMAT_GPU_ORDER_H

#include <stddef.h>

#include "trace/timing.h"

void gpu_samples_sort(struct trace_gpu_sample *samples, size_t count);

#endif
