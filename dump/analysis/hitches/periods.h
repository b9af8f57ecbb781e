/* Finds events that come again and again at a fixed distance, in frames or in time. */
#ifndef DUMP_ANALYSIS_HITCHES_PERIODS_H
#define DUMP_ANALYSIS_HITCHES_PERIODS_H

#include "analysis/hitches.h"

/* Fills in the result's periods, and its events' part in them. False if memory ran out. */
bool periods_find(struct hitch_result *result);

#endif
