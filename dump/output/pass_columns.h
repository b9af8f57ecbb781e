/* What a pass draws into and with, for a row whose member is a struct pass_description. */
#ifndef DUMP_OUTPUT_PASS_COLUMNS_H
#define DUMP_OUTPUT_PASS_COLUMNS_H

#include "tables/table.h"

/* clang-format off */
#define PASS_COLUMNS(row) PASS_COLUMNS_AT(offsetof(row, pass))
#define PASS_COLUMNS_AT(at) \
    {"width", NULL, COLUMN_COUNT, (at) + offsetof(struct pass_description, width)}, \
    {"height", NULL, COLUMN_COUNT, (at) + offsetof(struct pass_description, height)}, \
    {"formats", NULL, COLUMN_TEXTS, (at) + offsetof(struct pass_description, formats)}, \
    {"targets", NULL, COLUMN_COUNT, (at) + offsetof(struct pass_description, targets)}, \
    {"programs", NULL, COLUMN_TEXTS, (at) + offsetof(struct pass_description, programs)}, \
    {"target", NULL, COLUMN_TEXT, (at) + offsetof(struct pass_description, target_text)}
/* clang-format on */

#endif
