/*
 * Keeps a traced program's text as text. In every style the result is valid UTF-8 without control
 * characters: those, bidirectional overrides and invalid bytes are spelled out, as in \x1b.
 */
#ifndef DUMP_STREAM_ESCAPE_H
#define DUMP_STREAM_ESCAPE_H

#include "stream/out.h"

enum escape {
    ESCAPE_LINE,   /* one line on a terminal */
    ESCAPE_BLOCK,  /* the same, keeping newlines and tabs: for shader source */
    ESCAPE_QUOTED, /* one line, between double quotes that the caller writes */
    ESCAPE_JSON,   /* between quotes, and safe within a script element; invalid bytes are U+FFFD */
    ESCAPE_CSV,    /* a whole cell, quoted if need be; keeps newlines; never a formula */
    ESCAPE_XML,    /* HTML or XML content, or an attribute's value; keeps newlines and tabs */
    ESCAPE_DOT,    /* between the quotes of a label */
    ESCAPE_MARKDOWN, /* inline, or in a table's cell */
    ESCAPE_FOLDED    /* a frame of a folded stack: without semicolons */
};

void escape_bytes(struct out *out, enum escape style, const char *text, size_t size);
void escape_text(struct out *out, enum escape style, const char *text);
/* The columns that ESCAPE_LINE takes. */
size_t escape_width(const char *text);
/* ESCAPE_LINE, with an ellipsis for its middle if it needs more columns. Returns those taken. */
size_t escape_cut(struct out *out, const char *text, size_t columns);

#endif
