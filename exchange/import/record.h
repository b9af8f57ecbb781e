/* Writes a record from its values: the inverse of trace_reader_values. */
#ifndef EXCHANGE_IMPORT_RECORD_H
#define EXCHANGE_IMPORT_RECORD_H

#include "trace/reader.h"
#include "trace/writer.h"

/*
 * The signature says whether it is an event. Of a call that did not return, the inputs are kept.
 * shown is the surface whose frame the call ends, or NULL.
 */
void record_write(struct trace_writer *writer, const struct trace_signature *signature,
                  uint32_t thread, const struct trace_value *values, bool returned,
                  const uint64_t *shown);

#endif
