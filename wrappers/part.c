#include "part.h"

#include "backlog/backlog.h"
#include "capture/capture.h"
#include "control/control.h"
#include "drawables/table.h"
#include "foreign/textures.h"
#include "markers/markers.h"
#include "midrun/midrun.h"
#include "own_time.h"
#include "shadow/shadow.h"
#include "timing/timing.h"
#include "watch/watch.h"

/*
 * Timing reads a context's caps for the rest. Control changes the markers before they end a frame.
 * Capture frees what it has hung on the shadow's buffers before those go.
 */
const struct tracer_part *const tracer_parts[] = {
    &own_time_part, &timing_part,  &control_part,  &markers_part, &capture_part, &shadow_part,
    &midrun_part,   &backlog_part, &drawable_part, &watch_part,   &foreign_part, NULL,
};
