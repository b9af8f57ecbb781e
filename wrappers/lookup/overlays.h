/*
 * Preloads that wrap dlsym, and answer a lookup with a function of their own that they need not
 * export. The program gets our wrapper, which calls theirs, which calls the driver.
 */
#ifndef WRAPPERS_LOOKUP_OVERLAYS_H
#define WRAPPERS_LOOKUP_OVERLAYS_H

#include <stdbool.h>

#include "gl/entry.h"

/* Whether the address lies in a library that defines dlsym. */
bool tracer_overlay_holds(const void *address);
/* What the program gets in place of an overlay's function. */
void *tracer_overlay_wrap(enum gl_id id, void *function);
/*
 * For a lookup that would give our wrapper to an overlay's dlsym, which may keep it as the driver's
 * function. False if the overlay must not have it, since the wrapper calls the overlay.
 */
bool tracer_overlay_may_take_wrapper(enum gl_id id);

#endif
