#ifndef DUMP_OUTPUT_ADVICE_FINDINGS_H
#define DUMP_OUTPUT_ADVICE_FINDINGS_H

#include "advice/advice.h"
#include "summary/warnings.h"
#include "tables/table.h"

/* The members "frames" and "findings", of which it lists at most so many. */
void findings_json(struct json *json, const struct advice_result *result, size_t most);
void findings_print(struct out *out, enum format format, const struct advice_result *result,
                    const struct warnings *warnings);

#endif
