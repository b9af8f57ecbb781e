/* Looks for functions without decoding calls. It is a target of its own, since it needs zlib. */
#ifndef TRACE_SEARCH_H
#define TRACE_SEARCH_H

#include "trace/reader.h"

/*
 * Moves to somewhere before the first record of a wanted function, or to the end if there is none.
 * It checks no checksums.
 */
void trace_reader_seek_near(struct trace_reader *reader,
                            bool (*is_wanted)(const struct trace_signature *signature));

#endif
