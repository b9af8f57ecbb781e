/* One description of a row's fields, behind text, CSV, JSON and Markdown, and behind sorting. */
#ifndef DUMP_TABLES_TABLE_H
#define DUMP_TABLES_TABLE_H

#include <stddef.h>

#include "tables/format.h"
#include "tables/json.h"

/* The field's type, and how people see it. Not measured is NULL, a negative integer or NAN. */
enum column_kind {
    COLUMN_TEXT,     /* const char *, escaped here */
    COLUMN_TEXTS,    /* const char *const *, ending with NULL; for CSV and JSON alone */
    COLUMN_ID,       /* uint64_t, always measured */
    COLUMN_COUNT,    /* int64_t */
    COLUMN_BYTES,    /* int64_t; with a unit for people */
    COLUMN_NS,       /* int64_t; nanoseconds in CSV and JSON, milliseconds for people */
    COLUMN_MS,       /* int64_t nanoseconds, written as milliseconds everywhere */
    COLUMN_DURATION, /* as COLUMN_NS, but with a fitting unit for people: for tiny times */
    COLUMN_NUMBER,   /* double */
    COLUMN_PERCENT,  /* double, out of 100 */
    COLUMN_CHANGE,   /* double, with its sign for people */
    COLUMN_NS_CHANGE /* double nanoseconds; milliseconds with their sign for people */
};

#define TABLE_MAX_COLUMNS 40

/* Arrays of these end with {0}. */
struct column {
    const char *key;   /* in CSV, JSON and for sorting; NULL shows it to people alone */
    const char *title; /* in text and Markdown; NULL leaves it out of those */
    enum column_kind kind;
    size_t offset; /* of the field in a row */
};

struct table {
    const struct column *columns;
    const void *rows;
    size_t row_size;
    size_t count;
};

/* As text, CSV, Markdown, or JSON of the form {"rows": [...]}. On a terminal, text is cut to fit.
 */
void table_print(struct out *out, enum format format, const struct table *table);
/* Whether it can be printed as text without lines that the terminal wraps. */
bool table_fits(struct out *out, const struct table *table);
/* As an array of objects, within a larger JSON value. */
void table_json(struct json *json, const char *key, const struct table *table);
/* One row's members, within an object that the caller has begun. */
void table_json_members(struct json *json, const struct column *columns, const void *row);

/* For rows that are not all in memory: text, CSV or Markdown, a row at a time. */
struct table_stream {
    struct out *out;
    enum format format;
    const struct column *columns;
    size_t widths[TABLE_MAX_COLUMNS];
    bool cuts; /* text that is wider than its column */
};

struct table_stream table_stream_for(struct out *out, enum format format,
                                     const struct column *columns);
/* Widens the columns of text output, so that the row will fit. */
void table_stream_fit(struct table_stream *stream, const void *row);
/* Prints the heading if row is NULL. */
void table_stream_row(const struct table_stream *stream, const void *row);

/* The column with that key, which may leave out a final _ns; or NULL. */
const struct column *table_find_column(const struct column *columns, const char *key);
/* Largest first and unmeasured last; text and ids rise. Ties keep their order. */
void table_sort(void *rows, size_t count, size_t row_size, const struct column *column);

#endif
