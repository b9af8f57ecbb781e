/*
 * Which events of a trace's set-up its calls need: the objects that they name, those that these
 * name in turn, and of their contents what is read.
 */
#ifndef DUMP_TRIM_NEEDS_H
#define DUMP_TRIM_NEEDS_H

#include "trace/reader.h"

enum need {
    NEED_ALL,
    NEED_PARTS,   /* of a buffer's data, those that needs_copy_parts() gives */
    NEED_NO_DATA, /* the storage that it makes, but not what it fills that with */
    NEED_NOTHING
};

struct needs;

/* Reads the whole trace. NULL if memory ran out or the trace is damaged. */
struct needs *needs_find(struct trace_reader *reader);
void needs_destroy(struct needs *needs);

/* Such an event tells what a draw reads, and belongs in no result. */
bool needs_is_vertex_range(const struct trace_signature *signature);

/* Of the trace's events, counted from 0. */
enum need needs_of(const struct needs *needs, size_t event);
void needs_copy_parts(const struct needs *needs, size_t event, void *to, const void *from,
                      size_t size);

#endif
