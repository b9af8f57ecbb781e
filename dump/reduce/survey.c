#include "reduce/survey.h"

bool survey_run(struct survey *survey, struct reduction *reduction)
{
    struct trace_error *error = reduction->judge.error;
    struct trace_reader *reader = trace_reader_open(reduction->base.text, error);
    if (!reader)
        return false;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    struct followed_call *followed = &survey->followed;
    followed->values = values;
    followed->state =
        state_create(&(struct state_client){.on_event = survey->on_event, .user = survey});
    survey->failed = !followed->state;
    for (survey->record = 0; !survey->failed && (followed->call = trace_reader_next(reader)) &&
                             trace_reader_values(reader, TRACE_LOAD_ALL, values);
         survey->record++) {
        state_follow(followed->state, followed->call->thread, followed->call->signature, values);
        survey->on_record(survey);
    }
    if (followed->state)
        state_destroy(followed->state);
    *followed = (struct followed_call){0};
    const char *damage = trace_reader_damage(reader);
    bool whole =
        (!damage && !survey->failed) || trace_fail(error, "%s", damage ? damage : "out of memory");
    trace_reader_close(reader);
    return whole;
}
