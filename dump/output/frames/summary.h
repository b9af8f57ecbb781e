/* Summaries of frames, for the commands that show them. */
#ifndef DUMP_OUTPUT_FRAMES_SUMMARY_H
#define DUMP_OUTPUT_FRAMES_SUMMARY_H

#include "summary/frame_stats.h"
#include "summary/totals.h"
#include "tables/json.h"

/* A paragraph for each surface. */
void frame_report_text(struct out *out, const struct frame_summary *summaries, size_t count);
/* An array with an object for each surface. */
void frame_report_json(struct json *json, const char *key, const struct frame_summary *summaries,
                       size_t count);
void frame_report_totals(struct out *out, const char *label, const struct totals *totals);

#endif
