#ifndef DUMP_LAUNCH_SAVES_H
#define DUMP_LAUNCH_SAVES_H

#include <time.h>

/* Names, on stderr, the flight recorder's saves beside that trace that were made since then. */
void saves_list(const char *path, struct timespec since);

#endif
