/* Whether a trace's GPU times can be taken at face value. */
#ifndef DUMP_SUMMARY_GPU_TRUST_H
#define DUMP_SUMMARY_GPU_TRUST_H

#include "trace/reader.h"

#define GPU_TRUST_ROOM 256

/* True if they cannot, and then the text says why. It reads the frame rows, and rewinds them. */
bool gpu_trust_warning(struct trace_reader *reader, char *text, size_t size);

#endif
