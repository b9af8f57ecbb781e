/* Values as C. A program's text only ever goes into string literals, and in plain ASCII. */
#ifndef DUMP_REPRODUCER_LITERALS_H
#define DUMP_REPRODUCER_LITERALS_H

#include "reproducer/draft.h"

const char *literal_type_name(enum trace_type type);
bool literal_is_identifier(const char *text);

void literal_string(FILE *file, const char *text, size_t size);
void literal_bytes(FILE *file, const char *bytes, size_t size);
void literal_number(FILE *file, enum trace_type type, const struct trace_value *value);
/* These write to the calls. A text of several lines gets a variable. */
void literal_text(struct draft *draft, const char *text, size_t size);
void literal_scalar(struct draft *draft, const struct trace_param *param,
                    const struct trace_value *value);
struct trace_value literal_element(enum trace_type type, const void *data, size_t index);

#endif
