/*
 * Makes a recording that starts late, or goes on after a pause, one that replays. In the full mode
 * each context has a ledger, and gets a snapshot before its first call of a stretch.
 */
#ifndef WRAPPERS_MIDRUN_MIDRUN_H
#define WRAPPERS_MIDRUN_MIDRUN_H

#include "gl/ledger.h"
#include "part.h"
#include "recording.h"

extern const struct tracer_part midrun_part;

/* partner may be NULL. */
void midrun_context_created(struct tracer_context *context, const struct tracer_context *partner);

/* A replay cannot enter or leave a stretch in a glBegin..glEnd block or a display list. */
bool midrun_must_wait(const struct tracer_thread *thread);
/* For a thread that is about to record: takes the snapshot that is due. */
void midrun_catch_up(struct tracer_thread *thread);
/* For one that is about not to. */
void midrun_leave(struct tracer_thread *thread);

static inline bool midrun_keeps_all(const struct tracer_thread *thread)
{
    return thread->context && thread->context->ledger && thread->context->ledger->keeping;
}

static inline struct gl_ledger *midrun_ledger(const struct tracer_thread *thread)
{
    struct tracer_context *context = thread->context;
    if (!context || !context->ledger || context->shadow.is_in_block)
        return NULL;
    context->ledger->recorded = thread->recording;
    return context->ledger;
}

/* Hooks. A call that is not recorded, but is capturing, is written as an event after it is made. */
#define MIDRUN_TELL(thread, function, ...)                                                         \
    do {                                                                                           \
        struct gl_ledger *ledger_ = midrun_ledger(thread);                                         \
        if (ledger_)                                                                               \
            function(ledger_, ##__VA_ARGS__);                                                      \
    } while (0)

#define MIDRUN_TELL_IF_PAUSED(thread, ...)                                                         \
    do {                                                                                           \
        if (__builtin_expect(!(thread)->recording, 0) && tracer_awaits_snapshot()) {               \
            MIDRUN_TELL(thread, __VA_ARGS__);                                                      \
            (thread)->capturing = midrun_keeps_all(thread);                                        \
        }                                                                                          \
    } while (0)

void midrun_keep_call(struct tracer_thread *thread);
void midrun_after_end_list(struct tracer_thread *thread);

#endif
