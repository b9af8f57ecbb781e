/* MangoHud's log, which CapFrameX, FlightlessSomething and mangoplot read. */
#ifndef DUMP_OUTPUT_FRAMES_MANGOHUD_H
#define DUMP_OUTPUT_FRAMES_MANGOHUD_H

#include "stream/out.h"
#include "trace/reader.h"

void mangohud_begin(struct out *out, const struct trace_reader *reader);
/* Passes over a frame that has no time. */
void mangohud_frame(struct out *out, const struct trace_frame *frame);

#endif
