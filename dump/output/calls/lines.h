/* Calls, a line each, as text or JSON. */
#ifndef DUMP_OUTPUT_CALLS_LINES_H
#define DUMP_OUTPUT_CALLS_LINES_H

#include "stream/out.h"
#include "trace/reader.h"

enum call_times {
    CALL_TIMES_NOTABLE,
    CALL_TIMES_ALL,
    CALL_TIMES_NONE
};

struct call_style {
    bool json;
    /* The rest is for text alone. */
    enum call_times times;
    bool threads;
    bool multiline;
};

struct call_printer;

/* It serves one schema. NULL if memory ran out. */
struct call_printer *call_printer_create(struct out *out, const struct call_style *style);
void call_printer_destroy(struct call_printer *printer);
/* Takes the reader's latest record. False if memory ran out, or the reader met damage. */
bool call_printer_prepare(struct call_printer *printer, struct trace_reader *reader,
                          const struct trace_call *call);
/* Prints the call that was prepared, and leaves the line's end to the caller. mark, which may be
 * NULL, is the text of a mark that was made just before it. */
void call_printer_print(struct call_printer *printer, const struct trace_call *call,
                        const char *mark);

#endif
