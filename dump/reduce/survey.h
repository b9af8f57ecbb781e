/* Follows the state through a trace, for the steps that edit its records. */
#ifndef DUMP_REDUCE_SURVEY_H
#define DUMP_REDUCE_SURVEY_H

#include "attribution/arguments.h"
#include "attribution/aspects.h"
#include "reduce/reduction.h"

/* Make it the first member of a struct of your own, which is what on_event gets as its user. */
struct survey {
    void (*on_event)(void *user, const struct state_event *event); /* may be NULL */
    /* After the record's events. */
    void (*on_record)(struct survey *survey);
    uint32_t record;
    struct followed_call followed;
    bool failed; /* set it if memory runs out */
};

static inline struct state_object *survey_context(const struct survey *survey)
{
    return state_context(survey->followed.state, survey->followed.call->thread);
}

/* Of the reduction's base. False, with the judge's error. */
bool survey_run(struct survey *survey, struct reduction *reduction);

#endif
