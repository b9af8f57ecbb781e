#include "capture/capture.h"

#include <stdlib.h>

#include "capture/arrays.h"
#include "capture/mappings.h"

static void free_context(struct tracer_context *context)
{
    capture_arrays_free(&context->capture);
    free(context->capture.indexed);
}

static void free_group(struct tracer_share_group *group)
{
    capture_mappings_free(&group->capture);
    map_free(&group->capture.texture_buffers);
}

static void end_frame(struct tracer_thread *thread)
{
    if (thread->context)
        thread->context->capture.has_drawn = false;
}

const struct tracer_part capture_part = {
    .context_free = free_context,
    .group_free = free_group,
    .frame_end = end_frame,
};
