/*
 * A session that keeps only its last seconds. Its files are an ordinary trace at every moment. From
 * time to time they are replaced by a copy without the oldest chunks, and a save is the same copy
 * under another name. A copy starts with a prologue: the notes, and the records that later ones
 * need.
 */
#ifndef TRACE_KEEP_H
#define TRACE_KEEP_H

#include <limits.h>

#include "trace/reader.h"

struct trace_prologue;

struct trace_keep_options {
    int64_t keep_ns; /* 0 keeps everything */
    /* Of each kind. Past this, an automatic save replaces the oldest, and another is refused. */
    unsigned max_saves;
    /* Runs on a thread of the session's. It reads what is left out, and writes what must stay. */
    void (*carry_over)(struct trace_prologue *prologue);
};

/* The next of the records that the copy leaves out, or NULL. */
const struct trace_call *trace_prologue_next(struct trace_prologue *prologue);
/* For the schema and the latest record's values. */
struct trace_reader *trace_prologue_reader(const struct trace_prologue *prologue);
/* The latest record, as that many bytes that the caller frees. NULL if it is too large. */
struct trace_record_copy *trace_prologue_copy(struct trace_prologue *prologue, size_t *size);
/* Adds it to the copy as an event. */
void trace_prologue_write(struct trace_prologue *prologue, const struct trace_record_copy *record);
void trace_prologue_warn(struct trace_prologue *prologue, const char *text);

/* The name of a trace's save with that number. False if it is too long. */
bool trace_save_name(char name[PATH_MAX], const char *path, unsigned number);

struct trace_session;

struct trace_save {
    bool succeeded;
    bool automatic;
    char text[PATH_MAX + 128]; /* the path, or why there is none */
};

/*
 * Has what is kept before that time on CLOCK_MONOTONIC saved, with all since, once a little more
 * has passed. It does not wait, and may be called from any thread. A save that is still waiting for
 * its end serves this request too. Returns the count that trace_session_saves will reach.
 */
uint32_t trace_session_save(struct trace_session *session, uint64_t since_ns, bool automatic);
/* How many saves have ended. If latest is not NULL, it gets the last one's outcome. */
uint32_t trace_session_saves(struct trace_session *session, struct trace_save *latest);

#endif
