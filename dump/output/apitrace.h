/* A trace as an apitrace file. */
#ifndef DUMP_OUTPUT_APITRACE_H
#define DUMP_OUTPUT_APITRACE_H

#include "input/source.h"

/* Writes the selected records. Returns the exit status, having printed the reason for a failure. */
int apitrace_write(struct source *source, struct out *out);

#endif
