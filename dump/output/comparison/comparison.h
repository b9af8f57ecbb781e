/* Comparisons as text, Markdown, JSON and JUnit. */
#ifndef DUMP_OUTPUT_COMPARISON_COMPARISON_H
#define DUMP_OUTPUT_COMPARISON_COMPARISON_H

#include "compare/comparison.h"
#include "tables/format.h"
#include "tables/json.h"

#define FORMATS_OF_A_COMPARISON                                                                    \
    (FORMATS_OF_A_TABLE | FORMAT_BIT(FORMAT_MARKDOWN) | FORMAT_BIT(FORMAT_JUNIT))

/* Prints one document, in which several make a JSON array. Returns the exit status they earn. */
int comparisons_print(struct out *out, enum format format, const struct comparison *comparisons,
                      size_t count);
void comparison_json(struct json *json, const char *key, const struct comparison *comparison);

#endif
