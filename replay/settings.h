/* What the user asked of a replay. */
#ifndef REPLAY_SETTINGS_H
#define REPLAY_SETTINGS_H

#include "cli/ranges.h"
#include "gl/timer.h"

struct replay_settings {
    const char *path;
    const char *snapshots; /* a folder, or NULL */
    const char *profile;   /* a path, or NULL */
    enum gl_timer_mode gpu;
    struct cli_ranges frames;
    uint64_t loops;
    bool verify;
    bool thumbnails;
    bool headless;
    bool quiet;
};

#endif
