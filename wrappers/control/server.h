/* Serves the control socket, one request a connection. No client can hold up another for long. */
#ifndef WRAPPERS_CONTROL_SERVER_H
#define WRAPPERS_CONTROL_SERVER_H

/* Runs for as long as the process does. */
_Noreturn void control_serve(int listener);

#endif
