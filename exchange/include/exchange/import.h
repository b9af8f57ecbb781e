/* Turns an apitrace file into a trace. */
#ifndef EXCHANGE_IMPORT_H
#define EXCHANGE_IMPORT_H

#include <stdint.h>
#include <stdio.h>

#include "trace/error.h"
#include "trace/schema.h"

struct exchange_import {
    FILE *input; /* is read twice, from its start */
    const char *output_path;
    const struct trace_schema *schema; /* what calls are fitted to; the trace's extends it */
    /* Each may be NULL. A warning is also noted in the trace. */
    void (*on_progress)(uint64_t done, uint64_t total);
    void (*on_warning)(const char *message);
};

struct exchange_import_totals {
    unsigned version;
    uint64_t calls;
    uint64_t frames;
};

enum exchange_import_outcome {
    EXCHANGE_IMPORTED,      /* all of it, or with a warning, up to where it is cut off */
    EXCHANGE_INPUT_DAMAGED, /* the calls before the damage were written; the error names it */
    EXCHANGE_INPUT_REFUSED, /* nothing was written; the error is about the input */
    EXCHANGE_OUTPUT_FAILED
};

enum exchange_import_outcome exchange_import(const struct exchange_import *import,
                                             struct exchange_import_totals *totals,
                                             struct trace_error *error);

#endif
