/* Warns of what makes two sets of runs unfit to compare. */
#ifndef DUMP_COMPARE_CAUTIONS_H
#define DUMP_COMPARE_CAUTIONS_H

#include "compare/comparison.h"

/* Before the runs are timed as wholes: warns if some of them did have frames. */
void cautions_of_missing_frames(struct comparison *comparison);
/* Once the runs are timed and their pictures compared. Also finds a reason to withhold a verdict.
 */
void cautions_gather(struct comparison *comparison, const struct side_request sides[SIDE_COUNT]);

#endif
