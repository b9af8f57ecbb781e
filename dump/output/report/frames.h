/* What a report's page is told of the frames: their figures, hitches and timelines. */
#ifndef DUMP_OUTPUT_REPORT_FRAMES_H
#define DUMP_OUTPUT_REPORT_FRAMES_H

#include "report/report.h"
#include "tables/json.h"

/* Writes members of the object that the caller has begun. */
void report_frames_json(struct json *json, const struct report *report);
void report_histogram_json(struct json *json, const char *key, const struct histogram *histogram);

#endif
