/*
 * Signatures for the calls that fit none of ours: other APIs, and GL calls with unexpected values.
 * Each parameter gets the narrowest type that holds every value seen, with text as the widest.
 */
#ifndef EXCHANGE_IMPORT_FOREIGN_H
#define EXCHANGE_IMPORT_FOREIGN_H

#include <stdio.h>

#include "collections/map.h"
#include "import/fit.h"

#define FOREIGN_MAX_FUNCTIONS 16384
/* So that a record has room even if all are pointers. The last holds the rest, as text. */
#define FOREIGN_MAX_PARAMS 14

struct foreign_type {
    enum trace_type type; /* void until a value says more than NULL */
    bool is_pointer;
    bool was_given;
    bool was_missing;
    enum trace_meaning meaning;
    const struct apitrace_signature *names; /* of an enum or a bitmask */
};

struct foreign_function {
    const struct apitrace_signature *source;
    struct foreign_type params[FOREIGN_MAX_PARAMS];
    struct foreign_type result;
};

/* By the index of apitrace's signature. The order of the map is the order in the schema. */
#define FOREIGN_FUNCTIONS MAP_OF(struct foreign_function, FOREIGN_MAX_FUNCTIONS)

/* Widens the function's types to hold this call. False at the limit, or if memory is short. */
bool foreign_survey(struct map *functions, const struct apitrace_call *call);
/* Writes their schema lines, while the parser that gave the calls lives. */
void foreign_declare(const struct map *functions, FILE *schema);
/* Fits a surveyed call to the signature that was declared for it. False if memory is short. */
bool foreign_fit(struct fitted *fitted, const struct trace_signature *signature,
                 const struct apitrace_call *call);

#endif
