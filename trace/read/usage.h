/* Joins frame rows with what the kernel counted for their presenting threads. */
#ifndef TRACE_READ_USAGE_H
#define TRACE_READ_USAGE_H

#include "read/index.h"

/* The rows, at least one, are in the order of their numbers. body is scratch space. */
void usage_join(struct index *index, struct trace_frame *rows, size_t count, struct bytes *body);

#endif
