/* Finds what each pass draws into and with. Only a report that lists passes pays for it. */
#ifndef DUMP_ATTRIBUTION_SURVEY_H
#define DUMP_ATTRIBUTION_SURVEY_H

#include "attribution/tracker.h"

struct survey;

/* NULL if memory ran out. */
struct survey *survey_create(void);
void survey_destroy(struct survey *survey);

/* Takes every record, as the reader's latest. Only the work that counts describes its pass. */
void survey_follow(struct survey *survey, struct trace_reader *reader,
                   const struct trace_call *call, const struct scope *scope, bool counts);
/* Gives the tracker's passes their descriptions so far, which last until it is next called. */
void survey_describe(struct survey *survey, struct tracker *tracker);

#endif
