/* A call of GL as a statement. */
#ifndef DUMP_REPRODUCER_CALLS_H
#define DUMP_REPRODUCER_CALLS_H

#include "reproducer/draft.h"

/* Of the call in progress, which the state has followed. */
void calls_put(struct draft *draft);

/* For calls of our own. */
void calls_declare(struct draft *draft, const char *name, const char *result, const char *types);
void calls_bind_array_buffer(struct draft *draft, uint64_t name);
void calls_finish(struct draft *draft);

#endif
