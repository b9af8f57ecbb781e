#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scaffold.h"

void scaffold_fail(const char *what, const char *file, int line)
{
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    exit(1);
}

int scaffold_run_case(int argc, char **argv, const struct scaffold_case *cases)
{
    CHECK(argc > 1);
    while (cases->name && strcmp(cases->name, argv[1]) != 0)
        cases++;
    CHECK(cases->name);
    cases->run();
    return 0;
}
