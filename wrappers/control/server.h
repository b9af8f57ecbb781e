/* Serves the control socket, one request a connection. No client can hold up another for long. */
#ifndef WRAPPERS_CONTROL_SERVER_H
#define WRAPPERS_CONTROL_SERVER_H

#include <stdatomic.h>

/* Returns within a second of stop being set, or at the next connection. It closes the listener. */
void control_serve(int listener, const atomic_bool *stop);

#endif
