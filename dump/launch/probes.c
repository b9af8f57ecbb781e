#include "launch/probes.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "collections/array.h"

void contents_free(struct contents *contents)
{
    for (size_t i = 0; i < contents->count; i++)
        free(contents->parts[i].texels.values);
    free(contents->parts);
    *contents = (struct contents){0};
}

static void send_bytes(struct replayer *replayer, const void *data, size_t size)
{
    replayer->lost = replayer->lost || !cli_turns_send(replayer->socket, data, size);
}

bool probes_start(struct replayer *replayer, const struct replayer_request *request,
                  struct trace_error *error)
{
    static const struct turn_request endless = {.frames = UINT64_MAX};
    struct replayer_request probed = *request;
    probed.options = (const char *const[]){"--probes", NULL};
    if (!replayer_start(replayer, &probed, error))
        return false;
    send_bytes(replayer, &endless, sizeof endless);
    return true;
}

void probes_ask(struct replayer *replayer, uint64_t moment, struct probe_subject subject,
                enum probe_action action)
{
    struct probe_request request = {moment, subject, action};
    send_bytes(replayer, &request, sizeof request);
}

static bool receive_parts(int socket, struct contents *contents)
{
    struct probe_part header;
    while (cli_turns_receive(socket, &header, sizeof header) && header.mark == PROBE_MARK) {
        contents->digest = header.digest;
        contents->is_unreadable = header.is_unreadable;
        if (!header.size)
            return true;
        if (!array_reserve(&contents->parts, &contents->capacity, contents->count + 1,
                           sizeof *contents->parts))
            return false;
        void *values = malloc(header.size);
        contents->parts[contents->count++] =
            (struct contents_part){header,
                                   {values, header.width, header.height, header.layers,
                                    header.channels, (enum texel_type)header.texel_type}};
        if (!values || !cli_turns_receive(socket, values, header.size))
            return false;
    }
    return false;
}

void probes_receive(struct replayer *replayer, struct contents *contents)
{
    contents_free(contents);
    errno = 0;
    if (replayer->lost || receive_parts(replayer->socket, contents))
        return;
    if (errno == EAGAIN)
        kill(replayer->process, SIGKILL);
    replayer->lost = true;
    contents_free(contents);
}

void probes_overwrite(struct replayer *replayer, uint64_t moment, struct probe_subject subject,
                      const struct contents *contents)
{
    probes_ask(replayer, moment, subject, PROBE_OVERWRITE);
    for (size_t i = 0; i < contents->count; i++) {
        const struct contents_part *part = &contents->parts[i];
        send_bytes(replayer, &part->header, sizeof part->header);
        send_bytes(replayer, part->texels.values, part->header.size);
    }
    send_bytes(replayer, &(struct probe_part){0}, sizeof(struct probe_part));
}
