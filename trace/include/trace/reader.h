/*
 * Reads a trace, its sidecar, and whatever a dead process left in its spool, as one ordered stream.
 * Memory is bounded by a few chunks. A reader belongs to one thread at a time.
 */
#ifndef TRACE_READER_H
#define TRACE_READER_H

#include "trace/notes.h"
#include "trace/payload.h"
#include "trace/schema.h"
#include "trace/stack.h"
#include "trace/timing.h"

/* A call, or with TRACE_RECORD_EVENT a record that is not one of the numbered calls: the tracer's
 * own, or a call that defines a name (shader source, a label) made while recording was off. */
struct trace_call {
    uint64_t no; /* for an event, that of the next call */
    uint64_t frame;
    const struct trace_signature *signature;
    uint32_t thread; /* counts from 0 */
    uint32_t flags;  /* enum trace_record_flag */
    uint64_t site;   /* the return address, or 0 */
    /* Each may be TRACE_UNMEASURED. */
    int64_t start_ns;
    int64_t cpu_ns;
    int64_t gpu_ns;  /* of a TRACE_GPU_CALL sample */
    int64_t wait_ns; /* the part of cpu_ns that the thread spent off the processor */
    /* The tracer's work and stalls on this thread since its call before. */
    int64_t tracer_ns;
    const struct trace_gpu_sample *gpu; /* NULL if there is none */
    const uint32_t *words;
    uint32_t word_count;
};

/* A call that ended while the tracer read its inputs, as a bad pointer makes it. It has no values,
 * and cannot be made again. */
static inline bool trace_call_lacks_inputs(const struct trace_call *call)
{
    if (!(call->flags & TRACE_RECORD_INCOMPLETE) || call->word_count)
        return false;
    for (unsigned i = 0; i < call->signature->param_count; i++)
        if (call->signature->params[i].passing != TRACE_POINTER_OUT)
            return true;
    return false;
}

/* Where a trace goes on, unless it leaves something out. */
struct trace_place {
    uint64_t call, frame;
};

/* Moves past the record. Returns whether calls or frames were left out before it. */
static inline bool trace_place_advance(struct trace_place *place, const struct trace_call *call)
{
    bool skips = call->no != place->call || call->frame != place->frame;
    place->call = call->no + !(call->flags & TRACE_RECORD_EVENT);
    place->frame = call->frame + ((call->flags & TRACE_RECORD_SWAP) != 0);
    return skips;
}

enum trace_form {
    TRACE_FORM_ABSENT, /* a void result, or what a call that never returned did not get to */
    TRACE_FORM_SCALAR,
    TRACE_FORM_NULL,
    TRACE_FORM_ADDRESS, /* in u */
    TRACE_FORM_DATA,    /* size bytes at data, which is NULL if it was not loaded */
    TRACE_FORM_OMITTED, /* size alone */
    TRACE_FORM_HASH     /* size, and the hash in u */
};

struct trace_value {
    enum trace_form form;
    union {
        int64_t i;  /* signed types, extended */
        uint64_t u; /* unsigned types and addresses */
        double f;
    };
    uint64_t size;    /* in bytes; for data, a multiple of the element's size */
    const void *data; /* aligned to 4 bytes; texts are well formed */
};

/* Which values that lie in bulk chunks to fetch. */
enum trace_load {
    TRACE_LOAD_NOTHING,
    TRACE_LOAD_READABLE, /* arrays and text, but not bytes */
    TRACE_LOAD_ALL
};

enum trace_ending {
    TRACE_ENDING_CLEAN,
    TRACE_ENDING_LIVE,      /* still being written */
    TRACE_ENDING_RECOVERED, /* the process died; its spool gave the remaining calls */
    TRACE_ENDING_CUT        /* the file stops short */
};

