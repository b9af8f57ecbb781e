/*
 * The variables by which Mesa accepts or draws something else: its versions, its extensions and
 * its workarounds. The tracer records them and a replay sets them again. As a trace is untrusted,
 * none names a path or a library, or turns off the driver's checks.
 */
#ifndef TRACE_DRIVER_SETTINGS_H
#define TRACE_DRIVER_SETTINGS_H

#include <stdbool.h>

/* Ends with NULL. */
extern const char *const trace_driver_settings[];

/* Whether NAME=value assigns to one of them. */
bool trace_is_driver_setting(const char *assignment);
/* The name under which Mesa looks for this process's workarounds, unless a variable gives one. */
const char *trace_driver_process_name(void);

#endif
