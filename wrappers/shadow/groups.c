#include "shadow/groups.h"

#include <stdlib.h>
#include <string.h>

#include "collections/array.h"
#include "gl/readable.h"

/* GL asks no driver for longer labels. */
#define MAX_LABEL 4096

void shadow_groups_free(struct shadow_groups *groups)
{
    for (size_t level = 0; level < SHADOW_GROUP_DEPTH; level++)
        free(groups->labels[level].text);
}

static void keep(struct shadow_label *kept, const char *label, GLsizei length)
{
    uint64_t limit = length < 0 || length > MAX_LABEL ? MAX_LABEL : (uint64_t)length;
    size_t size = label ? gl_readable_text(label, limit) : 0;
    if (!array_reserve(&kept->text, &kept->capacity, size + 1, 1))
        size = 0;
    if (size)
        memcpy(kept->text, label, size);
    if (kept->text)
        kept->text[size] = '\0';
}

void shadow_group_pushed(struct tracer_thread *thread, const char *label, GLsizei length)
{
    if (!thread->context)
        return;
    struct shadow_groups *groups = &thread->context->shadow.groups;
    if (groups->depth < SHADOW_GROUP_DEPTH)
        keep(&groups->labels[groups->depth], label, length);
    groups->depth++;
    groups->are_used = true;
    groups->unrecorded_pushes += !thread->recording;
}

void shadow_marker_pushed(struct tracer_thread *thread, const char *label, GLsizei length)
{
    shadow_group_pushed(thread, label, length ? length : -1);
}

void shadow_group_popped(struct tracer_thread *thread)
{
    if (!thread->context || !thread->context->shadow.groups.depth)
        return;
    struct shadow_groups *groups = &thread->context->shadow.groups;
    groups->depth--;
    if (groups->unrecorded_pushes)
        groups->unrecorded_pushes--;
    else
        groups->unrecorded_pops += !thread->recording;
}
