/* All the comparisons of one command, as one document. */
#ifndef DUMP_OUTPUT_COMPARISON_GATE_H
#define DUMP_OUTPUT_COMPARISON_GATE_H

#include "compare/gate.h"
#include "stream/out.h"
#include "tables/format.h"

#define FORMATS_OF_A_COMPARISON                                                                    \
    (FORMATS_OF_A_TABLE | FORMAT_BIT(FORMAT_MARKDOWN) | FORMAT_BIT(FORMAT_JUNIT))

/* A suite gets one table. Otherwise several comparisons follow each other, in JSON as an array. */
void gate_print(struct out *out, enum format format, const struct gate *gate);

#endif
