#include "part.h"

const struct tracer_part *const tracer_parts[] = {
    NULL,
};
