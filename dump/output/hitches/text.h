/* Hitches for people: events, with changes of level and marks between them. */
#ifndef DUMP_OUTPUT_HITCHES_TEXT_H
#define DUMP_OUTPUT_HITCHES_TEXT_H

#include "analysis/hitches.h"
#include "stream/out.h"

void hitch_text_print(struct out *out, const struct hitch_result *result);

#endif
