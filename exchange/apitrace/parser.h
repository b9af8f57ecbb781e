/* Reads an apitrace file as whole calls, joining each call's enter and leave events. */
#ifndef EXCHANGE_APITRACE_PARSER_H
#define EXCHANGE_APITRACE_PARSER_H

#include "apitrace/call.h"
#include "apitrace/stream.h"
#include "trace/error.h"

#define APITRACE_MAX_OPEN_CALLS 1024

struct apitrace_parser;

/* Reads the file from its start; the caller keeps it. NULL if its header is not apitrace's. */
struct apitrace_parser *apitrace_parser_create(FILE *file, struct trace_error *error);
void apitrace_parser_destroy(struct apitrace_parser *parser);

unsigned apitrace_parser_version(const struct apitrace_parser *parser);
/* The traced program's path, or NULL. */
const char *apitrace_parser_program(const struct apitrace_parser *parser);

/*
 * The calls in the order that they returned, which is the order that replays, and then those that
 * never did. A call is valid until the next; signatures, as long as the parser. NULL at the end.
 */
const struct apitrace_call *apitrace_parser_next(struct apitrace_parser *parser);
/* After the last call: how the file ended, and for damage, why; else NULL. */
enum apitrace_ending apitrace_parser_ending(const struct apitrace_parser *parser,
                                            const char **damage);

#endif
