/* A driver setting as the user gives it: 'NAME:VAR=value VAR2=value'. */
#ifndef DUMP_BENCH_DRIVER_H
#define DUMP_BENCH_DRIVER_H

#include <wordexp.h>

#include "trace/error.h"

struct driver {
    char name[64]; /* fit to name a folder */
    wordexp_t variables;
};

/* The variables are split and unquoted as a shell would, but no command is run. */
bool driver_parse(struct driver *driver, const char *text, struct trace_error *error);
/* Only after parsing succeeded. */
void driver_free(struct driver *driver);

#endif
