#include "tables/table.h"

#include <stdio.h>
#include <stdlib.h>

#include "stream/escape.h"
#include "tables/cell.h"

#define GAP 2
#define NARROWEST_CUT 24
/* One long text must not push every other row's figures out of sight. */
#define WIDEST_PADDING 80

static bool is_column(const struct column *column)
{
    return column->key || column->title;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* The functions that print a line print the heading when the row is NULL. */
static void print_text_line(const struct table_stream *stream, const void *row)
{
    struct out *out = stream->out;
    size_t spaces = 0;
    if (!row)
        out_style(out, STYLE_BOLD);
    for (size_t i = 0; is_column(&stream->columns[i]); i++) {
        const struct column *column = &stream->columns[i];
        if (!column->title)
            continue;
        struct number_text room;
        const char *text = row ? cell_for_people(column, row, &room) : column->title;
        size_t width = stream->widths[i];
        size_t used = escape_width(text);
        bool left = column->kind == COLUMN_TEXT;
        if (!left && used < width)
            spaces += width - used;
        if (used) {
            out_repeat(out, " ", spaces);
            spaces = 0;
        }
        used = escape_cut(out, text, left && stream->cuts ? width : SIZE_MAX);
        spaces += GAP + (left && used < width ? width - used : 0);
    }
    if (!row)
        out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

static void print_csv_texts(struct out *out, const char *const *texts)
{
    char *joined = NULL;
    size_t size;
    FILE *cell = open_memstream(&joined, &size);
    for (const char *const *text = texts; cell && *text; text++)
        fprintf(cell, "%s%s", text == texts ? "" : "; ", *text);
    if (cell && fclose(cell) == 0)
        escape_text(out, ESCAPE_CSV, joined);
    free(joined);
}

static void print_csv_line(const struct table_stream *stream, const void *row)
{
    const char *separator = "";
    for (const struct column *column = stream->columns; is_column(column); column++) {
        if (!column->key)
            continue;
        out_text(stream->out, separator);
        separator = ",";
        struct number_text room;
        if (!row)
            out_text(stream->out, column->key);
        else if (cell_is_measured(column, row) && column->kind == COLUMN_TEXT)
            escape_text(stream->out, ESCAPE_CSV, cell_for_people(column, row, &room));
        else if (cell_is_measured(column, row) && column->kind == COLUMN_TEXTS)
            print_csv_texts(stream->out, cell_texts(column, row));
        else if (cell_is_measured(column, row))
            cell_write_number(stream->out, column, row);
    }
    out_char(stream->out, '\n');
}

static void print_markdown_line(const struct table_stream *stream, const void *row)
{
    const struct column *column;
    for (column = stream->columns; is_column(column); column++) {
        if (!column->title)
            continue;
        struct number_text room;
        out_text(stream->out, "| ");
        escape_text(stream->out, ESCAPE_MARKDOWN,
                    row ? cell_for_people(column, row, &room) : column->title);
        out_char(stream->out, ' ');
    }
    out_text(stream->out, "|\n");
    if (row)
        return;
    for (column = stream->columns; is_column(column); column++)
        if (column->title)
            out_text(stream->out, column->kind == COLUMN_TEXT ? "|---" : "|--:");
    out_text(stream->out, "|\n");
}

void table_stream_row(const struct table_stream *stream, const void *row)
{
    if (stream->format == FORMAT_CSV)
        print_csv_line(stream, row);
    else if (stream->format == FORMAT_MARKDOWN)
        print_markdown_line(stream, row);
    else
        print_text_line(stream, row);
}

struct table_stream table_stream_for(struct out *out, enum format format,
                                     const struct column *columns)
{
    struct table_stream stream = {.out = out, .format = format, .columns = columns};
    for (size_t i = 0; is_column(&columns[i]); i++)
        if (columns[i].title)
            stream.widths[i] = escape_width(columns[i].title);
    return stream;
}

void table_stream_fit(struct table_stream *stream, const void *row)
{
    for (size_t i = 0; is_column(&stream->columns[i]); i++) {
        struct number_text room;
        if (stream->columns[i].title)
            stream->widths[i] = larger(
                stream->widths[i], escape_width(cell_for_people(&stream->columns[i], row, &room)));
    }
}

static const void *row_at(const struct table *table, size_t index)
{
    return (const char *)table->rows + index * table->row_size;
}

/* Returns the width of a line. */
static size_t fit_rows(struct table_stream *stream, const struct table *table)
{
    for (size_t row = 0; row < table->count; row++)
        table_stream_fit(stream, row_at(table, row));
    size_t total = 0;
    size_t *widest_text = NULL;
    for (size_t i = 0; is_column(&table->columns[i]); i++) {
        const struct column *column = &table->columns[i];
        size_t *width = &stream->widths[i];
        if (!column->title)
            continue;
        if (!stream->out->terminal && *width > WIDEST_PADDING)
            *width = WIDEST_PADDING;
        if (column->kind == COLUMN_TEXT && (!widest_text || *width > *widest_text))
            widest_text = width;
        total += *width + (total ? GAP : 0);
    }
    size_t screen = out_width(stream->out);
    stream->cuts = stream->out->terminal;
    if (stream->cuts && total > screen && widest_text && *widest_text > NARROWEST_CUT) {
        size_t others = total - *widest_text;
        *widest_text = larger(NARROWEST_CUT, screen > others ? screen - others : 0);
        total = others + *widest_text;
    }
    return total;
}

bool table_fits(struct out *out, const struct table *table)
{
    struct table_stream stream = table_stream_for(out, FORMAT_TEXT, table->columns);
    return !out->terminal || fit_rows(&stream, table) <= out_width(out);
}

void table_print(struct out *out, enum format format, const struct table *table)
{
    if (format == FORMAT_JSON) {
        struct json json = {.out = out, .line_depth = 2};
        json_begin_object(&json, NULL);
        table_json(&json, "rows", table);
        json_end_object(&json);
        return;
    }
    struct table_stream stream = table_stream_for(out, format, table->columns);
    if (format == FORMAT_TEXT)
        fit_rows(&stream, table);
    table_stream_row(&stream, NULL);
    for (size_t row = 0; row < table->count; row++)
        table_stream_row(&stream, row_at(table, row));
}

void table_json_members(struct json *json, const struct column *columns, const void *row)
{
    for (const struct column *column = columns; is_column(column); column++) {
        struct number_text room;
        if (!column->key)
            continue;
        if (!cell_is_measured(column, row)) {
            json_null(json, column->key);
        } else if (column->kind == COLUMN_TEXT) {
            json_text(json, column->key, cell_for_people(column, row, &room));
        } else if (column->kind == COLUMN_TEXTS) {
            json_begin_array(json, column->key);
            for (const char *const *text = cell_texts(column, row); *text; text++)
                json_text(json, NULL, *text);
            json_end_array(json);
        } else {
            json_member(json, column->key);
            cell_write_number(json->out, column, row);
        }
    }
}

void table_json(struct json *json, const char *key, const struct table *table)
{
    json_begin_array(json, key);
    for (size_t row = 0; row < table->count; row++) {
        json_begin_object(json, NULL);
        table_json_members(json, table->columns, row_at(table, row));
        json_end_object(json);
    }
    json_end_array(json);
}

const struct column *table_find_column(const struct column *columns, const char *key)
{
    size_t length = strlen(key);
    for (const struct column *column = columns; is_column(column); column++)
        if (column->key && strncmp(column->key, key, length) == 0 &&
            (!column->key[length] || strcmp(column->key + length, "_ns") == 0))
            return column;
    return NULL;
}

static int compare_rows(const void *left, const void *right, void *column)
{
    return cell_compare(column, left, right);
}

void table_sort(void *rows, size_t count, size_t row_size, const struct column *column)
{
    if (count)
        qsort_r(rows, count, row_size, compare_rows, (void *)column);
}
