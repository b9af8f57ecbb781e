/* A replayer that stops where it is told to, and shows or replaces what an object holds there. */
#ifndef DUMP_LAUNCH_PROBES_H
#define DUMP_LAUNCH_PROBES_H

#include "cli/probes.h"
#include "launch/replayer.h"
#include "picture/texels.h"

struct contents_part {
    struct probe_part header;
    struct texels texels; /* after PROBE_READ_EXACTLY, only its values mean anything */
};

/* Zeroed, it is empty. */
struct contents {
    struct contents_part *parts;
    size_t count, capacity;
    uint64_t digest;
    bool is_unreadable; /* in part, or whole */
};

void contents_free(struct contents *contents);

/* As replayer_start. It is finished as any other, but takes no turns. */
bool probes_start(struct replayer *replayer, const struct replayer_request *request,
                  struct trace_error *error);

/* These do nothing to a replayer that is lost. Moments must not go back. */
void probes_ask(struct replayer *replayer, uint64_t moment, struct probe_subject subject,
                enum probe_action action);
/* Waits for the answer, which replaces the contents. */
void probes_receive(struct replayer *replayer, struct contents *contents);
void probes_overwrite(struct replayer *replayer, uint64_t moment, struct probe_subject subject,
                      const struct contents *contents);

#endif
