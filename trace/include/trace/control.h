/*
 * Where a recording process takes commands, and in what form. Each listens on a Unix stream socket
 * named by its pid, in a folder that only its user may enter.
 *
 * A request is a command, a space and its argument if it has one, and a NUL. The answer is texts,
 * each ended by a NUL, and then the end of the stream: "ok" or "failed", a message for the user,
 * and after "ok" the fields of enum trace_control_field.
 *
 * A request whose client has stopped reading is dropped. A client that sends TRACE_CONTROL_RECEIPT
 * after the NUL gets one empty text as soon as its request is taken, and so knows whether it was.
 */
#ifndef TRACE_CONTROL_H
#define TRACE_CONTROL_H

#include <sys/types.h>
#include <sys/un.h>

#include "trace/error.h"

/* Names another folder than the usual one. Its value, or NULL, is the folder of each function. */
#define TRACE_CONTROL_VARIABLE "GLXTRACE_CONTROL_DIR"

#define TRACE_CONTROL_RECEIPT '?'
/* With the NUL. */
#define TRACE_CONTROL_REQUEST_MAX 1024
#define TRACE_CONTROL_ANSWER_MAX 8192

enum trace_control_field {
    TRACE_CONTROL_PROGRAM,
    TRACE_CONTROL_STATE,
    TRACE_CONTROL_FRAMES,
    TRACE_CONTROL_MODE,
    TRACE_CONTROL_GPU,
    TRACE_CONTROL_FTRACE,
    TRACE_CONTROL_PATH,
    TRACE_CONTROL_FIELD_COUNT
};

/* For this process. Returns a socket that does not block, or -1. */
int trace_control_listen(const char *folder, struct trace_error *error);
/* Removes this process's socket, and the usual folder if that leaves it empty. */
void trace_control_unlink(const char *folder);
/* Returns a socket, or -1. */
int trace_control_connect(const char *folder, pid_t pid, struct trace_error *error);
bool trace_control_peer_is_same_user(int connection);
/* Visits the pid of each socket of this user, and removes those that killed processes left. */
bool trace_control_list(const char *folder, void (*visit)(void *data, pid_t pid), void *data,
                        struct trace_error *error);

#endif
