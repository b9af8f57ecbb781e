#include "stream/escape.h"

#include <locale.h>
#include <stdio.h>
#include <wchar.h>

#define INVALID (-1)
#define LONGEST_SPELLING 16

struct character {
    int32_t code; /* or INVALID */
    size_t size;
};

struct rules {
    const char *kept_controls;
    const char *special;    /* printable ASCII that the style must replace */
    bool doubles_backslash; /* in the spelling of a hidden character */
};

static const struct rules style_rules[] = {
    [ESCAPE_LINE] = {"", "", false},       [ESCAPE_BLOCK] = {"\n\t", "", false},
    [ESCAPE_QUOTED] = {"", "\"\\", false}, [ESCAPE_JSON] = {"", "\"\\<", false},
    [ESCAPE_CSV] = {"\n", "\"", false},    [ESCAPE_XML] = {"\n\t", "\"'<>&", false},
    [ESCAPE_DOT] = {"", "\"\\&", true},    [ESCAPE_MARKDOWN] = {"", "\\`*_[]<>|&~#!$", true},
    [ESCAPE_FOLDED] = {"", ";", false},
};

/* A program's text is taken as UTF-8, whatever the user's locale. */
static void use_utf8(void)
{
    static _Thread_local locale_t utf8;
    if (!utf8) {
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        uselocale(utf8);
    }
}

static struct character decode(const char *text, size_t size)
{
    if ((unsigned char)*text < 0x80)
        return (struct character){*text, 1};
    use_utf8();
    wchar_t code;
    mbstate_t state = {0};
    size_t used = mbrtowc(&code, text, size, &state);
    if (used > size || code > 0x10ffff)
        return (struct character){INVALID, 1};
    return (struct character){(int32_t)code, used};
}

/* Controls, what breaks or reorders a line, and the two that XML forbids. */
static bool is_hidden(int32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

/* What follows the backslash. Returns its length. */
static size_t spell(char *spelling, enum escape style, int32_t code, char byte)
{
    const char *letter = code == '\n' ? "n" : code == '\t' ? "t" : code == '\r' ? "r" : NULL;
    if (letter)
        return (size_t)snprintf(spelling, LONGEST_SPELLING, "%s", letter);
    if (style == ESCAPE_JSON || code >= 0x80)
        return (size_t)snprintf(spelling, LONGEST_SPELLING, "u%04x",
                                code == INVALID ? 0xfffdU : (unsigned)code);
    return (size_t)snprintf(spelling, LONGEST_SPELLING, "x%02x", (unsigned char)byte);
}

static void write_special(struct out *out, enum escape style, char special)
{
    if (style == ESCAPE_XML || (style == ESCAPE_DOT && special == '&'))
        out_printf(out, "&#%d;", special);
    else if (style == ESCAPE_JSON && special == '<')
        out_text(out, "\\u003c");
    else if (style == ESCAPE_CSV)
        out_text(out, "\"\"");
    else if (style == ESCAPE_FOLDED)
        out_char(out, ',');
    else
        out_bytes(out, (char[]){'\\', special}, 2);
}

/* For each byte, whether the style passes it as it is. */
static const bool *plain_bytes(enum escape style)
{
    static _Thread_local bool tables[sizeof style_rules / sizeof *style_rules][256];
    bool *plain = tables[style];
    if (!plain['a'])
        for (int byte = 1; byte < 0x7f; byte++)
            plain[byte] = byte < 0x20 ? strchr(style_rules[style].kept_controls, byte) != NULL
                                      : strchr(style_rules[style].special, byte) == NULL;
    return plain;
}

static void write_escaped(struct out *out, enum escape style, const char *text, const char *end)
{
    const bool *plain = plain_bytes(style);
    for (;;) {
        const char *start = text;
        while (text < end && plain[(unsigned char)*text])
            text++;
        out_bytes(out, start, (size_t)(text - start));
        if (text == end)
            return;

        struct character character = decode(text, (size_t)(end - text));
        if (is_hidden(character.code)) {
            char spelling[LONGEST_SPELLING];
            out_text(out, style_rules[style].doubles_backslash ? "\\\\" : "\\");
            out_bytes(out, spelling, spell(spelling, style, character.code, *text));
        } else if (character.size == 1) {
            write_special(out, style, *text);
        } else {
            out_bytes(out, text, character.size);
        }
        text += character.size;
    }
}

static void write_cell(struct out *out, const char *text, const char *end)
{
    bool quoted = false;
    for (const char *next = text; next < end; next++)
        quoted |= *next == ',' || *next == '"' || *next == '\n' || *next == ';';
    const char *first = text;
    while (first < end && (*first == ' ' || *first == '\n'))
        first++;

    if (quoted)
        out_char(out, '"');
    if (first < end && *first && strchr("=+-@", *first))
        out_char(out, '\'');
    write_escaped(out, ESCAPE_CSV, text, end);
    if (quoted)
        out_char(out, '"');
}

void escape_bytes(struct out *out, enum escape style, const char *text, size_t size)
{
    if (!size)
        return;
    if (style == ESCAPE_CSV)
        write_cell(out, text, text + size);
    else
        write_escaped(out, style, text, text + size);
}

void escape_text(struct out *out, enum escape style, const char *text)
{
    escape_bytes(out, style, text, strlen(text));
}

/* The columns of the longest start of the text that fits the limit; its bytes go in size. */
static size_t measure(const char *text, size_t limit, size_t *size)
{
    size_t length = strlen(text);
    size_t columns = 0;
    for (*size = 0; *size < length;) {
        struct character character = decode(text + *size, length - *size);
        char spelling[LONGEST_SPELLING];
        size_t width = 1;
        if (is_hidden(character.code))
            width += spell(spelling, ESCAPE_LINE, character.code, text[*size]);
        else if (character.size > 1 && wcwidth(character.code) >= 0)
            width = (size_t)wcwidth(character.code);
        if (width > limit - columns)
            break;
        columns += width;
        *size += character.size;
    }
    return columns;
}

size_t escape_width(const char *text)
{
    size_t size;
    return measure(text, SIZE_MAX, &size);
}

size_t escape_cut(struct out *out, const char *text, size_t columns)
{
    size_t size;
    size_t taken = measure(text, columns, &size);
    if (!text[size]) {
        escape_bytes(out, ESCAPE_LINE, text, size);
        return taken;
    }
    /* The middle goes, since sites and paths of passes differ at their ends. */
    size_t dots = columns < 3 ? columns : 3;
    taken = measure(text, (columns - dots) / 2, &size);
    escape_bytes(out, ESCAPE_LINE, text, size);
    out_repeat(out, ".", dots);
    const char *tail = text + size;
    size_t tail_width = escape_width(tail);
    while (tail_width > columns - dots - taken) {
        size_t left_out;
        size_t excess = tail_width - (columns - dots - taken);
        size_t width = 0;
        for (size_t limit = excess; !width; limit++)
            width = measure(tail, limit, &left_out);
        tail += left_out;
        tail_width -= width;
    }
    escape_text(out, ESCAPE_LINE, tail);
    return taken + dots + tail_width;
}
