/* What the user asked of a replay. */
#ifndef REPLAY_SETTINGS_H
#define REPLAY_SETTINGS_H

#include "cli/options.h"
#include "gl/timer.h"

struct replay_settings {
    const char *path;
    const char *snapshots;   /* a folder, or NULL */
    const char *profile;     /* a path, or NULL */
    const char *reference;   /* a folder of snapshots to verify against, or NULL */
    const char *differences; /* a folder for the pictures that fail, or NULL */
    const char *errors;      /* a path, or NULL */
    const char *reads;       /* a path, or NULL */
    const char *excerpt;     /* a path, or NULL */
    const char *digests;     /* a path, or NULL */
    struct cli_list notes;   /* KEY=VALUE, for the profile */
    uint64_t tolerance;
    uint64_t turns; /* the descriptor of a socket, or 0 */
    enum gl_timer_mode gpu;
    struct cli_ranges frames;
    struct cli_ranges calls; /* of the excerpt or the digests */
    uint64_t loops;
    uint64_t halt;           /* a call's number, or 0 */
    double patience_seconds; /* or 0 */
    bool probes;
    bool verify;
    bool strict;
    bool keep_data;
    bool thumbnails;
    bool headless;
    bool quiet;
};

#endif
