/* Has tracereplay tell the state after chosen calls, in the shape that docs/state.md gives. */
#ifndef DUMP_INSPECT_STATES_H
#define DUMP_INSPECT_STATES_H

/* json-c has a type with the name of a function of tables/json.h. */
#define json_bool json_c_bool
#include <json.h>
#undef json_bool

#include <stdio.h>

#include "launch/driver.h"
#include "trace/reader.h"

struct state_replay {
    const char *trace;
    const struct driver *driver; /* NULL for the one that our environment selects */
    bool headless;
};

#define STATES_MOST 2

struct states_request {
    struct state_replay replay;
    uint64_t calls[STATES_MOST];
    size_t count;
    const char *images; /* a folder, which is made; or NULL */
    bool all_images;
    bool draws_all; /* leaves out no draw, even if the result proves not to depend on it */
};

/* These print the reason when they fail. */

/* A state for each call, for the caller to release with json_object_put. */
bool states_read(const struct states_request *request, json_object *states[STATES_MOST]);
/* A line of JSON for each of so many steps, which lie between those calls. */
FILE *states_of_steps(const struct state_replay *replay, uint64_t first, uint64_t last,
                      uint64_t steps);
/* NULL at the end. */
json_object *states_next(FILE *lines);
bool states_check_replayable(const char *path, const struct trace_reader *reader);

/* The cursor is a struct json_object_iter. */
#define FOR_EACH_MEMBER(object, cursor) json_object_object_foreachC(object, cursor)

/* NULL if it is absent or null. */
static inline json_object *member(json_object *object, const char *key)
{
    return json_object_object_get(object, key);
}

static inline size_t length_of(json_object *array)
{
    return json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
}

#endif
