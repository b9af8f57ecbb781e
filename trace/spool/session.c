#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "spool/session_state.h"
#include "trace/thread.h"

#define MAX_KEY_LENGTH 64
#define USAGE_ROWS_A_RECORD 128U

_Static_assert(sizeof(struct trace_stack) +
                       TRACE_STACK_MAX_WORDS * sizeof(struct trace_stack_word) <=
                   TRACE_MAX_WORDS * sizeof(uint32_t),
               "a stack is one record");

/* The waits here are cancellation points, which the GL call that we are inside is not. */
struct caller {
    int saved_errno;
    int cancel_state;
};

static struct caller shield_caller(void)
{
    struct caller caller = {.saved_errno = errno};
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &caller.cancel_state);
    return caller;
}

static void restore_caller(struct caller caller)
{
    pthread_setcancelstate(caller.cancel_state, NULL);
    errno = caller.saved_errno;
}

static bool start_writer(struct trace_session *session, struct trace_error *error)
{
    int failure = trace_thread_create(&session->writer, session_write, session);
    if (failure)
        return trace_fail(error, "cannot start the writer thread: %s", strerror(failure));
    TEMP_FAILURE_RETRY(sem_wait(&session->started));
    if (session->spool)
        return true;
    pthread_join(session->writer, NULL);
    *error = session->start_error;
    return false;
}

struct trace_session *trace_session_start(const struct trace_session_options *options,
                                          struct trace_error *error)
{
    struct caller caller = shield_caller();
    struct trace_session *session = calloc(1, sizeof *session);
    if (session) {
        session->options = *options;
        slots_init(&session->slots);
        sem_init(&session->started, 0, 0);
        sem_init(&session->work, 0, 0);
        pthread_mutex_init(&session->notes_mutex, NULL);
        if (!start_writer(session, error)) {
            free(session);
            session = NULL;
        }
    } else {
        trace_fail(error, "out of memory");
    }
    restore_caller(caller);
    return session;
}

const char *trace_session_path(const struct trace_session *session)
{
    return session->path;
}

static void write_shared(struct trace_session *session, enum spool_signature signature,
                         const void *data, size_t size)
{
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    pthread_mutex_lock(&session->notes_mutex);
    lane_write_internal(&session->notes, signature, data, size);
    pthread_mutex_unlock(&session->notes_mutex);
    trace_thread_release_signals(&signals);
}

void trace_session_note(struct trace_session *session, const char *key, const char *value)
{
    char text[MAX_KEY_LENGTH + TRACE_NOTE_MAX + 2];
    char *end = mempcpy(text, key, strnlen(key, MAX_KEY_LENGTH));
    *end++ = 0;
    end = mempcpy(end, value, strnlen(value, TRACE_NOTE_MAX));
    *end++ = 0;
    write_shared(session, SPOOL_NOTE, text, (size_t)(end - text));
}

void trace_session_usage(struct trace_session *session, const struct trace_usage_row *rows,
                         size_t count)
{
    for (size_t done = 0; done < count; done += USAGE_ROWS_A_RECORD) {
        size_t part = count - done < USAGE_ROWS_A_RECORD ? count - done : USAGE_ROWS_A_RECORD;
        write_shared(session, SPOOL_USAGE, rows + done, part * sizeof *rows);
    }
}

void trace_session_stack(struct trace_session *session, const struct trace_stack *stack)
{
    write_shared(session, SPOOL_STACK, stack, trace_stack_size(stack));
}

void trace_session_resume(struct trace_session *session, uint64_t frame)
{
    write_shared(session, SPOOL_RESUME, &frame, sizeof frame);
}

void trace_session_flush(struct trace_session *session)
{
    uint32_t ours = atomic_fetch_add(&session->flushes_asked, 1) + 1;
    while ((int32_t)(atomic_load(&session->flushes_done) - ours) < 0 &&
           !atomic_load(&session->finished))
        lane_yield_to_writer(session);
}

void trace_session_finish(struct trace_session *session)
{
    if (atomic_exchange(&session->finishing, true))
        return;
    struct caller caller = shield_caller();
    sem_post(&session->work);
    pthread_join(session->writer, NULL);
    restore_caller(caller);
}
