/*
 * Writes the schema as it is needed. A short trace gets only the functions and enum names that its
 * records use, in a chunk that a later one replaces. A long one gets all of it, once.
 */
#ifndef TRACE_ENCODE_DECLARATIONS_H
#define TRACE_ENCODE_DECLARATIONS_H

#include "encode/output.h"
#include "encode/predictor.h"
#include "trace/schema.h"

/* A bit for each signature, and for the low half of each value. It only grows, so it needs no
 * checkpoint. */
struct schema_use {
    uint8_t signatures[(UINT16_MAX + 1) / 8];
    uint8_t values[(UINT16_MAX + 1) / 8];
    uint64_t whole_until; /* where the chunk with the whole schema ends, or 0 */
};

/* The owner sets the first two. Without a schema, nothing is written. */
struct declarations {
    const struct trace_schema *schema;
    struct schema_use *use;
    size_t words_examined;
    size_t bytes_spent;
    size_t last_text_size;
};

/* Before the predictor's records are written. */
void declarations_cover(struct declarations *declarations, const struct predictor *predictor,
                        struct output *output);
void declarations_cover_all(struct declarations *declarations, struct output *output);

#endif
