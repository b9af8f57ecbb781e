/* The slices that are open on a thread: its frame, within that its context's passes, then a swap.
 */
#ifndef WRAPPERS_MARKERS_SLICES_H
#define WRAPPERS_MARKERS_SLICES_H

#include "part.h"

/* The callbacks of struct tracer_part. */
void marker_slices_bound(struct tracer_thread *thread);
void marker_slices_releasing(struct tracer_thread *thread, bool for_good);
void marker_slices_free(struct tracer_context *context);
void marker_slices_frame_end(struct tracer_thread *thread);
void marker_slices_finish(void);
void marker_slices_forked(void);

#endif
