/*
 * Measures this driver's timers on a known workload, for `tracedump doctor` to judge. It prints
 * lines of fields parted by tabs:
 *
 *   vendor|renderer|version TEXT
 *   MODE SHARE RANKS DRAW_NS      for each mode that the driver can serve, off included
 *   obstacle TEXT                 why it cannot serve the others
 *   compute SHARE SHARE           of dispatches: in a plain query, and as the timer measures them
 *   threaded true|false           if that is known
 *
 * SHARE is the GPU times' sum over the wall time, in thousandths, or -1 if a result was refused.
 * RANKS is 1 if heavier draws got longer times. DRAW_NS is the wall time of one tiny draw.
 */
#ifndef REPLAY_DOCTOR_DOCTOR_H
#define REPLAY_DOCTOR_DOCTOR_H

#include <stdbool.h>

/* Returns the exit status, having printed the reason for a failure. */
int replay_doctor(bool headless);

#endif
