/* The notes of an imported trace: its program and driver, and all that the import could not keep.
 */
#ifndef EXCHANGE_IMPORT_FACTS_H
#define EXCHANGE_IMPORT_FACTS_H

#include "apitrace/parser.h"
#include "collections/map.h"
#include "import/plan.h"

struct facts {
    struct trace_writer *writer;
    void (*on_warning)(const char *message);
    struct map driver_texts;
    struct map foreign_calls; /* how many, by signature id */
    const struct trace_schema *schema;
    bool has_backtraces;
};

void facts_start(struct facts *facts, struct trace_writer *writer,
                 const struct trace_schema *schema, const struct apitrace_parser *parser,
                 void (*on_warning)(const char *message));
void facts_gather(struct facts *facts, const struct apitrace_call *call,
                  const struct placement *placement);
/* Notes a warning and passes it on. */
__attribute__((format(printf, 2, 3))) void facts_warn(const struct facts *facts, const char *format,
                                                      ...);
/* Writes the remaining notes and releases the facts. */
void facts_finish(struct facts *facts);

#endif
