/* A progress bar on stderr. It shows only on a terminal, and only once the work proves slow. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

/* Reads the clock, so call it once in thousands of cheap steps. It redraws ten times a second. */
void cli_progress_show(const char *label, uint64_t done, uint64_t total);
/* Wipes the bar, if it shows. Call it at the end, and before writing to the terminal. */
void cli_progress_clear(void);

#endif
