/* Text for the values that no type of ours can hold, such as structs and nested arrays. */
#ifndef EXCHANGE_IMPORT_RENDER_H
#define EXCHANGE_IMPORT_RENDER_H

#include <stdio.h>

#include "apitrace/call.h"

/* A NULL value is written as a question mark. */
void render_value(FILE *text, const struct apitrace_value *value);

#endif
