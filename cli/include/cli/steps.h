/* The calls at which tracereplay and tracedump both stop, in a frame that is shown draw by draw. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "trace/schema.h"

static inline bool step_is_made_by(const struct trace_signature *signature)
{
    enum trace_class kind = signature->call_class;
    return signature->timed && (kind == TRACE_CLASS_DRAW || kind == TRACE_CLASS_CLEAR ||
                                kind == TRACE_CLASS_BLIT || kind == TRACE_CLASS_COMPUTE);
}

#endif
