/* Questions to the program's X server. No error reaches the program's handler. */
#ifndef WRAPPERS_DRAWABLES_X_SERVER_H
#define WRAPPERS_DRAWABLES_X_SERVER_H

#include "thread.h"

/* A hook: records the font's name, by which a replay can load it. */
void x_server_before_use_font(struct tracer_thread *thread, unsigned long font);

#endif
