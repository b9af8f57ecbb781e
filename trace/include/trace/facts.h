/* The notes that say where a run was made, for the tracer and the replayer alike. */
#ifndef TRACE_FACTS_H
#define TRACE_FACTS_H

#include <link.h>
#include <stddef.h>

#include "trace/notes.h"

/* Runs that have the same value were made together. */
#define TRACE_NOTE_ROUND "round"
/* In a profile: as TRACE_NOTE_MODULE, but of the replayer. */
#define TRACE_NOTE_REPLAY_MODULE "replay_module"

typedef void trace_fact_sink(void *data, const char *key, const char *value);

/* The machine, the graphics drivers' variables, and the round that GLXTRACE_ROUND names. */
void trace_facts_of_machine(trace_fact_sink *sink, void *data);
/* A loaded module, as the value of a TRACE_NOTE_MODULE. */
void trace_facts_of_module(const struct dl_phdr_info *module, char text[TRACE_NOTE_MAX]);
/* Reads as much of a file as fits before a terminator, and returns how much: 0 if it cannot. */
size_t trace_facts_read_file(const char *path, char *text, size_t size);

#endif
