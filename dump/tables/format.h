/* The values of --format. */
#ifndef DUMP_TABLES_FORMAT_H
#define DUMP_TABLES_FORMAT_H

enum format {
    FORMAT_TEXT,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_JSONL,
    FORMAT_MANGOHUD,
    FORMAT_DOT,
    FORMAT_FOLDED,
    FORMAT_MARKDOWN,
    FORMAT_JUNIT,
    FORMAT_PERFETTO,
    FORMAT_CHROME,
    FORMAT_APITRACE,
    FORMAT_C,
    FORMAT_COUNT
};

#define FORMAT_BIT(format) (1U << (format))
#define FORMATS_OF_A_TABLE                                                                         \
    (FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_CSV) | FORMAT_BIT(FORMAT_JSON))

const char *format_name(enum format format);

#endif
