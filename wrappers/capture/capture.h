/* Records memory that calls read although their arguments do not spell it out. */
#ifndef WRAPPERS_CAPTURE_CAPTURE_H
#define WRAPPERS_CAPTURE_CAPTURE_H

#include "part.h"

extern const struct tracer_part capture_part;

#endif
