/*
 * The timelines of as many frames as a page has room for: the hitches first, worst first, then the
 * slowest frames, then others spread evenly over the trace.
 */
#ifndef DUMP_REPORT_DETAILS_H
#define DUMP_REPORT_DETAILS_H

#include "report/frame_detail.h"
#include "report/series.h"

struct details {
    struct frame_detail *frames; /* the most wanted first */
    size_t count;
};

/*
 * Reads the source again from its start. passes is of a tracker that has seen it all, and room is
 * in bytes of the page. False if memory ran out; free it either way.
 */
bool details_read(struct details *details, struct source *source, const struct series *series,
                  const struct hitch_result *hitches, const struct passes *passes, size_t room);
void details_free(struct details *details);

#endif
