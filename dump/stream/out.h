/* A buffered writer. A failure is kept, later writes are dropped, and closing reports it. */
#ifndef DUMP_STREAM_OUT_H
#define DUMP_STREAM_OUT_H

#include <stdint.h>
#include <string.h>

#include "trace/error.h"

/* The most that out_reserve gives at once. */
#define OUT_RESERVE_MAX 4096

struct out {
    char *cursor;
    char *limit;
    uint64_t flushes; /* while it stays the same, what was written is still in the buffer */
    bool terminal;
    bool saved;  /* a file that stderr does not go to, so a report must carry its warnings */
    bool colour; /* a terminal, unless NO_COLOR or TERM=dumb forbids it */
    int failure; /* an errno value, or 0 */
};

enum out_style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_CYAN
};

/* To stdout if path is NULL. An older file stays as it is until out_close has succeeded. */
struct out *out_open(const char *path, struct trace_error *error);
/* Adds lines to the end of a file that others may add to: flush after each. */
struct out *out_open_log(const char *path, struct trace_error *error);
/* Frees the writer. A closed pipe is no failure. */
bool out_close(struct out *out, struct trace_error *error);
/* The same after a failed command: what was written is kept, unless it would replace a file. */
bool out_abandon(struct out *out, struct trace_error *error);
/* The one writer to stderr. Flush it, and never close it. */
struct out *out_stderr(void);
void out_flush(struct out *out);
/* The terminal's columns, or 100. */
unsigned out_width(const struct out *out);

/* Room for size bytes. Fill it, then set out->cursor to the end of what was used. */
static inline char *out_reserve(struct out *out, size_t size)
{
    if (__builtin_expect((size_t)(out->limit - out->cursor) < size, 0))
        out_flush(out);
    return out->cursor;
}

void out_long_bytes(struct out *out, const void *data, size_t size);

/* These write as they are told: a traced program's text goes through stream/escape.h. */
static inline void out_bytes(struct out *out, const void *data, size_t size)
{
    if (__builtin_expect((size_t)(out->limit - out->cursor) < size, 0)) {
        out_long_bytes(out, data, size);
        return;
    }
    memcpy(out->cursor, data, size);
    out->cursor += size;
}

static inline void out_text(struct out *out, const char *text)
{
    out_bytes(out, text, strlen(text));
}

static inline void out_char(struct out *out, char character)
{
    *out_reserve(out, 1) = character;
    out->cursor++;
}

__attribute__((format(printf, 2, 3))) void out_printf(struct out *out, const char *format, ...);
void out_repeat(struct out *out, const char *text, size_t count);
void out_unsigned(struct out *out, uint64_t value);
void out_signed(struct out *out, int64_t value);

/* Writes nothing without colour. */
void out_style(struct out *out, enum out_style style);
/* The sequence that a terminal takes for the style. */
const char *out_style_code(enum out_style style);

#endif
