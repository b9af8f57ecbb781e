#include "tables/cell.h"

#include <math.h>
#include <stdio.h>

union field {
    const char *text;
    const char *const *texts;
    uint64_t id;
    int64_t integer;
    double real;
};

static bool is_real(const struct column *column)
{
    return column->kind >= COLUMN_NUMBER;
}

static bool is_pointer(const struct column *column)
{
    return column->kind <= COLUMN_TEXTS;
}

static union field field_of(const struct column *column, const void *row)
{
    union field field;
    memcpy(&field, (const char *)row + column->offset,
           is_pointer(column) ? sizeof field.text : sizeof field);
    return field;
}

bool cell_is_measured(const struct column *column, const void *row)
{
    union field field = field_of(column, row);
    if (is_pointer(column))
        return field.text != NULL;
    return is_real(column) ? isfinite(field.real) : column->kind == COLUMN_ID || field.integer >= 0;
}

static struct number_text as_ms(int64_t ns)
{
    struct number_text result = {"<0.001"};
    if (ns == 0 || ns >= 500)
        *number_fixed(result.text, ns / 1000 + (ns % 1000 >= 500), 3) = '\0';
    return result;
}

const char *cell_for_people(const struct column *column, const void *row, struct number_text *room)
{
    if (!cell_is_measured(column, row))
        return "-";
    union field field = field_of(column, row);
    switch (column->kind) {
    case COLUMN_TEXT:
        return field.text;
    case COLUMN_TEXTS:
        return field.texts[0] ? field.texts[0] : "";
    case COLUMN_ID:
        *number_unsigned(room->text, field.id) = '\0';
        break;
    case COLUMN_COUNT:
        *room = number_as_count(field.integer);
        break;
    case COLUMN_BYTES:
        *room = number_as_bytes(field.integer);
        break;
    case COLUMN_NS:
    case COLUMN_MS:
        *room = as_ms(field.integer);
        break;
    case COLUMN_DURATION:
        *room = number_as_duration(field.integer);
        break;
    case COLUMN_NUMBER:
        snprintf(room->text, sizeof room->text, "%.2f", field.real);
        break;
    case COLUMN_PERCENT:
        snprintf(room->text, sizeof room->text, "%.1f%%", field.real);
        break;
    case COLUMN_CHANGE:
        snprintf(room->text, sizeof room->text, "%+.1f", field.real);
        break;
    case COLUMN_NS_CHANGE:
        snprintf(room->text, sizeof room->text, "%+.3f", field.real / 1e6);
        break;
    }
    return room->text;
}

const char *const *cell_texts(const struct column *column, const void *row)
{
    return field_of(column, row).texts;
}

void cell_write_number(struct out *out, const struct column *column, const void *row)
{
    union field field = field_of(column, row);
    char *cursor = out_reserve(out, NUMBER_ROOM);
    if (is_real(column))
        out->cursor = number_rounded(cursor, field.real);
    else if (column->kind == COLUMN_MS)
        out->cursor = number_fixed(cursor, field.integer, 6);
    else
        out->cursor = number_unsigned(cursor, field.id);
}

int cell_compare(const struct column *column, const void *left, const void *right)
{
    bool has_left = cell_is_measured(column, left);
    bool has_right = cell_is_measured(column, right);
    if (!has_left || !has_right)
        return has_right - has_left;
    union field a = field_of(column, left);
    union field b = field_of(column, right);
    if (column->kind == COLUMN_TEXT)
        return strcmp(a.text, b.text);
    if (column->kind == COLUMN_ID)
        return (a.id > b.id) - (a.id < b.id);
    if (is_real(column))
        return (a.real < b.real) - (a.real > b.real);
    return (a.integer < b.integer) - (a.integer > b.integer);
}
