/* Writes a small trace as one C file that needs only GL, EGL and Xlib. */
#ifndef DUMP_REPRODUCER_REPRODUCER_H
#define DUMP_REPRODUCER_REPRODUCER_H

#include "stream/out.h"
#include "trace/reader.h"

/* It warns of each function that it leaves out. On failure nothing has been written. */
bool reproducer_write(struct trace_reader *reader, struct out *out, struct trace_error *error);

#endif
