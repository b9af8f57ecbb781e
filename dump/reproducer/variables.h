/* A variable for each name and location that the driver picks. Others stay numbers. */
#ifndef DUMP_REPRODUCER_VARIABLES_H
#define DUMP_REPRODUCER_VARIABLES_H

#include "reproducer/draft.h"

/* Of the value at that place of the call in progress; OBJECT_NONE if it stays as recorded. */
enum object_kind variable_kind(const struct draft *draft, unsigned place);

/* For what the call in progress gives; NULL if that needs no variable. It lasts until the next. */
const char *variable_define(struct draft *draft, enum object_kind kind, uint64_t name);
/* Writes it to the calls. False if there is none. */
bool variable_put(struct draft *draft, enum object_kind kind, uint64_t name);

/* That the call in progress names, or else the one in use; or NULL. */
struct state_object *variable_program(const struct draft *draft);

#endif
