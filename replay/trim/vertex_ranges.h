/* The parts of buffers that a draw takes its vertices and indices from. */
#ifndef REPLAY_TRIM_VERTEX_RANGES_H
#define REPLAY_TRIM_VERTEX_RANGES_H

#include "replay.h"

#define VERTEX_RANGE_WHOLE ((uint64_t)INT64_MAX)

/* The buffer has the driver's name. With none, it counts the vertices of client arrays. */
struct vertex_range {
    uint32_t buffer;
    uint64_t offset, size;
};

typedef void vertex_range_visitor(struct replay *replay, struct vertex_range range);

/*
 * For a watched call that is about to be made. It visits none if that is no draw, or one whose
 * arguments do not tell, such as an indirect one. With `singly`, each of a few indices gets ranges
 * of its own.
 */
void vertex_ranges_visit(struct replay *replay, bool singly, vertex_range_visitor *visit);

#endif
