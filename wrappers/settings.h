/* What the user asked for in the environment. Read once, at the first GL call. */
#ifndef WRAPPERS_SETTINGS_H
#define WRAPPERS_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

enum tracer_mode {
    TRACER_MODE_FULL,
    TRACER_MODE_CALLS,
    TRACER_MODE_FRAMES
};

struct tracer_settings {
    enum tracer_mode mode;
    /* GLXTRACE_FRAMES, both ends included. */
    uint64_t first_frame;
    uint64_t last_frame;
    uint64_t skipped_calls;
    bool start_paused;
    bool checksums;
    bool pictures; /* of every frame, with its checksum */
};

extern struct tracer_settings tracer_settings;

void tracer_settings_read(void);
const char *tracer_mode_name(enum tracer_mode mode);

/*
 * For a part's own variables. choices ends with NULL, and its first is the default. Returns the
 * place of the variable's value; a bad value gets a warning that lists the good ones, and 0.
 */
unsigned tracer_setting_choice(const char *variable, const char *const *choices);
/* The value that the process started with, or NULL if it was unset or empty. */
const char *tracer_setting_text(const char *variable);

#endif
