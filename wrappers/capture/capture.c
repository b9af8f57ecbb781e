#include "capture/capture.h"

#include <stdlib.h>

#include "capture/contents.h"
#include "capture/gpu_writes.h"

static void free_group(struct tracer_share_group *group)
{
    for (uint32_t i = 0; i < group->shadow.buffers.count; i++) {
        capture_mapping_end(&group->capture, map_item(&group->shadow.buffers, i));
        capture_contents_drop(map_item(&group->shadow.buffers, i));
    }
    free(group->capture.spare_mapping);
    map_free(&group->capture.gpu_writes);
}

const struct tracer_part capture_part = {
    .group_free = free_group,
    .frame_end = capture_gpu_writes_end_frame,
    .forked = written_pages_forked,
};
