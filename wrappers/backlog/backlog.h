/*
 * Reports must know the program, framebuffer and debug groups that a recording resumes in. Such
 * calls are too many to keep during a pause, so their net effect is taken from the shadow state,
 * and recorded as events before the context's next recorded call.
 */
#ifndef WRAPPERS_BACKLOG_BACKLOG_H
#define WRAPPERS_BACKLOG_BACKLOG_H

#include "part.h"

extern const struct tracer_part backlog_part;

/* Before glProgramStringARB, which is kept, and loads the program that is bound. */
void backlog_record_assembly_bindings(struct tracer_thread *thread);

/* Records what the current context has waiting. No record may be open. */
void backlog_record(struct tracer_thread *thread);

#endif
