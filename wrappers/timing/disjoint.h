/* After the program's glGet calls: it gets the disjoint flag that the timer's own reading cleared.
 */
#ifndef WRAPPERS_TIMING_DISJOINT_H
#define WRAPPERS_TIMING_DISJOINT_H

#include "context.h"
#include "gl/api.h"
#include "thread.h"

#define TIMING_DEFINE_GOT(function, type)                                                          \
    static inline void function(struct tracer_thread *thread, GLenum name, type value[])           \
    {                                                                                              \
        const struct tracer_context *context = thread->context;                                    \
        if (name == GL_GPU_DISJOINT_EXT && value && context && context->caps.disjoint_queries &&   \
            context->timing.timer)                                                                 \
            *value = gl_timer_share_disjoint(context->timing.timer, *value != 0);                  \
    }

TIMING_DEFINE_GOT(timing_got_boolean, GLboolean)
TIMING_DEFINE_GOT(timing_got_integer, GLint)
TIMING_DEFINE_GOT(timing_got_integer64, GLint64)
TIMING_DEFINE_GOT(timing_got_float, GLfloat)

#endif
