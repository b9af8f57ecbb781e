/* The flight recorder: its settings, and when it saves. trace/keep.h does the keeping. */
#ifndef WRAPPERS_FLIGHT_FLIGHT_H
#define WRAPPERS_FLIGHT_FLIGHT_H

#include "thread.h"
#include "trace/keep.h"

/* Reads the settings, after the others. With GLXTRACE_KEEP it changes the full mode to calls. */
struct trace_keep_options flight_read_settings(void);
bool flight_is_on(void);
/* For the control thread: saves, and waits a while for that. said gets the outcome in words. */
bool flight_save(struct trace_error *said);

/* A hook. */
void flight_after_swap(struct tracer_thread *thread);

#endif
