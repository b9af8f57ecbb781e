/* Converts apitrace's self-describing values to the types that a signature declares. */
#ifndef EXCHANGE_IMPORT_FIT_H
#define EXCHANGE_IMPORT_FIT_H

#include "apitrace/call.h"
#include "trace/reader.h"

/* A call's values, laid out as trace_reader_values gives them. Start it zeroed. */
struct fitted {
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    /* Converted arrays and texts, kept from call to call. */
    struct fit_room {
        char *data;
        size_t capacity;
    } rooms[TRACE_MAX_PARAMS + 1];
};

void fitted_release(struct fitted *fitted);

/*
 * Fits a value, which is NULL if the file gives none, into the given place. False if that would
 * change it, or if memory is short. With data_elsewhere, a blob or an array fits an address, as
 * NULL.
 */
bool fit_value(struct fitted *fitted, unsigned place, const struct trace_param *param,
               const struct apitrace_value *value, bool data_elsewhere);
/* The same for all of a call's arguments, by position, and its result. */
bool fit_call(struct fitted *fitted, const struct trace_signature *signature,
              const struct apitrace_call *call, bool data_elsewhere);

#endif
