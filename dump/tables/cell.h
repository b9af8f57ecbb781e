/* One field of a table's row. */
#ifndef DUMP_TABLES_CELL_H
#define DUMP_TABLES_CELL_H

#include "numbers/number.h"
#include "tables/table.h"

bool cell_is_measured(const struct column *column, const void *row);
/* Unescaped; "-" if not measured. A number is put in the room given. */
const char *cell_for_people(const struct column *column, const void *row, struct number_text *room);
/* A measured field that is not text, as CSV and JSON have it. */
void cell_write_number(struct out *out, const struct column *column, const void *row);
/* In the order of table_sort. */
int cell_compare(const struct column *column, const void *left, const void *right);
/* Of a COLUMN_TEXTS cell that is measured. */
const char *const *cell_texts(const struct column *column, const void *row);

#endif
