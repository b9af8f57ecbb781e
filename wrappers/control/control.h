/* Live control: a thread of the tracer's own that answers `tracedump ctl`. */
#ifndef WRAPPERS_CONTROL_CONTROL_H
#define WRAPPERS_CONTROL_CONTROL_H

#include "part.h"

extern const struct tracer_part control_part;

#endif
