/* Decides what made a slow frame slow. */
#ifndef DUMP_ANALYSIS_HITCHES_DIAGNOSIS_H
#define DUMP_ANALYSIS_HITCHES_DIAGNOSIS_H

#include "analysis/hitches/profile.h"

/* Fills in the findings. gpu is the frame whose GPU work counts: slow itself, or an earlier one. */
void suspect_diagnose(struct suspect *suspect, const struct profile *slow,
                      const struct profile *typical, const struct profile *gpu);

#endif
