/* The reader's parts, for the files that implement trace/reader.h. */
#ifndef TRACE_READ_READER_STATE_H
#define TRACE_READ_READER_STATE_H

#include "read/bulk.h"
#include "read/call_decoder.h"
#include "read/frames.h"
#include "read/times.h"

struct trace_reader {
    struct trace_call call;
    const struct trace_signature *signatures;
    const struct chunk *chunk; /* of the calls being decoded */
    size_t next_chunk;
    uint64_t next_call;
    uint64_t frame;
    bool call_is_pending; /* a seek has found it, and it is yet to be handed out */
    struct call_decoder decoder;
    struct times times;
    struct bulk bulk;
    struct bytes loaded;                         /* the latest record's bulk data */
    uint64_t bulk_offsets[TRACE_MAX_PARAMS + 1]; /* of each of its values that lies there */
    struct frames frames;

    struct index index;
    struct trace_schema *schema;
    struct trace_summary summary;
    const char *warnings[INDEX_MAX_WARNINGS];
    struct bytes note_texts;
    struct bytes notes;
};

void reader_go_to_chunk(struct trace_reader *reader, size_t place);
/* Ends the stream of calls at the present chunk. Returns false. */
bool reader_stop_at_damage(struct trace_reader *reader, const char *what);

#endif
