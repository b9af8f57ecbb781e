/* Puts the sections into the fixed part of the file, which is embedded/reproducer.c. */
#ifndef DUMP_REPRODUCER_TEMPLATE_H
#define DUMP_REPRODUCER_TEMPLATE_H

#include "reproducer/draft.h"
#include "stream/out.h"

void template_fill(struct out *out, const struct draft *draft, char *const texts[SECTION_COUNT]);

#endif
