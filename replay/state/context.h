/* The trace's contexts and their share groups. */
#ifndef REPLAY_STATE_CONTEXT_H
#define REPLAY_STATE_CONTEXT_H

#include "hooks/client_arrays.h"
#include "replay.h"
#include "state/builds.h"
#include "state/names.h"

struct replay_group {
    unsigned context_count;
    struct replay_names names[KIND_FIRST_OF_CONTEXT];
    struct map programs; /* see state/locations.h */
    struct replay_builds builds;
    struct map mappings; /* see hooks/mappings.h */
};

/* How the program came by a context or a surface. */
struct replay_origin {
    enum winsys_platform platform; /* GLX or EGL, even in a headless replay */
    struct winsys_config config;
    bool config_recorded;
};

struct replay_context {
    struct replay_origin origin;
    struct winsys_profile profile;
    struct replay_context *partner; /* that it is to share with, until it is realized */
    struct winsys *winsys;          /* NULL until it is realized */
    struct winsys_context *real;    /* NULL also if the driver could not make it */
    struct replay_group *group;
    uint32_t number;
    unsigned
        references; /* its handle, the thread where it is current, and those it is partner of */

    /* These are set when it is first current. */
    char *features; /* its versions and extensions, parted by spaces */
    struct gl_caps caps;
    struct gl_timer *timer;   /* may be NULL */
    struct gl_ledger *ledger; /* NULL unless the replay is watched */

    struct replay_names names[KIND_FIRST_OF_PROGRAM - KIND_FIRST_OF_CONTEXT];
    uint32_t program;   /* the real name of the one in use */
    bool binds_outputs; /* with an index, which binding them again would reset */
    struct replay_client_memory client;
    struct map client_indices;
    /* NULL until the context is known to have the command. */
    gl_function entries[GL_COMMAND_COUNT];
    bool lacks[GL_COMMAND_COUNT];
};

/* A handle of 0 is a call that failed. */
void replay_context_create(struct replay *replay, enum winsys_platform platform, uint64_t handle,
                           uint64_t share, const struct winsys_profile *profile);
/* Has the driver make it. That waits until it is needed, as its configuration comes later. */
void replay_context_realize(struct replay *replay, struct replay_context *context);
/* One that is current lives until it is released. */
void replay_context_destroy(struct replay *replay, uint64_t handle);
void replay_context_unreference(struct replay *replay, struct replay_context *context);
/* The context has become current for the first time. */
void replay_context_meet(struct replay *replay, struct replay_context *context);

#endif
