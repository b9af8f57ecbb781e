/* Writes the chunks of GPU samples and of frame rows. */
#ifndef TRACE_ENCODE_SAMPLES_H
#define TRACE_ENCODE_SAMPLES_H

#include "encode/output.h"

/* Each takes an array of its struct from trace/timing.h, and empties it. */
void samples_write_gpu(struct output *output, struct bytes *samples);
void samples_write_frames(struct output *output, struct bytes *frames);

#endif
