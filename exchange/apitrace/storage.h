/* Decodes and holds the values of one call. Memory grows with what is read, not with its claims. */
#ifndef EXCHANGE_APITRACE_STORAGE_H
#define EXCHANGE_APITRACE_STORAGE_H

#include "apitrace/decoder.h"

#define APITRACE_MAX_DEPTH 16
/* For the values of all the calls that are open at one time. */
#define APITRACE_MAX_HELD_BYTES (1U << 30)

/* Zeroed, it is empty. */
struct apitrace_storage {
    struct apitrace_value *values;
    size_t value_count;
    size_t value_capacity;
    uint8_t *bytes;
    size_t byte_count;
    size_t byte_capacity;
};

/* Returns the value's place among the storage's. */
size_t apitrace_storage_decode(struct apitrace_storage *storage, struct apitrace_decoder *decoder);
/* Makes the values ready for use. No more may be decoded until the storage is cleared. */
const struct apitrace_value *apitrace_storage_settle(struct apitrace_storage *storage);
/* Keeps a little memory for the next call. */
void apitrace_storage_clear(struct apitrace_storage *storage, struct apitrace_decoder *decoder);
void apitrace_storage_release(struct apitrace_storage *storage);

#endif
