/* Hitches, as a table. */
#ifndef DUMP_OUTPUT_HITCHES_TABLE_H
#define DUMP_OUTPUT_HITCHES_TABLE_H

#include "analysis/hitches.h"
#include "summary/warnings.h"
#include "tables/table.h"

/* Of a struct hitch, and of a struct hitch_event. */
extern const struct column hitch_columns[];
extern const struct column hitch_event_columns[];

void hitch_table_print(struct out *out, enum format format, const struct hitch_result *result,
                       const struct warnings *warnings);

#endif
