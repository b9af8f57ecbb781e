#include "stream/message.h"

#include <stdarg.h>
#include <stdio.h>

#include "cli/status.h"
#include "stream/escape.h"
#include "trace/notes.h"

__attribute__((format(printf, 3, 0))) static void print(enum out_style style, const char *lead,
                                                        const char *format, va_list arguments)
{
    char text[2 * TRACE_NOTE_MAX];
    vsnprintf(text, sizeof text, format, arguments);
    struct out *out = out_stderr();
    out_style(out, style);
    out_text(out, lead);
    out_style(out, STYLE_PLAIN);
    escape_text(out, ESCAPE_LINE, text);
    out_char(out, '\n');
    out_flush(out);
}

int message_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(STYLE_RED, "tracedump: ", format, arguments);
    va_end(arguments);
    return STATUS_ERROR;
}

int message_out_of_memory(void)
{
    return message_error("out of memory");
}

void message_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(STYLE_YELLOW, "tracedump: warning: ", format, arguments);
    va_end(arguments);
}

void message_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(STYLE_PLAIN, "tracedump: ", format, arguments);
    va_end(arguments);
}