/* Known at opening, without decoding a call. */
struct trace_summary {
    uint32_t format_version;
    uint8_t uuid[16];
    enum trace_ending ending;
    bool has_times;
    uint64_t calls;       /* how many there are */
    uint64_t call_end;    /* one past the highest number */
    uint64_t frames;      /* how many swaps there are */
    uint64_t first_frame; /* that of the first call */
    uint64_t frame_end;   /* one past the highest that has a swap */
    uint64_t threads;
    uint64_t incomplete_calls;
    uint64_t trace_bytes;
    uint64_t time_bytes;
    uint64_t call_bytes;  /* stored size of the call chunks */
    uint64_t bulk_bytes;  /* stored size of the bulk chunks */
    uint64_t gpu_samples; /* measured */
    uint64_t gpu_lost;    /* lost, refused, or in flight at the end */
    uint64_t stalls;      /* times that a thread waited for the writer */
    int64_t start_ns;     /* 0, unless the flight recorder dropped what came before */
    /* Each may be TRACE_UNMEASURED. */
    int64_t duration_ns; /* from there to the end of the last call */
    int64_t stall_ns;
    int64_t tracer_ns;    /* on the program's threads, stalls included */
    int64_t call_cost_ns; /* of that, the fixed cost of the calls; 0 in format 1 */
    int64_t writer_ns;    /* CPU time of the writer thread */
    /* About the files: cut short, a missing or foreign sidecar, a failed write. */
    const char *const *warnings;
    size_t warning_count;
};

struct trace_reader;

/* NULL if the file is missing, empty, not a trace or of a newer version; the error says which. */
struct trace_reader *trace_reader_open(const char *path, struct trace_error *error);
void trace_reader_close(struct trace_reader *reader);

const struct trace_summary *trace_reader_summary(const struct trace_reader *reader);
const struct trace_schema *trace_reader_schema(const struct trace_reader *reader);
const struct trace_note *trace_reader_notes(const struct trace_reader *reader, size_t *count);
/* The first value of that key, or NULL. */
const char *trace_reader_note(const struct trace_reader *reader, const char *key);

/*
 * The next record, valid until the next call or seek; NULL at the end or at damage to the trace.
 * Damage to the sidecar only leaves times unmeasured.
 */
const struct trace_call *trace_reader_next(struct trace_reader *reader);
/* Move to the first record whose call number, or frame, is at least the given one. */
void trace_reader_seek_call(struct trace_reader *reader, uint64_t no);
void trace_reader_seek_frame(struct trace_reader *reader, uint64_t frame);

/*
 * Decodes the latest record: values[i] is parameter i, and values[param_count] the result, so
 * give room for TRACE_MAX_PARAMS + 1. They are valid as long as the record. False is damage.
 */
bool trace_reader_values(struct trace_reader *reader, enum trace_load load,
                         struct trace_value *values);
/* Reads the data of value number place, which that left unloaded, into room. False is damage. */
bool trace_reader_fetch(struct trace_reader *reader, unsigned place,
                        const struct trace_value *value, void *room);
/*
 * A hash of where such data lies in the file, which needs nothing inflated. Data in one place is
 * the same, and the same data is most often in one place.
 */
uint64_t trace_reader_hash_place(struct trace_reader *reader, unsigned place,
                                 const struct trace_value *value);
/* Bytes that the latest record uploads or reads back; 0 for the other classes. */
uint64_t trace_reader_bytes_moved(struct trace_reader *reader);

/* The frame rows: a stream of their own, which needs no calls decoded. Empty without a sidecar. */
const struct trace_frame *trace_reader_next_frame(struct trace_reader *reader);
void trace_reader_rewind_frames(struct trace_reader *reader);

/* Visits the stack samples taken in that time. Each lasts only for its visit. */
void trace_reader_stacks(struct trace_reader *reader, int64_t from_ns, int64_t till_ns,
                         void (*visit)(const struct trace_stack *stack, void *context),
                         void *context);

/* Checks the checksum of every chunk, for a command that would not otherwise read them all.
 * progress may be NULL. */
void trace_reader_verify(struct trace_reader *reader,
                         void (*progress)(uint64_t chunks_done, uint64_t chunks));
/* The first damage found so far, with its file and offset; or NULL. Ask after reading. */
const char *trace_reader_damage(const struct trace_reader *reader);

#endif
