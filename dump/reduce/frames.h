/* The first step of reduce: finds the first frame that shows the fault, and trims to it. */
#ifndef DUMP_REDUCE_FRAMES_H
#define DUMP_REDUCE_FRAMES_H

#include "reduce/judge.h"

/*
 * Writes the trace to go on from, which the judge has kept. If there is none, the error says why.
 */
enum judgement frames_narrow(struct judge *judge, const char *output);

#endif
