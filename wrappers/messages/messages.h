/*
 * Records the performance messages that the driver gives to the program's debug callback. The
 * driver calls a stand-in, which keeps the message and jumps to the program's function with the
 * same arguments, its own user pointer included.
 */
#ifndef WRAPPERS_MESSAGES_MESSAGES_H
#define WRAPPERS_MESSAGES_MESSAGES_H

#include "gl/api.h"
#include "thread.h"

/* Hooks. */
void messages_intercept(struct tracer_thread *thread, GLDEBUGPROC *callback);
void messages_hide_stand_in(struct tracer_thread *thread, GLenum name, void **pointer);

/* Records what the thread's last call was told, and the driver's own threads. No record may be
 * open. */
void messages_record(struct tracer_thread *thread);

#endif
