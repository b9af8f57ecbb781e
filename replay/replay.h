/* A replay in progress. Its threads take turns, so nothing here needs a lock. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include <stdio.h>

#include "collections/map.h"
#include "decode/call.h"
#include "picture/difference.h"
#include "play/problems.h"
#include "play/turns.h"
#include "settings.h"
#include "trace/clock.h"
#include "trace/reader.h"
#include "winsys/winsys.h"

/* A picture that is being verified. */
struct replay_check {
    uint64_t call, frame;
    const char *function;
    uint32_t thread;
    bool is_readback;
    struct picture drawn;
};

struct replay_buffer {
    char *bytes;
    size_t capacity;
};

struct replay_image {
    struct winsys *winsys;
    void *real;
};

/* How the driver compares with the one that the trace was recorded on. */
enum replay_driver {
    DRIVER_UNSEEN,
    DRIVER_SAME,
    DRIVER_OTHER
};

struct replay {
    const struct replay_settings *settings;
    struct trace_reader *reader;
    const struct trace_signature *signatures;

    /* The call in progress as recorded, and as the driver gets and answers it. */
    struct replay_call *call;
    union replay_arg args[TRACE_MAX_PARAMS + 1];
    struct replay_buffer outputs[TRACE_MAX_PARAMS];
    /* A call with none of these needs goes straight to the driver. */
    uint32_t active_needs;

    struct replay_watcher *watcher; /* see play/watcher.h; mostly NULL */
    bool stopped;                   /* by the watcher */
    FILE *digests;                  /* NULL without --digests */

    uint64_t frame;
    /* What is wanted of this frame. */
    bool verifying, profiling, snapshot_wanted, thumbnail_wanted;
    bool comparing; /* with --reference, in place of verifying */
    struct replay_turn turn;
    struct replay_experiment *experiment; /* NULL until a turn is one */

    struct replay_thread *thread;
    struct replay_context *context; /* the thread's, or NULL */
    struct replay_workers *workers;
    struct winsys *winsys[WINSYS_PLATFORM_COUNT];
    /* Of pointers; each is keyed by its recorded number or handle. */
    struct map threads, contexts, surfaces, images;
    uint32_t contexts_made;
    /* For a trace without configuration events: what its program last asked for. */
    struct winsys_config chosen_config;

    void *mappings; /* a tree; see hooks/mappings.h */
    struct replay_attributes *attributes;
    struct replay_last_uses *last_uses;
    struct replay_imports *imports;

    enum replay_driver driver;
    bool other_settings; /* its variables are not those of the recording */
    char renderer[256];
    struct replay_profile *profile; /* NULL without --profile */
    /* The replayer's own work that is not yet charged: before the call in progress, and after. */
    uint64_t own_ticks, later_ticks;
    uint64_t frames_run, calls_run, wall_ns;
    uint64_t verified, differing, unverifiable, rounded, rounded_in_sample, snapshots;
    struct replay_check mismatch; /* the latest hash that differed, until it is counted */
    struct picture_difference worst;
    uint64_t worst_frame;
    struct replay_problems problems;
};

/* Brackets work that the traced program did not do, so that a profile does not blame it. */
static inline uint64_t replay_own_begin(const struct replay *replay)
{
    return trace_ticks() - replay->own_ticks;
}

static inline void replay_own_end(struct replay *replay, uint64_t begun)
{
    replay->own_ticks = trace_ticks() - begun;
}

/* For the GPU sample that the call in progress carries. */
static inline uint64_t replay_sample_tag(const struct replay *replay)
{
    return replay->profiling && replay->call && !(replay->call->flags & CALL_EVENT)
               ? replay->call->no
               : GL_TIMER_NO_TAG;
}

#endif
