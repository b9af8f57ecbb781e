/* Profiles the slow frames and their typical neighbours as the calls go by, and diagnoses each. */
#ifndef DUMP_ANALYSIS_HITCHES_INQUIRY_H
#define DUMP_ANALYSIS_HITCHES_INQUIRY_H

#include "analysis/hitches/suspects.h"

struct inquiry;

/* NULL if memory ran out. The suspects must not move until it is finished. */
struct inquiry *inquiry_create(struct suspects *suspects);
void inquiry_destroy(struct inquiry *inquiry);

/* Takes every call, but no event. False once it needs no more. */
bool inquiry_add(struct inquiry *inquiry, const struct trace_call *call, const struct scope *scope);
/* Diagnoses the rest, by their frame rows if their calls never came. */
void inquiry_finish(struct inquiry *inquiry);

#endif
