/* A record of the trace, decoded and laid out for the driver. */
#ifndef REPLAY_DECODE_CALL_H
#define REPLAY_DECODE_CALL_H

#include "command.h"

/* Why a call must not reach the driver. */
enum replay_flaw {
    FLAW_NONE,
    FLAW_IGNORED, /* it has no effect to replay */
    FLAW_UNKNOWN,
    FLAW_SHAPE,
    FLAW_SHORT,
    FLAW_NO_DATA,
    FLAW_INVALID /* GL refuses its arguments, so their memory was not read */
};

enum replay_call_flag {
    CALL_EVENT = 1 << 0,
    CALL_SWAP = 1 << 1,
    CALL_INCOMPLETE = 1 << 2,
    CALL_HASHED = 1 << 3 /* an output's data is the 64-bit hash that was recorded for it */
};

struct replay_call {
    uint64_t no;
    uint32_t thread;
    uint32_t length;    /* in arguments' sizes, with the data that follows */
    uint32_t addresses; /* a bit for each pointer that holds a recorded address, not data */
    uint32_t needs;     /* the command's; all bits, if it has a flaw or no function to call */
    uint16_t id;        /* enum gl_id */
    uint16_t signature; /* the trace's own id */
    uint8_t flags;
    uint8_t flaw;
    /* The result comes last. Data has its size before it, and a word of zeros after. */
    union replay_arg args[];
};

/* No data has a NULL start. For texts it is an array of pointers. */
struct replay_data {
    void *start;
    size_t size;
};

/* The recorded data of a pointer parameter. */
static inline struct replay_data replay_call_data(const struct replay_call *call, unsigned index)
{
    union replay_arg *start = call->args[index].p;
    if (!start || (call->addresses >> index & 1))
        return (struct replay_data){NULL, 0};
    return (struct replay_data){start, start[-1].u};
}

static inline struct replay_call *replay_call_after(struct replay_call *call)
{
    return (struct replay_call *)((union replay_arg *)call + call->length);
}

/* Compares an input with its count. caps is NULL for a parameter that needs no context. */
enum replay_flaw replay_call_check_input(const struct replay_call *call, unsigned index,
                                         const struct gl_caps *caps);

#endif
