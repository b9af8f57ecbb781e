/* Which calls write each buffer and image, and from what: worked out from effects, with no GL. */
#ifndef DUMP_DIFF_WRITES_H
#define DUMP_DIFF_WRITES_H

#include "cli/probes.h"
#include "trace/reader.h"

/* Writes and resources count from 1. */
#define WRITE_NONE 0U

/* One aspect of one object. */
struct resource {
    struct probe_subject subject;
    char *label; /* or NULL */
    uint32_t last_write;
    bool is_computed;   /* not only uploaded */
    uint64_t met_at[2]; /* the latest records that read and wrote it, plus one */
};

struct write {
    uint64_t moment; /* when its result can be read */
    uint64_t call, frame;
    const struct trace_signature *signature;
    uint32_t resource;
    uint32_t previous; /* of that resource; WRITE_NONE if nothing of it is left */
    /* The latest writes of what the call reads: anywhere, and only at the pixel that it draws. */
    uint32_t first_input, input_count;
    uint32_t tested[2];
    bool blends;
    bool is_shown; /* no write, but the resource is presented or read back here */
    /* For the search. */
    bool is_needed, is_examined, is_acquitted, is_suspected;
};

/* Zeroed, it is empty. */
struct writes {
    struct write *items;
    struct resource *resources;
    uint32_t *inputs;
    size_t count, resource_count, input_count;
    size_t capacity, resource_capacity, input_capacity;
};

#define WRITES_READ_BACK UINT64_MAX

/*
 * Up to the end of that frame, whose picture is the last item. With WRITES_READ_BACK it is all of
 * the trace, and what is read back is shown, or else what is drawn last. False if memory ran out.
 */
bool writes_find(struct writes *writes, struct trace_reader *reader, uint64_t frame);
void writes_free(struct writes *writes);

/* Marks what that write may depend on as needed, and a few writes of each resource as examined. */
void writes_choose(struct writes *writes, uint32_t shown);
/*
 * The first write that was passed over on the way to this examined one, which is then answerable
 * for them; or the write itself.
 */
uint32_t writes_first_since_examined(const struct writes *writes, uint32_t write);
/* Examines more round a write, if it or its inputs are not exactly known. False if they are. */
bool writes_look_closer(struct writes *writes, uint32_t write);

#endif
