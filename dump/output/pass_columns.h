/* What a pass draws into and with, for a row that has a struct pass_description pass. */
#ifndef DUMP_OUTPUT_PASS_COLUMNS_H
#define DUMP_OUTPUT_PASS_COLUMNS_H

#include "tables/table.h"

/* clang-format off */
#define PASS_COLUMNS(row) \
    {"width", NULL, COLUMN_COUNT, offsetof(row, pass.width)}, \
    {"height", NULL, COLUMN_COUNT, offsetof(row, pass.height)}, \
    {"formats", NULL, COLUMN_TEXTS, offsetof(row, pass.formats)}, \
    {"targets", NULL, COLUMN_COUNT, offsetof(row, pass.targets)}, \
    {"programs", NULL, COLUMN_TEXTS, offsetof(row, pass.programs)}, \
    {"target", NULL, COLUMN_TEXT, offsetof(row, pass.target_text)}
/* clang-format on */

#endif
