#ifndef WRAPPERS_PROCESS_ENVIRONMENT_H
#define WRAPPERS_PROCESS_ENVIRONMENT_H

#include <stdbool.h>

/*
 * Sets a variable, given as NAME=value; false if memory ran out. It is for use before main, when
 * the setenv of a program that defines its own, as bash does, is not ready.
 */
__attribute__((format(printf, 1, 2))) bool tracer_environment_set(const char *format, ...);

#endif
