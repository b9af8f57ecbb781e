#include "tables/fact.h"

#include <stdarg.h>
#include <stdio.h>

#include "stream/escape.h"
#include "trace/notes.h"

#define MARGIN 12

void fact_print(struct out *out, const char *label, const char *format, ...)
{
    char text[2 * TRACE_NOTE_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    out_style(out, STYLE_BOLD);
    out_printf(out, "%-*s ", MARGIN, label);
    out_style(out, STYLE_PLAIN);
    escape_text(out, ESCAPE_LINE, text);
    out_char(out, '\n');
}
