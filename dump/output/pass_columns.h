/* What a pass draws into and with, for a row whose member is a struct pass_description. */
#ifndef DUMP_OUTPUT_PASS_COLUMNS_H
#define DUMP_OUTPUT_PASS_COLUMNS_H

#include "tables/table.h"

/* clang-format off */
#define PASS_COLUMNS(row) PASS_COLUMNS_OF(row, pass)
#define PASS_COLUMNS_OF(row, member) \
    {"width", NULL, COLUMN_COUNT, offsetof(row, member.width)}, \
    {"height", NULL, COLUMN_COUNT, offsetof(row, member.height)}, \
    {"formats", NULL, COLUMN_TEXTS, offsetof(row, member.formats)}, \
    {"targets", NULL, COLUMN_COUNT, offsetof(row, member.targets)}, \
    {"programs", NULL, COLUMN_TEXTS, offsetof(row, member.programs)}, \
    {"target", NULL, COLUMN_TEXT, offsetof(row, member.target_text)}
/* clang-format on */

#endif
