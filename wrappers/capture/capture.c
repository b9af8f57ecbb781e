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

const struct tracer_part capture_part = {.context_free = free_context, .group_free = free_group};
