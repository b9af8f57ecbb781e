/* A context's state, and the changes between two, as text and JSON. */
#ifndef DUMP_OUTPUT_STATE_STATE_H
#define DUMP_OUTPUT_STATE_STATE_H

#include "inspect/changes.h"
#include "tables/json.h"

/* Any parsed value, with a program's text kept harmless. */
void state_value_json(struct json *json, const char *key, json_object *value);
/* The same on one line for people: a text has no quotes, and null is "none". */
void state_value_text(struct out *out, json_object *value);

void state_print_json(struct out *out, json_object *state);
/* Without lists_all, only the parameters that are not as GL starts them. */
void state_print_text(struct out *out, json_object *state, bool lists_all);
void state_print_changes(struct out *out, json_object *before, json_object *after,
                         json_object *changes);

#endif
