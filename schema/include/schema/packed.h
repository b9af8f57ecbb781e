/* The schema of this build: every command and event of the specs. It is data, and needs no GL. */
#ifndef SCHEMA_PACKED_H
#define SCHEMA_PACKED_H

#include "trace/schema.h"

extern const struct trace_packed_schema schema_packed;

#endif
