/* What differs between two states. Where their pictures were written is no difference. */
#ifndef DUMP_INSPECT_CHANGES_H
#define DUMP_INSPECT_CHANGES_H

#include "inspect/states.h"

/* The lists of a state whose entries have pictures. Ends with NULL. */
extern const char *const state_image_sections[];

/* What tells an entry of a list from the others, as in "unit 1 GL_TEXTURE_2D". */
struct entry_name {
    char text[128];
};

struct entry_name state_entry_name(json_object *entry);

/* An array of {"path": [names], "before", "after"}, for the caller to release. */
json_object *state_changes(json_object *before, json_object *after);
/* Removes the parameters, uniforms, blocks and entries that are as in the other state. */
void state_keep_differences(json_object *state, json_object *other);
/* Whether a block of the program holds that uniform, and so lists it too. */
bool state_uniform_is_in_block(json_object *program, const char *name);

#endif
