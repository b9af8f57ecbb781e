/* A gate's results as one JUnit file. */
#ifndef DUMP_OUTPUT_COMPARISON_JUNIT_H
#define DUMP_OUTPUT_COMPARISON_JUNIT_H

#include "compare/gate.h"
#include "stream/out.h"

void junit_print(struct out *out, const struct gate *gate);

#endif
