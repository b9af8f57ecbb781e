/* What passes from the replay to the writing of its profile. */
#ifndef REPLAY_PROFILE_LOG_H
#define REPLAY_PROFILE_LOG_H

#include <stdio.h>

#include "profile/profile.h"
#include "trace/writer.h"

#define PROFILE_PENDING_ENTRIES 2048

/* Of a call; or with an end of 0, of the start of a stretch of chosen frames. */
struct profile_entry {
    uint64_t start, end, own, wait;
};

struct profile_sample {
    uint64_t arrival; /* how many entries had been logged */
    struct trace_gpu_sample sample;
};

struct profile_note {
    uint64_t arrival;
    const char *key;
    char value[24];
};

struct profile_moment {
    uint64_t ticks, ns;
};

struct replay_profile {
    const struct replay_settings *settings;
    struct trace_writer *writer;
    struct map drivers;
    /* Nameless files beside the output, so that memory does not grow with the trace. */
    FILE *entries, *samples;
    uint64_t entry_count;
    struct profile_note *notes;
    size_t note_count, note_capacity;
    uint64_t left_out_ticks;
    struct profile_entry pending[PROFILE_PENDING_ENTRIES];
    struct profile_moment began, ended;
};

/* Reads the logs from their start. False if the source has changed or is damaged. */
bool profile_write_calls(struct replay_profile *profile, struct trace_reader *source);

#endif
