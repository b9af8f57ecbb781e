/* A line of text with a label in the margin. */
#ifndef DUMP_TABLES_FACT_H
#define DUMP_TABLES_FACT_H

#include "stream/out.h"

/* The text is escaped for a terminal. An empty label continues the fact before. */
__attribute__((format(printf, 3, 4))) void fact_print(struct out *out, const char *label,
                                                      const char *format, ...);

#endif
