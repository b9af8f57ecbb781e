/*
 * What each record of a trace relies on: the objects that it reaches, how those were built, and
 * what gave them their contents. Leaving records out is legal while no other comes to rely on
 * something that it did not before.
 */
#ifndef DUMP_REDUCE_USES_H
#define DUMP_REDUCE_USES_H

#include "collections/map.h"
#include "reduce/outline.h"

struct uses {
    struct map known; /* a set of hashes, each of a record and one thing that it relies on */
};

/* From all the records. These two return false if memory ran out. */
bool uses_learn(struct uses *uses, const struct outline *outline);
/*
 * Leaves out more records, until the rest are legal. `alters_inputs` tells whether a draw then has
 * other uniforms, arrays or textures: legal, but a shader may well divide by a zero that it is
 * given.
 */
bool uses_close_over(struct uses *uses, const struct outline *outline, bool *kept,
                     bool *alters_inputs);
void uses_free(struct uses *uses);

#endif
