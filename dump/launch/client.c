#include "launch/client.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define ANSWER_SECONDS 5

bool live_is_stopped(pid_t pid, char program[LIVE_PROGRAM_ROOM])
{
    char path[32], state = 0;
    snprintf(path, sizeof path, "/proc/%d/status", pid);
    FILE *status = fopen(path, "re");
    *program = '\0';
    for (char line[128]; status && !state && fgets(line, sizeof line, status);)
        if (sscanf(line, "Name:\t%63[^\n]", program) != 1)
            sscanf(line, "State: %c", &state);
    if (status)
        fclose(status);
    return state == 'T';
}

/* Returns the size of what came back, the receipt too; or -1 if the process did not answer. */
static ssize_t exchange(int connection, const char *request, size_t size,
                        struct live_answer *answer)
{
    struct timeval patience = {.tv_sec = ANSWER_SECONDS};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (send(connection, request, size, MSG_NOSIGNAL) < 0)
        return errno == EAGAIN ? -1 : 0;
    ssize_t received = recv(connection, answer->texts, sizeof answer->texts, MSG_WAITALL);
    if (received >= 0 || errno != EAGAIN)
        return received < 0 ? 0 : received;
    /* This withdraws the request, unless it was taken at the last moment. */
    shutdown(connection, SHUT_RD);
    received = recv(connection, answer->texts, sizeof answer->texts, MSG_DONTWAIT);
    return received > 0 ? received : -1;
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
    cursor += size && !*cursor;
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

enum live_outcome live_ask(pid_t pid, const char *command, const char *argument,
                           struct live_answer *answer, struct trace_error *error)
{
    char request[TRACE_CONTROL_REQUEST_MAX + 1], program[LIVE_PROGRAM_ROOM];
    int length =
        snprintf(request, sizeof request, "%s%s%s", command, argument ? " " : "", argument ?: "");
    if (length >= TRACE_CONTROL_REQUEST_MAX) {
        trace_fail(error, "the text is too long: %s takes at most %zu bytes", command,
                   TRACE_CONTROL_REQUEST_MAX - strlen(command) - 2);
        return LIVE_FAILED;
    }
    request[length + 1] = TRACE_CONTROL_RECEIPT;
    int connection = trace_control_connect(getenv(TRACE_CONTROL_VARIABLE), pid, error);
    if (connection < 0)
        return LIVE_FAILED;
    bool stopped = live_is_stopped(pid, program);
    ssize_t size = stopped ? -1 : exchange(connection, request, (size_t)length + 2, answer);
    bool hung_up = poll(&(struct pollfd){.fd = connection}, 1, 0) > 0;
    close(connection);
    if (stopped)
        trace_fail(error, "process %d is stopped, so nothing was done", pid);
    else if (size < 0)
        trace_fail(error, "process %d gave no answer in %d s, so nothing was done; is it stopped?",
                   pid, ANSWER_SECONDS);
    else if (size == 1 && !hung_up)
        trace_fail(error,
                   "process %d took the command and stopped; it takes effect when the "
                   "process goes on",
                   pid);
    else
        return parse(pid, answer, (size_t)size, error) ? LIVE_ANSWERED : LIVE_FAILED;
    return size < 0 ? LIVE_SILENT : LIVE_POSTPONED;
}

void live_remove_stale_sockets(void)
{
    struct trace_error error;
    trace_control_list(getenv(TRACE_CONTROL_VARIABLE), NULL, NULL, &error);
}
