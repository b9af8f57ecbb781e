/* Runs the scene under the timer in each mode. */
#ifndef REPLAY_DOCTOR_TRIAL_H
#define REPLAY_DOCTOR_TRIAL_H

#include "gl/timer.h"

#define TRIAL_MODES (GL_TIMER_OFF + 1) /* GL_TIMER_AUTO is left out */

/* The figures are those of doctor.h. */
struct trial_result {
    const char *obstacle; /* if not NULL, nothing was measured */
    int64_t share;
    bool ranks;
    int64_t draw_ns;
};

/* The scene must be prepared. False if memory ran out. */
bool trial_run(const struct gl_caps *caps, struct trial_result results[TRIAL_MODES]);

/*
 * Spoils the scene. Gives the shares of dispatches in a plain query, and as the auto mode times
 * them. False if the driver has no compute or no timers.
 */
bool trial_run_compute(const struct gl_caps *caps, int64_t *plain_share, int64_t *timed_share);

#endif
