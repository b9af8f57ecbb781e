/* A timeline in Perfetto's protobuf format. */
#ifndef DUMP_OUTPUT_TIMELINE_PERFETTO_H
#define DUMP_OUTPUT_TIMELINE_PERFETTO_H

#include "analysis/timeline.h"
#include "stream/out.h"

/* NULL if memory ran out. Release it with free. */
struct timeline_sink *perfetto_create(struct out *out);

#endif
