/* What the program's threads and the writer thread share outside the spool. */
#ifndef TRACE_SPOOL_SESSION_STATE_H
#define TRACE_SPOOL_SESSION_STATE_H

#include <limits.h>
#include <pthread.h>
#include <semaphore.h>

#include "keep/saves.h"
#include "spool/slots.h"

struct trace_session {
    struct trace_session_options options;
    char path[PATH_MAX];
    struct spool *spool; /* NULL if starting failed */
    struct trace_error start_error;
    struct slots slots;

    pthread_t writer;
    sem_t started;
    sem_t work;
    _Atomic uint32_t slots_taken;
    _Atomic uint32_t slots_faulted; /* those below have their pages, or are getting them */
    _Atomic uint32_t highest_slot;
    _Atomic int waking_cpu; /* of the thread that last had work for the writer */
    _Atomic uint32_t flushes_asked;
    _Atomic uint32_t flushes_done;
    _Atomic bool starved; /* a thread waits for a slot or a lane */
    _Atomic bool finishing;
    _Atomic bool finished; /* nobody reads the spool any more */

    _Atomic uint32_t lanes_opened;
    _Atomic uint32_t threads;
    _Atomic uint64_t tickets;
    pthread_mutex_t notes_mutex;
    struct trace_lane notes;
    struct saves saves;
};

/* The writer thread of the given session, in writer_thread.c. It makes the files, then posts
 * started. */
void *session_write(void *argument);

/* In lane.c. */
void lane_open_notes(struct trace_session *session);
/* Takes the page faults of the slots that will be used next. For the writer. */
void lane_fault_ahead(struct trace_session *session);
/* The same for all the slots that a busy program goes round, while the driver still starts. */
void lane_fault_usual_slots(struct trace_session *session);
void lane_write_internal(struct trace_lane *lane, enum spool_signature signature, const void *data,
                         size_t size);
/* Wakes the writer and lets it work for a moment. It is no cancellation point, and keeps errno. */
void lane_yield_to_writer(struct trace_session *session);

#endif
