/* What the trace itself tells of the calls whose state is wanted, and of the frames before them. */
#ifndef DUMP_INSPECT_SURVEY_H
#define DUMP_INSPECT_SURVEY_H

#include "input/walk.h"
#include "inspect/states.h"

#define SURVEY_RANGES_ROOM 32768

/* Ready when zeroed. */
struct survey {
    /* The frames whose draws are likely to matter, as a RANGE; empty if that is nearly all. */
    char frames_to_draw[SURVEY_RANGES_ROOM];
    /* Private. */
    struct walk walk;
    struct surveyed_call {
        uint64_t frame;
        const char *name;
        struct scope scope;
    } calls[STATES_MOST];
};

/* False, having said why, if the trace lacks a call or cannot be replayed. Close it either way. */
bool survey_read(struct survey *survey, const struct states_request *request);
/* Adds the names that the other commands give to that call's function, pass and program. */
void survey_add_names(const struct survey *survey, size_t index, json_object *state);
void survey_close(struct survey *survey);

#endif
