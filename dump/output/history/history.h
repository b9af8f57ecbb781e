/* A history's workloads with their steps and drift. */
#ifndef DUMP_OUTPUT_HISTORY_HISTORY_H
#define DUMP_OUTPUT_HISTORY_HISTORY_H

#include "history/history.h"
#include "tables/format.h"
#include "tables/json.h"

/* As text, Markdown or JSON; or as CSV, with a row for each result. */
void history_print(struct out *out, enum format format, const struct history *history);
void history_json(struct json *json, const char *key, const struct history *history);

#endif
