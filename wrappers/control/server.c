#include "control/server.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "control/commands.h"

/* A new client takes the place of the oldest. */
#define MAX_CLIENTS 16
#define REST_MS 100

struct client {
    char request[TRACE_CONTROL_REQUEST_MAX + 1]; /* the last for TRACE_CONTROL_RECEIPT */
    size_t size;
};

struct server {
    struct pollfd sockets[MAX_CLIENTS + 1]; /* the listener is the last */
    struct client clients[MAX_CLIENTS];
    size_t next;
};

static void drop(struct pollfd *socket)
{
    if (socket->fd >= 0)
        close(socket->fd);
    *socket = (struct pollfd){.fd = -1};
}

static void admit(struct server *server, int listener)
{
    int connection = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (connection < 0) {
        /* The listener stays readable, so without a rest this would spin. */
        if (errno != EAGAIN)
            poll(NULL, 0, REST_MS);
        return;
    }
    if (!trace_control_peer_is_same_user(connection)) {
        close(connection);
        return;
    }
    size_t place = server->next++ % MAX_CLIENTS;
    drop(&server->sockets[place]);
    server->sockets[place] = (struct pollfd){.fd = connection, .events = POLLIN};
    server->clients[place].size = 0;
}

static void answer_request(int connection, struct client *client)
{
    size_t end = strlen(client->request) + 1;
    bool wants_receipt = client->size > end && client->request[end] == TRACE_CONTROL_RECEIPT;
    /* Even an empty send fails once the client has given up, as it does on a stopped process. */
    if (send(connection, "", wants_receipt, MSG_NOSIGNAL) < 0)
        return;
    struct control_answer answer;
    control_answer_request(client->request, &answer);
    send(connection, answer.texts, answer.size, MSG_NOSIGNAL);
}

static void hear(struct pollfd *socket, struct client *client)
{
    ssize_t size =
        recv(socket->fd, client->request + client->size, sizeof client->request - client->size, 0);
    if (size < 0 && errno == EAGAIN)
        return;
    client->size += size > 0 ? (size_t)size : 0;
    if (memchr(client->request, '\0', client->size))
        answer_request(socket->fd, client);
    else if (size > 0 && client->size < TRACE_CONTROL_REQUEST_MAX)
        return;
    drop(socket);
}

void control_serve(int listener)
{
    struct server server = {0};
    for (size_t i = 0; i < MAX_CLIENTS; i++)
        server.sockets[i].fd = -1;
    server.sockets[MAX_CLIENTS] = (struct pollfd){.fd = listener, .events = POLLIN};
    for (;;) {
        if (poll(server.sockets, MAX_CLIENTS + 1, -1) < 0) {
            poll(NULL, 0, REST_MS);
            continue;
        }
        for (size_t i = 0; i < MAX_CLIENTS; i++)
            if (server.sockets[i].revents)
                hear(&server.sockets[i], &server.clients[i]);
        if (server.sockets[MAX_CLIENTS].revents)
            admit(&server, listener);
    }
}
