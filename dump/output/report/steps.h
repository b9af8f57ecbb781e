/* A frame's draws for the page, in bounded room. */
#ifndef DUMP_OUTPUT_REPORT_STEPS_H
#define DUMP_OUTPUT_REPORT_STEPS_H

#include "inspect/steps.h"
#include "tables/json.h"

/* It uses up the states. */
void report_steps_json(struct json *json, const struct steps *steps);

#endif
