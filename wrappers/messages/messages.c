#include "messages/messages.h"

#include <string.h>

#include "gate.h"
#include "gl/ids.h"
#include "recording.h"

/* Callbacks and messages past these numbers go unrecorded. */
#define MOST_CALLBACKS 4
#define MOST_WAITING 32
#define TEXT_ROOM 400

enum message_state {
    MESSAGE_FREE,
    MESSAGE_BUSY,
    MESSAGE_WAITING
};

/* A callback comes inside a call, whose record is open, or on any thread; so it takes no lock. */
static struct message {
    _Atomic enum message_state state;
    const struct tracer_thread *_Atomic caller; /* NULL for a thread of the driver's */
    size_t size;
    char text[TEXT_ROOM];
} waiting[MOST_WAITING];

static _Atomic GLDEBUGPROC callbacks[MOST_CALLBACKS];

static bool take(struct message *message, enum message_state state)
{
    return message->state == state &&
           atomic_compare_exchange_strong(&message->state, &state, MESSAGE_BUSY);
}

static void keep(GLenum source, GLenum type, const char *text)
{
    const struct tracer_thread *thread = &tracer_this_thread;
    bool is_in_call = tracer_gate_is_inside(thread);
    if (type != GL_DEBUG_TYPE_PERFORMANCE || source == GL_DEBUG_SOURCE_APPLICATION ||
        source == GL_DEBUG_SOURCE_THIRD_PARTY || !text || !tracer_records_calls())
        return;
    /* What the driver says of the tracer's own calls is not about the program. */
    if (is_in_call && !(thread->recording && trace_lane_is_entered(&thread->lane)))
        return;
    for (struct message *message = waiting; message < waiting + MOST_WAITING; message++) {
        if (!take(message, MESSAGE_FREE))
            continue;
        message->caller = is_in_call ? thread : NULL;
        message->size = strnlen(text, TEXT_ROOM);
        memcpy(message->text, text, message->size);
        message->state = MESSAGE_WAITING;
        tracer_gate_new_epoch();
        return;
    }
}

#define STAND_IN(number)                                                                           \
    static void stand_in_##number(GLenum source, GLenum type, GLuint id, GLenum severity,          \
                                  GLsizei length, const GLchar *text, const void *user)            \
    {                                                                                              \
        keep(source, type, text);                                                                  \
        callbacks[number](source, type, id, severity, length, text, user);                         \
    }

STAND_IN(0)
STAND_IN(1)
STAND_IN(2)
STAND_IN(3)

static const GLDEBUGPROC stand_ins[MOST_CALLBACKS] = {stand_in_0, stand_in_1, stand_in_2,
                                                      stand_in_3};

/* A stand-in never changes its callback, so no thread can reach another than it was meant to. */
void messages_intercept(struct tracer_thread *thread, GLDEBUGPROC *callback)
{
    (void)thread;
    for (size_t i = 0; i < MOST_CALLBACKS && *callback && *callback != stand_ins[i]; i++) {
        GLDEBUGPROC present = NULL;
        if (atomic_compare_exchange_strong(&callbacks[i], &present, *callback) ||
            present == *callback) {
            *callback = stand_ins[i];
            return;
        }
    }
}

void messages_hide_stand_in(struct tracer_thread *thread, GLenum name, void **pointer)
{
    (void)thread;
    for (size_t i = 0; name == GL_DEBUG_CALLBACK_FUNCTION && pointer && i < MOST_CALLBACKS; i++)
        if (callbacks[i] && *pointer == (void *)stand_ins[i])
            *pointer = (void *)callbacks[i];
}

void messages_record(struct tracer_thread *thread)
{
    for (struct message *message = waiting; message < waiting + MOST_WAITING; message++) {
        const struct tracer_thread *caller = message->caller;
        if ((caller && caller != thread) || !take(message, MESSAGE_WAITING))
            continue;
        uint32_t *cursor =
            tracer_event_begin(thread, GL_ID_performance_message, 1 + TRACE_POINTER_WORDS);
        cursor = trace_put_u32(cursor, message->caller == thread);
        cursor = trace_lane_put_data(&thread->lane, cursor, message->text, message->size);
        trace_lane_commit_event(&thread->lane, cursor, 0);
        message->state = MESSAGE_FREE;
    }
}
