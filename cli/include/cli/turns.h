/*
 * What tracedump and tracereplay --turns say to each other over a socket. Both are of one build,
 * so these go as they lie in memory.
 *
 * The replayer reports once when it is ready, and then answers each request with a report. In
 * between it does nothing. When the socket closes, it ends as if the trace had.
 */
#ifndef CLI_TURNS_H
#define CLI_TURNS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a replayer's last line has, after the call, if the driver ended it. */
#define REPLAYER_CRASHED "the replay crashed"
#define REPLAYER_HUNG "the replay hung"

struct turn_request {
    uint32_t core;      /* to start the turn on, counted from 1; 0 for any */
    uint64_t frames;    /* at least 1 */
    bool wants_picture; /* of the last of them; reading it counts in the turn's time */
    bool is_experiment; /* the structs of cli/experiment.h follow the request and its report */
};

struct turn_report {
    uint64_t frames;     /* that were played: fewer than asked if the trace ended */
    uint64_t next_frame; /* the number of the one that the next turn starts with */
    uint64_t wall_ns;    /* until the GPU was idle again */
    uint64_t drain_ns;   /* of that, the wait for the GPU after the last swap */
    /* The bytes of a struct picture follow the report; both are 0 if there is none. */
    uint32_t width, height;
    bool ended;
    bool flawed; /* so far, a call was skipped or refused, or the driver lacked something */
    char renderer[256];
    char lacking[64]; /* the version that the driver lacks, if calls have failed since */
};

/* These move all the bytes. False if the other end has gone. */
bool cli_turns_send(int socket, const void *data, size_t size);
bool cli_turns_receive(int socket, void *data, size_t size);

#endif
