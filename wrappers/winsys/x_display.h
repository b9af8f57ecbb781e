#ifndef WRAPPERS_WINSYS_X_DISPLAY_H
#define WRAPPERS_WINSYS_X_DISPLAY_H

#include <stdbool.h>

/*
 * XCloseDisplay destroys a connection's GLX contexts, the current one too, with no GLX call. This
 * has Xlib tell us first, as it tells its extensions: the latest to ask is told soonest.
 */
bool tracer_x_display_watch(void *display); /* false if it cannot */

#endif
