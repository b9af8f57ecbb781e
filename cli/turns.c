#include "cli/turns.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

bool cli_turns_send(int socket, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t moved =
            TEMP_FAILURE_RETRY(send(socket, (const char *)data + done, size - done, MSG_NOSIGNAL));
        if (moved <= 0)
            return false;
        done += (size_t)moved;
    }
    return true;
}

bool cli_turns_receive(int socket, void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t moved = TEMP_FAILURE_RETRY(recv(socket, (char *)data + done, size - done, 0));
        if (moved <= 0)
            return false;
        done += (size_t)moved;
    }
    return true;
}
