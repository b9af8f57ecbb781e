/* The stack of glPushClientAttrib. */
#ifndef WRAPPERS_SHADOW_CLIENT_STACK_H
#define WRAPPERS_SHADOW_CLIENT_STACK_H

#include "shadow/shadow.h"

void shadow_client_start(struct tracer_context *context);
void shadow_client_free(struct tracer_context *context);
/* Makes those groups of client attributes unsure. */
void shadow_client_forget(struct tracer_context *context, GLbitfield groups);

/* Hooks. */
void shadow_client_pushing(struct tracer_thread *thread, GLbitfield groups);
void shadow_client_popped(struct tracer_thread *thread);
void shadow_client_reset(struct tracer_thread *thread, GLbitfield groups);

#endif
