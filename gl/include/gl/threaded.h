/* Whether the driver runs GL on a thread of its own, so that a call only queues its work. */
#ifndef GL_THREADED_H
#define GL_THREADED_H

/* Of the current context: "true", "false", or NULL if the driver gives no sign either way. */
const char *gl_driver_threaded(void);

#endif
