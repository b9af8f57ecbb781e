/*
 * What tracedump and tracereplay --turns --probes say to each other once a turn has begun. The
 * replayer plays up to the moment of a request, answers it there, and waits for the next.
 */
#ifndef CLI_PROBES_H
#define CLI_PROBES_H

#include "cli/turns.h"

/* Records, events too, count from the trace's start. */
#define PROBE_BEFORE(record) (2 * (uint64_t)(record))
#define PROBE_AFTER(record) (2 * (uint64_t)(record) + 1)

enum probe_kind {
    PROBE_BUFFER,
    PROBE_TEXTURE,
    PROBE_RENDERBUFFER,
    PROBE_WINDOW /* the current one */
};

enum probe_aspect {
    PROBE_MAIN, /* colour; or the depth of a texture or renderbuffer that has it */
    PROBE_STENCIL,
    PROBE_WINDOW_DEPTH,
    PROBE_ASPECT_COUNT
};

struct probe_subject {
    uint64_t name; /* the trace's, in the context that is current then */
    uint32_t kind, aspect;
    uint64_t target; /* of a texture: the name 0 stands for one of each */
};

enum probe_action {
    PROBE_DIGEST,
    PROBE_READ,         /* the parts are as struct texels has them */
    PROBE_READ_EXACTLY, /* they are as GL takes them back */
    PROBE_OVERWRITE     /* with such parts, which follow the request. It has no answer */
};

struct probe_request {
    uint64_t moment;
    struct probe_subject subject;
    uint64_t action;
};

/* Tells a part from the report of a replay that has ended. */
#define PROBE_MARK UINT64_MAX

/* A buffer, or one level of one face. Its bytes follow. An answer ends with a part of no size. */
struct probe_part {
    uint64_t mark;
    uint64_t size;
    /* In the last part: of all that there was, and whether some of it could not be read. */
    uint64_t digest, is_unreadable;
    uint32_t width, height, layers, channels, texel_type;
    uint32_t target, level;
    uint32_t format, type;
    uint16_t can_be_overwritten, is_multisampled;
};

#endif
