/*
 * Reports must know the program, framebuffer and debug groups that a recording resumes in. Such
 * calls are too many to keep during a pause, so only their net effect is, and it is recorded as
 * events before the context's next recorded call.
 */
#ifndef WRAPPERS_BACKLOG_BACKLOG_H
#define WRAPPERS_BACKLOG_BACKLOG_H

#include "part.h"

extern const struct tracer_part backlog_part;

#define BACKLOG_IF_PAUSED(thread, function, ...)                                                   \
    do {                                                                                           \
        if (__builtin_expect(!(thread)->recording, 0))                                             \
            function(thread, ##__VA_ARGS__);                                                       \
    } while (0)

/* A negative length is that of a terminated text. */
void backlog_push_group(struct tracer_thread *thread, const char *label, int32_t length);
/* Here a length of 0 is. */
void backlog_push_marker(struct tracer_thread *thread, const char *label, int32_t length);
void backlog_pop_group(struct tracer_thread *thread);
/* Before glProgramStringARB, which is kept, and loads the program that is bound. */
void backlog_record_assembly_bindings(struct tracer_thread *thread);

/* Records what the current context has waiting. No record may be open. */
void backlog_record(struct tracer_thread *thread);

#endif
