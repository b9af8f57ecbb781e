/* Joins slow frames that follow each other into one event. */
#ifndef DUMP_ANALYSIS_HITCHES_EVENTS_H
#define DUMP_ANALYSIS_HITCHES_EVENTS_H

#include "analysis/hitches.h"

/* Fills in the result's events from its hitches. False if memory ran out. */
bool events_gather(struct hitch_result *result);

#endif
