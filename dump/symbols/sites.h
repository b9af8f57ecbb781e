/* Names the places that calls came from, using the program's files as they are now. */
#ifndef DUMP_SYMBOLS_SITES_H
#define DUMP_SYMBOLS_SITES_H

#include "trace/reader.h"

struct sites;

/* NULL if memory ran out. The reader must outlive it. */
struct sites *sites_create(const struct trace_reader *reader);
void sites_destroy(struct sites *sites);

/*
 * "function (file:line)", else "module+0xOFFSET", for the return address of the call with that
 * number. A file that has changed since the recording is not read. The text lasts as long as sites.
 */
const char *sites_name(struct sites *sites, uint64_t address, uint64_t call);
/* Words for the user if some of those files had changed or gone; else NULL. */
const char *sites_warning(struct sites *sites);

#endif
