/* For a recording that goes on after a break. */
#ifndef WRAPPERS_CAPTURE_RESTART_H
#define WRAPPERS_CAPTURE_RESTART_H

#include "context.h"

/* A snapshot has given the group's mapped buffers other contents than their copies have. */
void capture_mappings_restart(struct tracer_context *context);

#endif
