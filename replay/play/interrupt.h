/* Lets Ctrl-C end a replay between two calls, so that what was measured can still be written. */
#ifndef REPLAY_PLAY_INTERRUPT_H
#define REPLAY_PLAY_INTERRUPT_H

#include <stdatomic.h>

/* The signal that came, or 0. */
extern atomic_int replay_interruption;

/* A second signal ends the process at once, as for a call that hangs. */
void replay_interrupt_catch(void);
/* Ends the process by the signal that came, if one did, so that a shell sees it. */
void replay_interrupt_obey(void);

#endif
