/* Finds waste in one pass over the calls, with no GL and in bounded memory. */
#ifndef DUMP_ADVICE_ADVICE_H
#define DUMP_ADVICE_ADVICE_H

#include "symbols/sites.h"

/* What happens in fewer frames is no habit. */
#define ADVICE_LEAST_FRAMES 5
#define ADVICE_TEXT_ROOM 512

struct finding {
    const char *kind;
    const char *function;
    int64_t count;
    int64_t frames;  /* in which it happened */
    int64_t cost_ns; /* of all those calls, or TRACE_UNMEASURED */
    /* The place that made most of them, or NULL; and the first of its calls. */
    const char *site;
    uint64_t call, frame;
    int64_t sites;
    const char *advice;
};

struct advice_result {
    struct finding *findings; /* the costliest first */
    size_t count;
    int64_t frames;
};

struct advice;

/* NULL if memory ran out. The reader and the sites must outlive it. */
struct advice *advice_create(struct trace_reader *reader, struct sites *sites);
void advice_destroy(struct advice *advice);

/*
 * Takes every record from the trace's start, as the reader's latest. Frames are judged if they are
 * in range, and calls are counted if they are selected.
 */
void advice_add(struct advice *advice, const struct trace_call *call, bool in_range, bool selected);
/* Once, after the last record. It lasts as long as advice; NULL if memory ran out. */
const struct advice_result *advice_finish(struct advice *advice);

#endif
