/* Hitches, as a table. */
#ifndef DUMP_OUTPUT_HITCH_TABLE_H
#define DUMP_OUTPUT_HITCH_TABLE_H

#include "analysis/hitches.h"
#include "analysis/warnings.h"
#include "output/table.h"

/* Every field of a struct hitch. */
extern const struct column hitch_columns[];

void hitch_table_print(struct out *out, enum format format, const struct hitch_result *result,
                       const struct warnings *warnings);

#endif
