/* A small bar chart of frame times, for a terminal. */
#ifndef DUMP_OUTPUT_FRAMES_PLOT_H
#define DUMP_OUTPUT_FRAMES_PLOT_H

#include "stream/out.h"

#define PLOT_MAX_BARS 100
/* The columns that the scale takes. */
#define PLOT_MARGIN 10

struct plot {
    int64_t bars_ns[PLOT_MAX_BARS];
    size_t count;
    int64_t top_ns; /* a taller bar is cut, and marked */
    uint64_t first_frame;
    uint64_t last_frame;
    bool merges_frames; /* each bar is the slowest of several */
};

void plot_print(struct out *out, const struct plot *plot);

#endif
