/* With GLXTRACE_CHECK_STATE=1, compares what the shadow is sure of with what the driver answers. */
#ifndef WRAPPERS_SHADOW_CHECK_H
#define WRAPPERS_SHADOW_CHECK_H

#include "shadow/shadow.h"

extern bool shadow_is_checked __attribute__((visibility("hidden")));

void shadow_check_start(void);
/* Warns of each difference. */
void shadow_check_now(struct tracer_thread *thread);

static inline void shadow_check(struct tracer_thread *thread)
{
    if (SHADOW_UNLIKELY(shadow_is_checked))
        shadow_check_now(thread);
}

#endif
