/* A timeline in Chrome's Trace Event JSON. */
#ifndef DUMP_OUTPUT_TIMELINE_CHROME_H
#define DUMP_OUTPUT_TIMELINE_CHROME_H

#include "analysis/timeline.h"
#include "stream/out.h"

/* NULL if memory ran out. Release it with free. */
struct timeline_sink *chrome_create(struct out *out);

#endif
