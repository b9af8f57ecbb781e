/*
 * Finds the compiles and links that this driver refuses, whether or not the program asked.
 *
 * To ask at once would wait for a driver that compiles in the background, and take that time out of
 * the call that should bear it. So a build is examined when the program asks, when its object is
 * deleted or built again, or when its context is released. A failure is reported later still, since
 * the program may yet ask and show that it failed in the recording too.
 */
#ifndef REPLAY_STATE_BUILDS_H
#define REPLAY_STATE_BUILDS_H

#include "replay.h"

struct replay_group;

enum replay_build_kind {
    BUILD_COMPILE,
    BUILD_LINK,
    BUILD_BINARY,
    BUILD_ASSEMBLY
};

struct replay_build {
    uint64_t call;
    uint16_t signature;
    enum replay_build_kind kind;
    char *log;       /* NULL until it is seen to have failed */
    bool failed_too; /* in the recording */
};

/* Each by the object's real name. */
struct replay_builds {
    struct map unexamined, failed;
};

#define REPLAY_NO_BUILDS                                                                           \
    ((struct replay_builds){MAP_OF(struct replay_build, 1U << 24),                                 \
                            MAP_OF(struct replay_build, 1U << 24)})

/* Those of the current context's share group. */
void replay_builds_examine(struct replay *replay);
/* Reports the failures that are left, and frees them. */
void replay_builds_close(struct replay *replay, struct replay_builds *builds);

/* Hooks. */
bool replay_before_build(struct replay *replay, GLuint object);
void replay_after_build(struct replay *replay, GLuint object, enum replay_build_kind kind);
bool replay_before_delete_built(struct replay *replay, GLuint object);
void replay_on_status(struct replay *replay, GLuint object, GLenum name,
                      struct replay_data recorded);
void replay_on_assembly_program(struct replay *replay);
/* The program has learnt of an error, which may be that of its last assembly program. */
void replay_on_assembly_error(struct replay *replay, bool failed);
void replay_on_get_integer(struct replay *replay, GLenum name, struct replay_data recorded);

#endif
