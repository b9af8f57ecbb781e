#include "launch/client.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define ANSWER_SECONDS 5

/* Returns the answer's size, or -1 with errno set. */
static ssize_t exchange(int connection, const char *request, struct live_answer *answer)
{
    struct timeval patience = {.tv_sec = ANSWER_SECONDS};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (send(connection, request, strlen(request) + 1, MSG_NOSIGNAL) < 0)
        return -1;
    return recv(connection, answer->texts, sizeof answer->texts, MSG_WAITALL);
}

/* NULL past the last whole text. */
static const char *next_text(const char **cursor, const char *end)
{
    const char *text = *cursor, *terminator = memchr(text, '\0', (size_t)(end - text));
    *cursor = terminator ? terminator + 1 : end;
    return terminator ? text : NULL;
}

static bool parse(pid_t pid, struct live_answer *answer, size_t size, struct trace_error *error)
{
    const char *cursor = answer->texts, *end = answer->texts + size;
    const char *outcome = next_text(&cursor, end);
    answer->message = next_text(&cursor, end);
    if (answer->message && strcmp(outcome, "ok") != 0)
        return trace_fail(error, "process %d refused: %s", pid, answer->message);
    for (int i = 0; i < TRACE_CONTROL_FIELD_COUNT; i++) {
        answer->fields[i] = next_text(&cursor, end);
        if (!answer->fields[i])
            return trace_fail(error, "process %d ended, or broke off its answer", pid);
    }
    return true;
}

bool live_ask(pid_t pid, const char *command, const char *argument, struct live_answer *answer,
              struct trace_error *error)
{
    char request[TRACE_CONTROL_REQUEST_MAX];
    int length =
        snprintf(request, sizeof request, "%s%s%s", command, argument ? " " : "", argument ?: "");
    if (length >= (int)sizeof request)
        return trace_fail(error, "the text is too long: %s takes at most %zu bytes", command,
                          sizeof request - strlen(command) - 2);
    int connection = trace_control_connect(getenv(TRACE_CONTROL_VARIABLE), pid, error);
    if (connection < 0)
        return false;
    ssize_t size = exchange(connection, request, answer);
    int failure = errno;
    close(connection);
    if (size < 0 && failure == EAGAIN)
        return trace_fail(error, "process %d gave no answer in %d s; is it stopped?", pid,
                          ANSWER_SECONDS);
    return parse(pid, answer, size < 0 ? 0 : (size_t)size, error);
}

bool live_flush(pid_t pid, char *path, size_t size, struct trace_error *error)
{
    struct live_answer answer;
    if (!live_ask(pid, "flush", NULL, &answer, error))
        return false;
    if (snprintf(path, size, "%s", answer.fields[TRACE_CONTROL_PATH]) >= (int)size)
        return trace_fail(error, "the path of process %d's trace is too long", pid);
    return true;
}

void live_remove_stale_sockets(void)
{
    struct trace_error error;
    trace_control_list(getenv(TRACE_CONTROL_VARIABLE), NULL, NULL, &error);
}
