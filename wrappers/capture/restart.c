#include "capture/restart.h"

#include "capture/mappings.h"

void capture_mappings_restart(struct tracer_context *context)
{
    const struct shadow_group *group = shadow_lock(context);
    for (uint32_t i = 0; i < group->buffers.count; i++) {
        const struct shadow_buffer *buffer = map_item(&group->buffers, i);
        if (buffer->mapping)
            capture_changes_forget(&buffer->mapping->changes, 0, buffer->mapping->changes.length);
    }
    shadow_unlock(context);
}
