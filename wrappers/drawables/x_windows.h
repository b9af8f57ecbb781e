/*
 * The sizes of the program's X windows, without a round trip to the server.
 *
 * The Present extension reports each resize. The reports come over the program's own connection, so
 * they are in order with all that it has learnt there, and XCB keeps them out of its event queue.
 * No error reaches the program's handler.
 */
#ifndef WRAPPERS_DRAWABLES_X_WINDOWS_H
#define WRAPPERS_DRAWABLES_X_WINDOWS_H

#include <stdbool.h>
#include <stdint.h>

/* One round trip. False if there is no such window or pixmap. */
bool x_drawable_ask_size(void *display, uint32_t drawable, int *width, int *height);
/* As last reported. The first time, and always where there is no Present, it asks. */
bool x_window_size(void *display, uint32_t window, int *width, int *height);

void x_windows_close_display(void *display);
void x_windows_forked(void);

#endif
