/* The stack of debug groups. It is followed in every mode. */
#ifndef WRAPPERS_SHADOW_GROUPS_H
#define WRAPPERS_SHADOW_GROUPS_H

#include "shadow/shadow.h"

void shadow_groups_free(struct shadow_groups *groups);

/* It may be empty. */
static inline const char *shadow_group_label(const struct shadow_groups *groups, size_t level)
{
    return level < SHADOW_GROUP_DEPTH && groups->labels[level].text ? groups->labels[level].text
                                                                    : "";
}

/* Hooks. A negative length is that of a terminated text, and for a marker so is 0. */
void shadow_group_pushed(struct tracer_thread *thread, const char *label, GLsizei length);
void shadow_marker_pushed(struct tracer_thread *thread, const char *label, GLsizei length);
void shadow_group_popped(struct tracer_thread *thread);

#endif
