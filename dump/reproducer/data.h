/* Arrays as C. Zeros and what repeats take next to no room. */
#ifndef DUMP_REPRODUCER_DATA_H
#define DUMP_REPRODUCER_DATA_H

#include "reproducer/draft.h"

/* Defines an array once for equal contents. For bytes, a type is guessed, which alters no bit. */
struct identifier data_define(struct draft *draft, enum trace_type type, const void *data,
                              size_t size);

#endif
