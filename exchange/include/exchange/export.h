/* Writes a trace's records as an apitrace file of version 6, compressed with snappy. */
#ifndef EXCHANGE_EXPORT_H
#define EXCHANGE_EXPORT_H

#include "trace/reader.h"

struct exchange_sink {
    void (*write)(void *context, const void *data, size_t size);
    void *context;
};

struct exchange_exporter;

/* The schema must outlive the exporter. program may be NULL. NULL if memory is short. */
struct exchange_exporter *exchange_exporter_create(const struct trace_schema *schema,
                                                   const char *program, struct exchange_sink sink);
/* Takes calls and events in order, with all their values loaded. */
void exchange_exporter_add(struct exchange_exporter *exporter, const struct trace_call *call,
                           const struct trace_value *values);
/* Writes the rest and frees the exporter. False if a record could not be written. */
bool exchange_exporter_close(struct exchange_exporter *exporter, struct trace_error *error);

#endif
