/* The notes from before an excerpt that still hold, in bounded number. */
#ifndef TRACE_KEEP_OLD_NOTES_H
#define TRACE_KEEP_OLD_NOTES_H

#include "encode/encoder.h"
#include "trace/reader.h"

/* Of those made before that call. False if memory ran out. */
bool old_notes_write(const struct trace_reader *reader, uint64_t call, struct encoder *encoder);

#endif
