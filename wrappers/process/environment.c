#include "process/environment.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool put(char *assignment)
{
    size_t name_length = strcspn(assignment, "=") + 1;
    size_t count = 0;
    for (; environ && environ[count]; count++) {
        if (strncmp(environ[count], assignment, name_length) == 0) {
            environ[count] = assignment;
            return true;
        }
    }
    char **longer = calloc(count + 2, sizeof *longer);
    if (!longer) {
        free(assignment);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        longer[i] = environ[i];
    longer[count] = assignment;
    environ = longer;
    return true;
}

bool tracer_environment_set(const char *format, ...)
{
    char *assignment;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&assignment, format, arguments);
    va_end(arguments);
    return length >= 0 && put(assignment);
}
