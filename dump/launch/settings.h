/* The tracer's settings, each an environment variable and a flag. */
#ifndef DUMP_LAUNCH_SETTINGS_H
#define DUMP_LAUNCH_SETTINGS_H

#include "cli/options.h"

/*
 * --gpu, --mode and the rest, for a command that records; they apply to every run. Each has a text
 * or a flag as its target. GLXTRACE_FRAMES is apart, since --frames elsewhere selects what is read.
 */
extern const struct cli_option recording_options[];
extern const struct cli_option recording_frames_option[];
/* The page of glxtrace.so itself. */
extern const struct cli_page recording_page;

#endif
