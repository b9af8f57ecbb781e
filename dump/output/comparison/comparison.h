/* One comparison as text, Markdown, CSV and JSON. */
#ifndef DUMP_OUTPUT_COMPARISON_COMPARISON_H
#define DUMP_OUTPUT_COMPARISON_COMPARISON_H

#include "compare/comparison.h"
#include "tables/format.h"
#include "tables/json.h"

/* As text or Markdown. */
void comparison_page(struct out *out, enum format format, const struct comparison *comparison);
void comparison_csv(struct out *out, const struct comparison *comparison);
void comparison_json(struct json *json, const char *key, const struct comparison *comparison);
/* The same on one line, without the runs, the culprits and the sentences. */
void comparison_history_line(struct out *out, const struct comparison *comparison);
/* In its colour. */
void comparison_verdict_word(struct out *out, enum verdict_kind kind);

#endif
